#include "base/json.h"
#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

void write_text(std::string& out, std::string_view text) {
    out += '"';
    while (!text.empty()) {
        const std::size_t size = utf8_character_size(text);
        const char first = text.front();
        if (size == 0) {
            out += "\xef\xbf\xbd"; // U+FFFD: a byte that is not UTF-8 would make the whole document unreadable.
        } else if (first == '"' || first == '\\') {
            out += {'\\', first};
        } else if (first == '\n') {
            out += "\\n";
        } else if (first == '\t') {
            out += "\\t";
        } else if (static_cast<unsigned char>(first) < 0x20) {
            out += fmt::format("\\u{:04x}", static_cast<int>(first));
        } else {
            out += text.substr(0, size);
        }
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
    out += '"';
}

/// What goes after the opening bracket of a collection, between its entries, and before the closing bracket.
struct Spacing {
    std::string_view first = "";
    std::string_view between = ", ";
    std::string_view last = "";
};

bool is_collection(const Json& value) {
    return value.is_array() || value.is_object();
}

bool holds_only_collections(const Json& value) {
    return value.items().size() + value.members().size() > 0 && std::ranges::all_of(value.items(), is_collection) &&
           std::ranges::all_of(value.members(), is_collection, &Json::Member::value);
}

void write(std::string& out, const Json& value, const Spacing& spacing = {}, bool is_document = false) {
    if (value.is_text()) {
        write_text(out, value.text());
    } else if (value.is_boolean()) {
        out += value.boolean() ? "true" : "false";
    } else if (value.is_number() && std::isfinite(value.number())) {
        out += number_text(value.number());
    } else if (is_collection(value)) {
        out += value.is_array() ? '[' : '{';
        std::string_view gap = spacing.first;
        for (const Json& item : value.items()) {
            out += std::exchange(gap, spacing.between);
            write(out, item);
        }
        for (const Json::Member& member : value.members()) {
            out += std::exchange(gap, spacing.between);
            write_text(out, member.key);
            out += ": ";
            const bool spread = is_document && holds_only_collections(member.value);
            write(out, member.value, spread ? Spacing{"\n  ", ",\n  ", "\n "} : Spacing{});
        }
        out += spacing.last;
        out += value.is_array() ? ']' : '}';
    } else {
        out += "null";
    }
}

} // namespace

std::string json_line(const Json& value) {
    std::string out;
    write(out, value);
    return out;
}

std::string json_document(const Json& document) {
    std::string out;
    write(out, document, {"\n ", ",\n ", "\n"}, true);
    return out + '\n';
}

std::string describe(const Json& value) {
    if (value.is_text()) {
        return "the text " + in_quotes(value.text());
    }
    if (value.is_number()) {
        return "the number " + json_line(value);
    }
    if (value.is_array()) {
        return "the list " + shortened(json_line(value));
    }
    return value.is_object() ? "an object" : json_line(value);
}

} // namespace pinwheel
