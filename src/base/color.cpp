#include "base/color.h"

#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace pinwheel {
namespace {

struct NamedColor {
    std::string_view name;
    std::uint32_t bits;
};

/// With the values that CSS gives them.
constexpr auto named_colors = std::to_array<NamedColor>(
    {{"black", 0x000000ff},  {"white", 0xffffffff},  {"gray", 0x808080ff},   {"grey", 0x808080ff},
     {"silver", 0xc0c0c0ff}, {"red", 0xff0000ff},    {"maroon", 0x800000ff}, {"orange", 0xffa500ff},
     {"gold", 0xffd700ff},   {"yellow", 0xffff00ff}, {"olive", 0x808000ff},  {"lime", 0x00ff00ff},
     {"green", 0x008000ff},  {"teal", 0x008080ff},   {"cyan", 0x00ffffff},   {"skyblue", 0x87ceebff},
     {"blue", 0x0000ffff},   {"navy", 0x000080ff},   {"purple", 0x800080ff}, {"magenta", 0xff00ffff},
     {"pink", 0xffc0cbff},   {"brown", 0xa52a2aff},  {"transparent", 0}});

std::uint8_t to_channel(double share) {
    return static_cast<std::uint8_t>(std::lround(std::clamp(share, 0.0, 1.0) * 255));
}

std::array<double, 3> from_hsl(double hue, double saturation, double lightness) {
    const double reach = saturation * std::min(lightness, 1 - lightness);
    const auto channel = [&](double start) {
        const double hour = std::fmod(std::fmod(start + hue / 30, 12) + 12, 12);
        return lightness - reach * std::clamp(std::min(hour - 3, 9 - hour), -1.0, 1.0);
    };
    return {channel(0), channel(8), channel(4)};
}

std::optional<Color> read_function(const std::vector<std::string_view>& words) {
    const bool is_hsl = words[0] == "hsl" || words[0] == "hsla";
    if ((!is_hsl && words[0] != "rgb" && words[0] != "rgba") || words.size() < 4 || words.size() > 5) {
        return std::nullopt;
    }
    const std::array<double, 4> whole =
        is_hsl ? std::array{1.0, 100.0, 100.0, 1.0} : std::array{255.0, 255.0, 255.0, 1.0};
    std::array<double, 4> parts = {0, 0, 0, 1};
    for (std::size_t index = 0; index + 1 < words.size(); ++index) {
        const std::string_view word = words[index + 1];
        const std::optional<double> number = parse_number(word.substr(0, word.size() - (word.ends_with('%') ? 1 : 0)));
        if (!number) {
            return std::nullopt;
        }
        parts[index] = *number / (word.ends_with('%') ? 100 : whole[index]);
    }
    const auto [r, g, b] = is_hsl ? from_hsl(parts[0], std::clamp(parts[1], 0.0, 1.0), std::clamp(parts[2], 0.0, 1.0))
                                  : std::array{parts[0], parts[1], parts[2]};
    return Color{to_channel(r), to_channel(g), to_channel(b), to_channel(parts[3])};
}

} // namespace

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

std::optional<Color> read_color(std::string_view text) {
    const std::string lower = lower_case(text);
    const std::vector<std::string_view> words = words_of(lower, " (),/");
    if (words.size() != 1) {
        return words.empty() ? std::nullopt : read_function(words);
    }
    if (const auto named = std::ranges::find(named_colors, words[0], &NamedColor::name); named != named_colors.end()) {
        return Color::unpack(named->bits);
    }
    const bool is_marked = words[0].starts_with('#');
    const std::string_view digits = words[0].substr(is_marked ? 1 : 0);
    std::string spelled = "#";
    for (const char digit : digits) {
        spelled.append(is_marked && digits.size() <= 4 ? 2 : 1, digit);
    }
    return parse_color(spelled);
}

Color mixed(Color from, Color to, double share) {
    const auto part = [share](int a, int b) { return static_cast<std::uint8_t>(std::lround(a + (b - a) * share)); };
    return {part(from.r, to.r), part(from.g, to.g), part(from.b, to.b), part(from.a, to.a)};
}

std::string color_text(Color color) {
    return color.a == 255 ? fmt::format("#{:06x}", color.pack() >> 8) : fmt::format("#{:08x}", color.pack());
}

} // namespace pinwheel
