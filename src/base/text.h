// Text that means the same in every locale and on every system.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pinwheel {

/// The shortest text that reads back as the same number.
std::string number_text(double number);

/// Reads a finite number as JSON writes it, and nothing else.
std::optional<double> parse_number(std::string_view text);

/// Without a byte order mark, and with every line end as `\n`.
std::string plain_text(std::string_view bytes);

/// Says so if a text file is in UTF-16 or UTF-32; else empty.
std::string encoding_objection(std::string_view bytes);

constexpr std::string_view merge_conflict_objection = "this is a merge conflict; keep one side and remove the markers";

/// The bytes in the first character of `text`; 0 if they are not valid UTF-8.
std::size_t utf8_character_size(std::string_view text);

/// Takes the first character off a text that is not empty. A byte that is not valid UTF-8 gives U+FFFD.
char32_t take_character(std::string_view& text);
std::string utf8_of(char32_t character);

/// The runs of `text` that have none of `gaps` in them.
std::vector<std::string_view> words_of(std::string_view text, std::string_view gaps = " \t\r\n");

/// With a replacement character for each byte that is not valid UTF-8.
std::string valid_utf8(std::string_view bytes);

/// Changes ASCII letters only.
std::string lower_case(std::string_view text);

/// Letters of any script, digits and `_`, not starting with a digit.
bool is_identifier(std::string_view text);
bool is_identifier_character(char byte);

/// Cut to a length that suits a message, with control characters made harmless.
std::string shortened(std::string_view text);

/// `shortened`, in double quotes.
std::string in_quotes(std::string_view text);

/// `1 item`, `3 items`.
std::string counted(std::size_t count, std::string_view noun);

/// `a, b or c`.
std::string listed(const std::vector<std::string_view>& names);

/// Whether a Latin letter is followed by its accent as a character of its own, as in file names from macOS.
bool has_loose_accent(std::string_view text);
/// Whether one text seems to have accents loose that the other has joined to their letters, and no other difference.
bool differ_in_accent_form(std::string_view a, std::string_view b);

/// `hint` looks at no more names than this, since a file can hold a mistake on every line.
constexpr std::size_t max_hint_names = 500;

/// An ending for a message about the unknown name `wrong`: `; did you mean "width"?` when one of `known` is close,
/// else `; expected a, b or c` when there are few, else nothing.
std::string hint(std::string_view wrong, const std::vector<std::string_view>& known);
/// As `hint`, but only where one of `known` is close.
std::string near_hint(std::string_view wrong, const std::vector<std::string_view>& known);
/// As `hint`, but also for a longer form of a name: "pos" for "position", and "body" for "rigid_body".
std::string wide_hint(std::string_view wrong, const std::vector<std::string_view>& known);

/// The names of a table's rows, as `hint` and `listed` want them.
template <typename Rows, typename Name = std::identity>
std::vector<std::string_view> names_of(const Rows& rows, Name name = {}) {
    std::vector<std::string_view> names;
    for (const auto& row : rows) {
        names.emplace_back(std::invoke(name, row));
    }
    return names;
}

/// Lets a hash table keyed by `std::string` be asked with a view.
struct TextHash {
    using is_transparent = void; // NOLINT(readability-identifier-naming): the standard library's name
    std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>()(text); }
};

} // namespace pinwheel
