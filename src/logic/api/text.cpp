// Places in a text count characters, from 0.

#include "base/text.h"

#include "logic/api/table.h"
#include "logic/compiler/lowering.h"

#include <algorithm>

namespace pinwheel::api {
namespace {

bool starts_character(char byte) {
    return (byte & 0xc0) != 0x80;
}

double text_length(std::string_view text) {
    return static_cast<double>(std::ranges::count_if(text, starts_character));
}

/// The bytes in the first `count` characters.
std::size_t size_of_first(std::string_view text, double count) {
    std::size_t size = 0;
    for (double seen = 0; size < text.size(); ++size) {
        if (starts_character(text[size]) && !(++seen <= count)) {
            break;
        }
    }
    return size;
}

std::optional<double> number_in(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return parse_number(text.substr(0, text.find_last_not_of(' ') + 1));
}

} // namespace

void add_text(Table& table) {
    table.begin(Category::text);
    table.value("join_text", "Join text", "One text after another. A number linked to a text input becomes its digits.")
        .in_lua("a .. b .. c")
        .takes({text("a"), text("b"), text("c")})
        .gives({text("text")})
        .calls(Reach::ordered, [](Call& call, Symbol a, Symbol b, Symbol c) {
            return call.make_text(std::string(call.text(a)).append(call.text(b)).append(call.text(c)));
        });
    table.value("to_text", "To text", "Any value as a text.")
        .in_lua("tostring(value)")
        .takes({text("value")})
        .gives({text("text")})
        .evaluates([](Lowering& node, std::size_t) { return node.input("value"); });
    table.value("to_number", "To number", "The number that a text spells; 0 if it spells none.")
        .in_lua("tonumber(text)")
        .takes({text("text")})
        .gives({number("number"), boolean("valid")})
        .calls(Reach::still, [](Call& call, Symbol digits) {
            const std::optional<double> value = number_in(call.text(digits));
            return std::tuple(value.value_or(0), value.has_value());
        });
    table.value("text_length", "Text length", "How many characters a text has.")
        .in_lua("utf8.len(text)")
        .takes({text("text")})
        .gives({number("result")})
        .calls(Reach::still, [](Call& call, Symbol whole) { return text_length(call.text(whole)); });
    table.value("substring", "Substring", "Up to count characters of a text. The first is at 0.")
        .in_lua("text:sub(first, last)")
        .takes({text("text"), number("start").whole_number(), number("count", 1).whole_number()})
        .gives({text("text")})
        .calls(Reach::ordered, [](Call& call, Symbol whole, double start, double count) {
            const std::string_view rest = call.text(whole).substr(size_of_first(call.text(whole), start));
            return call.make_text(rest.substr(0, size_of_first(rest, count)));
        });
    table.value("find_text", "Find text", "Where one text first occurs in another; -1 if it does not.")
        .in_lua("text:find(part, 1, true)")
        .takes({text("text"), text("part")})
        .gives({number("index"), boolean("found")})
        .calls(Reach::still, [](Call& call, Symbol whole, Symbol part) {
            const std::size_t at = call.text(whole).find(call.text(part));
            const bool found = at != std::string_view::npos;
            return std::tuple(found ? text_length(call.text(whole).substr(0, at)) : -1, found);
        });
}

} // namespace pinwheel::api
