#include "base/color.h"

#include <fmt/core.h>

#include <charconv>

namespace pinwheel {

std::optional<Color> parse_color(std::string_view text) {
    if ((text.size() != 7 && text.size() != 9) || text[0] != '#') {
        return std::nullopt;
    }
    std::uint32_t bits = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data() + 1, end, bits, 16).ptr != end) {
        return std::nullopt;
    }
    return Color::unpack(text.size() == 7 ? bits << 8 | 0xffU : bits);
}

std::string color_text(Color color) {
    return color.a == 255 ? fmt::format("#{:06x}", color.pack() >> 8) : fmt::format("#{:08x}", color.pack());
}

} // namespace pinwheel
