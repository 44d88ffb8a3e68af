#include "media/ogg_pages.h"

#include "media/byte_reader.h"

#include <array>
#include <string>

namespace pinwheel {
namespace {

constexpr std::size_t ogg_header_size = 27;

/// One byte for each segment, which is its size. One below 255 ends a packet.
std::string_view ogg_segments(std::string_view page) {
    return ByteReader{page}.from(ogg_header_size).bytes.substr(0, ByteReader{page}.number(ogg_header_size - 1, 1));
}

/// It may be more than there is.
std::size_t ogg_page_size(std::string_view page) {
    std::size_t size = ogg_header_size + ByteReader{page}.number(ogg_header_size - 1, 1);
    for (const char segment : ogg_segments(page)) {
        size += static_cast<std::uint8_t>(segment);
    }
    return size;
}

bool has_right_ogg_checksum(std::string_view page) {
    constexpr std::size_t checksum_at = 22;
    std::uint32_t sum = 0;
    for (std::size_t at = 0; at < page.size(); ++at) {
        const bool is_checksum = at >= checksum_at && at < checksum_at + 4;
        sum ^= is_checksum ? 0 : std::uint32_t{static_cast<std::uint8_t>(page[at])} << 24;
        for (int bit = 0; bit < 8; ++bit) {
            sum = sum << 1 ^ (sum >> 31) * 0x04c11db7U;
        }
    }
    return sum == ByteReader{page, false}.u32(checksum_at);
}

/// After its signature come the encoder's name, a count, and so many texts. Each text has its length before it.
bool holds_its_comments(std::string_view packet) {
    const ByteReader reader{packet, false};
    std::uint64_t at = std::string_view("\3vorbis").size();
    const auto skip_text = [&] {
        at += 4 + std::uint64_t{reader.u32(static_cast<std::size_t>(at))};
        return at < packet.size();
    };
    if (!skip_text()) {
        return false;
    }
    std::size_t left = reader.u32(static_cast<std::size_t>(at));
    for (at += 4; left > 0 && skip_text();) {
        --left;
    }
    return at < packet.size();
}

} // namespace

bool has_whole_vorbis_headers(std::string_view file) {
    std::array<std::string, 3> packets;
    for (std::size_t ended = 0; ended < packets.size();) {
        const std::size_t size = ogg_page_size(file);
        if (size > file.size() || !has_right_ogg_checksum(file.substr(0, size))) {
            return false;
        }
        const std::string_view segments = ogg_segments(file);
        for (std::size_t index = 0, at = ogg_header_size + segments.size();
             index < segments.size() && ended < packets.size(); ++index) {
            const auto length = static_cast<std::uint8_t>(segments[index]);
            packets[ended] += file.substr(at, length);
            at += length;
            ended += length < UINT8_MAX ? 1 : 0;
        }
        file.remove_prefix(size);
    }
    return holds_its_comments(packets[1]);
}

bool ends_within_ogg_page(std::string_view file) {
    while (file.starts_with("OggS")) {
        const std::size_t size = ogg_page_size(file);
        if (size > file.size()) {
            return true;
        }
        file.remove_prefix(size);
    }
    return false;
}

} // namespace pinwheel
