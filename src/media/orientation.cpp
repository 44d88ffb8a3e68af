#include "media/orientation.h"

#include "media/byte_reader.h"

namespace pinwheel {
namespace {

using namespace std::string_view_literals;

std::string_view exif_data(std::string_view bytes) {
    constexpr std::size_t exif_marker = 0xffe1;
    constexpr std::size_t scan_marker = 0xffda;
    constexpr auto signature = "Exif\0\0"sv;

    const ByteReader file{bytes};
    for (std::size_t at = 2; at + 4 <= bytes.size() && file.u16(at) != scan_marker; at += 2 + file.u16(at + 2)) {
        const std::string_view segment = bytes.substr(at + 4);
        if (file.u16(at) == exif_marker && segment.starts_with(signature)) {
            return segment.substr(signature.size());
        }
    }
    return {};
}

} // namespace

Orientation jpeg_orientation(std::string_view bytes) {
    constexpr std::size_t orientation_tag = 0x112;
    constexpr std::size_t entry_size = 12;
    // By the tag's value, which counts from 1.
    constexpr Orientation meanings[] = {
        {false, false, false}, {true, false, false}, {true, true, false}, {false, true, false},
        {false, false, true},  {false, true, true},  {true, true, true},  {true, false, true},
    };

    const std::string_view data = exif_data(bytes);
    const ByteReader exif{data, data.starts_with("MM")};
    const std::size_t directory = exif.u32(4);
    for (std::size_t i = 0; i < exif.u16(directory); ++i) {
        const std::size_t entry = directory + 2 + i * entry_size;
        const std::size_t value = exif.u16(entry + 8);
        if (exif.u16(entry) == orientation_tag && value >= 1 && value <= std::size(meanings)) {
            return meanings[value - 1];
        }
    }
    return {};
}

PixelSize upright(PixelSize stored, Orientation orientation) {
    return orientation.transpose ? PixelSize{stored.height, stored.width} : stored;
}

Image upright(Image stored, Orientation orientation) {
    if (orientation == Orientation{}) {
        return stored;
    }
    Image turned = Image::filled(upright(stored.size(), orientation), {});
    for (int y = 0; y < stored.height; ++y) {
        for (int x = 0; x < stored.width; ++x) {
            const int to_x = orientation.flip_x ? stored.width - 1 - x : x;
            const int to_y = orientation.flip_y ? stored.height - 1 - y : y;
            (orientation.transpose ? turned.at(to_y, to_x) : turned.at(to_x, to_y)) = stored.at(x, y);
        }
    }
    return turned;
}

} // namespace pinwheel
