// Guessing what a name that is unknown was meant to be.
#include "base/text.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <span>
#include <utility>

namespace pinwheel {
namespace {

/// Of a longer name, only this much is compared.
constexpr std::size_t longest_compared = 120;

/// Adding, dropping or changing a letter counts one, and so does swapping two neighbours. It gives up at `enough`.
std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t enough) {
    if (a.size() >= b.size() + enough || b.size() >= a.size() + enough) {
        return enough;
    }
    std::array<std::array<std::uint8_t, longest_compared + 1>, 3> rows{};
    std::iota(rows[0].begin(), rows[0].end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        const std::span row = std::span(rows[i % 3]).first(b.size() + 1);
        const auto& last = rows[(i + 2) % 3];
        const auto& before_last = rows[(i + 1) % 3];
        row[0] = static_cast<std::uint8_t>(i);
        for (std::size_t j = 1; j <= b.size(); ++j) {
            int least = std::min({last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1), last[j] + 1, row[j - 1] + 1});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                least = std::min(least, before_last[j - 2] + 1);
            }
            row[j] = static_cast<std::uint8_t>(least);
        }
        if (std::ranges::min(row) >= enough) {
            return enough;
        }
    }
    return rows[a.size() % 3][b.size()];
}

bool is_latin_accent(char32_t character) {
    return character >= 0x300 && character <= 0x36f;
}

/// Those, the voicing marks of kana, and the later parts of a Hangul syllable.
bool joins_previous(char32_t character) {
    return is_latin_accent(character) || character == 0x3099 || character == 0x309a ||
           (character >= 0x1160 && character <= 0x11ff);
}

/// A character with all that joins it.
std::string_view take_letter(std::string_view& text) {
    const std::string_view whole = text;
    take_character(text);
    for (std::string_view rest = text; !rest.empty() && joins_previous(take_character(rest));) {
        text = rest;
    }
    return whole.substr(0, whole.size() - text.size());
}

} // namespace

bool has_loose_accent(std::string_view text) {
    for (char32_t last = 0x80; !text.empty();) {
        const char32_t character = take_character(text);
        if (std::exchange(last, character) < 0x80 && is_latin_accent(character)) {
            return true;
        }
    }
    return false;
}

// This only words messages, which is not worth Unicode's tables in every web export. So any one character beyond ASCII
// is taken to match any letter that is in parts.
bool differ_in_accent_form(std::string_view a, std::string_view b) {
    const auto is_joined = [](std::string_view letter) { return utf8_character_size(letter) == letter.size(); };
    const bool differ = a != b;
    while (!a.empty() && !b.empty()) {
        const std::string_view first = take_letter(a);
        const std::string_view second = take_letter(b);
        if (first != second && (is_joined(first) == is_joined(second) || first.size() == 1 || second.size() == 1)) {
            return false;
        }
    }
    return differ && a.empty() && b.empty();
}

std::string hint(std::string_view wrong, const std::vector<std::string_view>& known) {
    constexpr std::size_t most_listed = 10;
    const std::string lower = lower_case(wrong.substr(0, longest_compared));
    const bool may_have_accents = std::ranges::any_of(lower, [](unsigned char byte) { return byte >= 0x80; });
    std::size_t least = std::min(std::min<std::size_t>(lower.size() / 5, 2) + 2, lower.size());
    std::string_view nearest;
    for (const std::string_view name : std::span(known).first(std::min(known.size(), max_hint_names))) {
        if (may_have_accents && differ_in_accent_form(wrong, name)) {
            return "; did you mean " + in_quotes(name) +
                   "? One of the two has its accents stored as separate characters, so type both again";
        }
        const std::size_t distance = edit_distance(lower, lower_case(name.substr(0, longest_compared)), least);
        if (distance < least) {
            least = distance;
            nearest = name;
        }
    }
    if (!nearest.empty()) {
        return "; did you mean " + in_quotes(nearest) + "?";
    }
    return known.empty() || known.size() > most_listed ? "" : "; expected " + listed(known);
}

std::string near_hint(std::string_view wrong, const std::vector<std::string_view>& known) {
    std::string guess = hint(wrong, known);
    return guess.starts_with("; did") ? guess : "";
}

std::string wide_hint(std::string_view wrong, const std::vector<std::string_view>& known) {
    std::string_view longest;
    for (const std::string_view name : known) {
        if (name.size() > std::max<std::size_t>(longest.size(), 2) &&
            (wrong.starts_with(name) || wrong.ends_with(name))) {
            longest = name;
        }
    }
    const std::string guess = hint(wrong, known);
    return guess.empty() && !longest.empty() ? hint(longest, {longest}) : guess;
}

} // namespace pinwheel
