#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace pinwheel {

/// An sRGB colour with straight alpha.
struct Color {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    bool operator==(const Color&) const = default;

    /// From `0xrrggbbaa`.
    static constexpr Color unpack(std::uint32_t bits) {
        return {static_cast<std::uint8_t>(bits >> 24), static_cast<std::uint8_t>(bits >> 16),
                static_cast<std::uint8_t>(bits >> 8), static_cast<std::uint8_t>(bits)};
    }
    constexpr std::uint32_t pack() const {
        return std::uint32_t{r} << 24 | std::uint32_t{g} << 16 | std::uint32_t{b} << 8 | a;
    }
};

/// Reads `#rrggbb` or `#rrggbbaa`, in either letter case.
std::optional<Color> parse_color(std::string_view text);

/// Reads what people type, too: `#f80`, `ff8800`, `orange`, `rgb(255, 136, 0)` and `hsl(32, 100%, 50%)`, each also with
/// an alpha.
std::optional<Color> read_color(std::string_view text);

/// Channel by channel.
constexpr Color tinted(Color color, Color tint) {
    const auto times = [](int a, int b) { return static_cast<std::uint8_t>((a * b + 127) / 255); };
    return {times(color.r, tint.r), times(color.g, tint.g), times(color.b, tint.b), times(color.a, tint.a)};
}
/// `share` is from 0 to 1.
Color mixed(Color from, Color to, double share);

/// Lower case, and without the alpha when opaque.
std::string color_text(Color color);

} // namespace pinwheel
