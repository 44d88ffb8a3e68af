#include "media/image_file.h"

#include "media/byte_reader.h"
#include "media/orientation.h"

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>
#include <webp/decode.h>
#include <webp/demux.h>

#include <algorithm>
#include <climits>
#include <cstring>
#include <memory>

namespace pinwheel {
namespace {

const std::uint8_t* data_of(std::string_view bytes) {
    return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

int length_of(std::string_view bytes) {
    return static_cast<int>(std::min<std::size_t>(bytes.size(), INT_MAX));
}

Image copy_pixels(PixelSize size, const std::uint8_t* rgba) {
    Image image = Image::filled(size, {});
    std::memcpy(static_cast<void*>(image.pixels.data()), rgba, image.pixels.size() * sizeof(Color));
    return image;
}

std::optional<PixelSize> stb_size(std::string_view bytes) {
    PixelSize size;
    if (!stbi_info_from_memory(data_of(bytes), length_of(bytes), &size.width, &size.height, nullptr)) {
        return std::nullopt;
    }
    return size;
}

std::optional<Image> stb_decode(std::string_view bytes) {
    PixelSize size;
    int channels = 0;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> rgba(
        stbi_load_from_memory(data_of(bytes), length_of(bytes), &size.width, &size.height, &channels, 4),
        stbi_image_free);
    if (!rgba) {
        return std::nullopt;
    }
    return copy_pixels(size, rgba.get());
}

std::optional<PixelSize> png_size(std::string_view bytes) {
    // stb takes a very large one for damaged.
    const auto side = [&](std::size_t at) {
        return static_cast<int>(std::min<std::size_t>(ByteReader{bytes}.u32(at), INT_MAX));
    };
    const bool is_huge =
        ByteReader{bytes}.from(12).bytes.starts_with("IHDR") && std::max(side(16), side(20)) > max_image_side;
    return is_huge ? PixelSize{side(16), side(20)} : stb_size(bytes);
}

std::optional<PixelSize> jpeg_size(std::string_view bytes) {
    const auto size = stb_size(bytes);
    return size ? std::optional(upright(*size, jpeg_orientation(bytes))) : std::nullopt;
}

std::optional<Image> jpeg_decode(std::string_view bytes) {
    auto image = stb_decode(bytes);
    return image ? std::optional(upright(std::move(*image), jpeg_orientation(bytes))) : std::nullopt;
}

std::optional<PixelSize> webp_size(std::string_view bytes) {
    PixelSize size;
    if (!WebPGetInfo(data_of(bytes), bytes.size(), &size.width, &size.height)) {
        return std::nullopt;
    }
    return size;
}

// The animation decoder reads a still picture as one frame, whereas the still decoder refuses animations.
std::optional<Image> webp_decode(std::string_view bytes) {
    const WebPData data{data_of(bytes), bytes.size()};
    const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder(WebPAnimDecoderNew(&data, nullptr),
                                                                                     WebPAnimDecoderDelete);
    WebPAnimInfo info;
    std::uint8_t* rgba = nullptr;
    int time = 0;
    if (!decoder || !WebPAnimDecoderGetInfo(decoder.get(), &info) ||
        !WebPAnimDecoderGetNext(decoder.get(), &rgba, &time)) {
        return std::nullopt;
    }
    return copy_pixels({static_cast<int>(info.canvas_width), static_cast<int>(info.canvas_height)}, rgba);
}

struct Format {
    std::string_view name;
    std::string_view ending;
    std::size_t signature_offset;
    std::string_view signature;
    std::optional<PixelSize> (*read_size)(std::string_view bytes);
    std::optional<Image> (*decode)(std::string_view bytes);
};

constexpr Format formats[] = {
    {"PNG", "png", 0, "\x89PNG", png_size, stb_decode},
    {"JPEG", "jpg", 0, "\xff\xd8\xff", jpeg_size, jpeg_decode},
    {"WebP", "webp", 8, "WEBP", webp_size, webp_decode},
    {"GIF", "gif", 0, "GIF8", stb_size, stb_decode},
};

const Format* format_of(std::string_view bytes) {
    for (const Format& format : formats) {
        if (bytes.substr(std::min(format.signature_offset, bytes.size())).starts_with(format.signature)) {
            return &format;
        }
    }
    return nullptr;
}

Problem damaged(const Format& format) {
    return {fmt::format("this {} picture is damaged or cut short", format.name)};
}

} // namespace

std::string_view image_file_ending(std::string_view bytes) {
    const Format* format = format_of(bytes);
    return format ? format->ending : std::string_view();
}

Result<PixelSize> read_image_size(std::string_view bytes) {
    const Format* format = format_of(bytes);
    if (!format) {
        return Problem{fmt::format("this file is {}; expected PNG, JPEG, WebP or GIF",
                                   bytes.empty() ? "empty" : "not a picture that can be read")};
    }
    const auto size = format->read_size(bytes);
    if (!size || size->empty()) {
        return damaged(*format);
    }
    if (size->width > max_image_side || size->height > max_image_side) {
        return Problem{fmt::format("this picture is {} x {} pixels; a side can be at most {}", size->width,
                                   size->height, max_image_side)};
    }
    return *size;
}

Result<Image> decode_image(std::string_view bytes) {
    // The header is checked first, because a tiny file can ask for gigabytes.
    if (const auto size = read_image_size(bytes); !size) {
        return size.problem();
    }
    const Format& format = *format_of(bytes);
    auto image = format.decode(bytes);
    if (!image) {
        return damaged(format);
    }
    return std::move(*image);
}

std::string encode_png(const Image& image) {
    PINWHEEL_ASSERT(!image.size().empty());
    const auto append = [](void* file, void* data, int size) {
        static_cast<std::string*>(file)->append(static_cast<const char*>(data), size);
    };
    std::string file;
    const int written = stbi_write_png_to_func(append, &file, image.width, image.height, 4, image.pixels.data(), 0);
    PINWHEEL_ASSERT(written != 0);
    return file;
}

} // namespace pinwheel
