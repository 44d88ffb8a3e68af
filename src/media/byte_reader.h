#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace pinwheel {

/// Reads unsigned numbers from a file that cannot be trusted: whatever lies beyond the end reads as 0.
struct ByteReader {
    std::string_view bytes;
    bool big_endian = true;

    std::size_t u16(std::size_t offset) const { return number(offset, 2); }
    std::size_t u32(std::size_t offset) const { return number(offset, 4); }
    /// A reader whose offsets count from `offset`.
    ByteReader from(std::size_t offset) const { return {bytes.substr(std::min(offset, bytes.size())), big_endian}; }

    std::size_t number(std::size_t offset, std::size_t size) const {
        const std::string_view digits = from(offset).bytes;
        std::size_t value = 0;
        for (std::size_t i = 0; i < size && size <= digits.size(); ++i) {
            value = value << 8 | static_cast<std::uint8_t>(digits[big_endian ? i : size - 1 - i]);
        }
        return value;
    }
};

} // namespace pinwheel
