#include "importer/compression.h"

#include "base/bug.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <array>

namespace pinwheel {
namespace {

z_stream stream_from(std::string_view bytes) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    return stream;
}

/// Calls `step` until the stream ends or fails.
template <typename Step>
std::optional<std::string> drained(z_stream& stream, std::size_t limit, Step step) {
    std::string bytes;
    std::array<char, 16384> block{};
    int status = Z_OK;
    while (status == Z_OK && bytes.size() <= limit) {
        stream.next_out = reinterpret_cast<Bytef*>(block.data());
        stream.avail_out = static_cast<uInt>(block.size());
        status = step();
        bytes.append(block.data(), block.size() - stream.avail_out);
    }
    return status == Z_STREAM_END && bytes.size() <= limit ? std::optional(std::move(bytes)) : std::nullopt;
}

} // namespace

std::string to_zlib(std::string_view bytes) {
    z_stream stream = stream_from(bytes);
    deflateInit(&stream, Z_DEFAULT_COMPRESSION);
    std::optional<std::string> packed = drained(stream, std::string::npos, [&] { return deflate(&stream, Z_FINISH); });
    deflateEnd(&stream);
    PINWHEEL_ASSERT(packed.has_value());
    return std::move(*packed);
}

std::optional<std::string> from_zlib(std::string_view packed, std::size_t limit) {
    constexpr int either_header = 32;
    z_stream stream = stream_from(packed);
    inflateInit2(&stream, MAX_WBITS + either_header);
    std::optional<std::string> bytes = drained(stream, limit, [&] { return inflate(&stream, Z_NO_FLUSH); });
    inflateEnd(&stream);
    return bytes;
}

std::optional<std::string> from_zstd(std::string_view packed, std::size_t limit) {
    std::string bytes(limit, '\0');
    const std::size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_isError(size) != 0) {
        return std::nullopt;
    }
    bytes.resize(size);
    return bytes;
}

} // namespace pinwheel
