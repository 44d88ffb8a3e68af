// stb's own animation reader disposes of frames wrongly, and has no limit. So each frame goes to it as a file of its
// own.
#include "media/gif_frames.h"

#include "media/byte_reader.h"
#include "media/image_file.h"

namespace pinwheel {
namespace {

constexpr std::size_t header_size = 13;
constexpr std::size_t descriptor_size = 10;
enum Disposal : std::uint8_t { cleared = 2, restored = 3 };

struct Patch {
    /// Its graphic control extension, if it has one.
    std::string_view control;
    /// From its image descriptor to the end of its data.
    std::string_view image;
};

struct Structure {
    /// The header and the global palette.
    std::string_view head;
    std::vector<Patch> patches{};
    int plays = 1;
    bool is_whole = false;
};

std::size_t palette_size(std::size_t flags) {
    return (flags & 0x80U) != 0 ? std::size_t{3} << ((flags & 7U) + 1) : 0;
}

Structure structure_of(std::string_view bytes) {
    const ByteReader reader{bytes, false};
    const auto after_blocks = [&](std::size_t at) {
        while (const std::size_t size = reader.number(at, 1)) {
            at += size + 1;
        }
        return at + 1;
    };
    std::size_t at = header_size + palette_size(reader.number(10, 1));
    Structure file{bytes.substr(0, at)};
    std::string_view control;
    while (at < bytes.size() && (bytes[at] == '!' || bytes[at] == ',')) {
        const bool is_image = bytes[at] == ',';
        const std::size_t end =
            after_blocks(is_image ? at + descriptor_size + palette_size(reader.number(at + 9, 1)) + 1 : at + 2);
        const std::string_view block = bytes.substr(at, end - at);
        if (is_image) {
            file.patches.push_back({std::exchange(control, {}), block});
        } else if (block.starts_with("!\xf9")) {
            control = block;
        } else if (block.starts_with("!\xff\x0bNETSCAPE2.0")) {
            const auto repeats = static_cast<int>(reader.u16(at + 16));
            file.plays = repeats == 0 ? 0 : repeats + 1;
        }
        at = end;
    }
    file.is_whole = at == bytes.size() || (at < bytes.size() && bytes[at] == ';');
    return file;
}

Result<Image> decode_patch(std::string_view head, const Patch& patch) {
    std::string file(head);
    file.replace(6, 4, patch.image.substr(5, 4));
    // With a background colour, what the data leaves out would be filled in.
    file[11] = 0;
    file.append(patch.control).append(",\0\0\0\0", 5).append(patch.image.substr(5)).push_back(';');
    return decode_image(file);
}

} // namespace

int count_gif_frames(std::string_view bytes) {
    return static_cast<int>(structure_of(bytes).patches.size());
}

Result<Gif> decode_gif(std::string_view bytes) {
    const Result<PixelSize> size = read_image_size(bytes);
    if (!size) {
        return size.problem();
    }
    const Problem damage{"this GIF picture is damaged or cut short"};
    const Structure file = structure_of(bytes);
    if (!file.is_whole || file.patches.empty()) {
        return damage;
    }
    constexpr Color nothing{0, 0, 0, 0};
    Gif gif{.plays = file.plays};
    Image canvas = Image::filled(*size, nothing);
    for (const Patch& patch : file.patches) {
        const auto number = [&](std::size_t at) { return static_cast<int>(ByteReader{patch.image, false}.u16(at)); };
        const PixelRect area{number(1), number(3), number(5), number(7)};
        const bool fits = area.width <= size->width && area.height <= size->height;
        const Result<Image> pixels = fits ? decode_patch(file.head, patch) : damage;
        if (!pixels) {
            return damage;
        }
        const ByteReader control{patch.control, false};
        const std::size_t disposal = control.number(3, 1) >> 2U & 7U;
        Image shown = canvas;
        for (int y = area.y; y < std::min(area.y + area.height, size->height); ++y) {
            for (int x = area.x; x < std::min(area.x + area.width, size->width); ++x) {
                const Color& pixel = pixels->at(x - area.x, y - area.y);
                shown.at(x, y) = pixel.a > 0 ? pixel : shown.at(x, y);
                canvas.at(x, y) = disposal == cleared    ? nothing
                                  : disposal == restored ? canvas.at(x, y)
                                                         : shown.at(x, y);
            }
        }
        // As browsers do, for which such files are made.
        const std::size_t hundredths = control.u16(4) < 2 ? 10 : control.u16(4);
        gif.frames.push_back({std::move(shown), static_cast<double>(hundredths) / 100});
    }
    return gif;
}

} // namespace pinwheel
