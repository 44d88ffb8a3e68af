#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace pinwheel {
namespace {

bool is_continuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80;
}

} // namespace

std::string number_text(double number) {
    // A NaN's sign differs between processors, and "-0" only puzzles people.
    return std::isnan(number) ? "nan" : fmt::format("{}", number + 0.0);
}

std::string plain_text(std::string_view bytes) {
    if (bytes.starts_with("\xef\xbb\xbf")) {
        bytes.remove_prefix(3);
    }
    std::string text;
    text.reserve(bytes.size());
    for (std::size_t end = bytes.find('\r'); end != std::string_view::npos; end = bytes.find('\r')) {
        text.append(bytes.substr(0, end)).push_back('\n');
        bytes.remove_prefix(end + (bytes.substr(end).starts_with("\r\n") ? 2 : 1));
    }
    text.append(bytes);
    return text;
}

std::string encoding_objection(std::string_view bytes) {
    const std::string_view start = bytes.substr(0, 4);
    // With no byte order mark, the zeros around a first Latin letter give it away.
    const auto zeros = std::ranges::count(start, '\0');
    const bool is_marked = start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff");
    if (!is_marked && (start.size() < 4 || zeros < 2 || zeros > 3)) {
        return {};
    }
    const bool is_wide = start.find("\0\0", 0, 2) != std::string_view::npos;
    return fmt::format("the file is saved as UTF-{}; save it as UTF-8", is_wide ? 32 : 16);
}

std::size_t utf8_character_size(std::string_view text) {
    const auto first = static_cast<unsigned char>(text.front());
    if (first < 0x80) {
        return 1;
    }
    const std::size_t size = first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
    if (first < 0xc2 || first > 0xf4 || text.size() < size ||
        !std::ranges::all_of(text.substr(1, size - 1), is_continuation)) {
        return 0;
    }
    const auto second = static_cast<unsigned char>(text[1]);
    const bool overlong = (first == 0xe0 && second < 0xa0) || (first == 0xf0 && second < 0x90);
    const bool no_character = (first == 0xed && second > 0x9f) || (first == 0xf4 && second > 0x8f);
    return overlong || no_character ? 0 : size;
}

char32_t take_character(std::string_view& text) {
    const std::size_t size = utf8_character_size(text);
    if (size == 0) {
        text.remove_prefix(1);
        return U'\ufffd';
    }
    char32_t character = static_cast<std::uint8_t>(text[0]) & (size == 1 ? 0x7fU : 0x7fU >> size);
    for (const char byte : text.substr(1, size - 1)) {
        character = character << 6 | (static_cast<std::uint8_t>(byte) & 0x3fU);
    }
    text.remove_prefix(size);
    return character;
}

std::string utf8_of(char32_t character) {
    const int followers = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    constexpr std::array<char32_t, 4> marks = {0, 0xc0, 0xe0, 0xf0};
    std::string bytes(1, static_cast<char>(marks[followers] | character >> (6 * followers)));
    for (int rest = followers - 1; rest >= 0; --rest) {
        bytes += static_cast<char>(0x80 | (character >> (6 * rest) & 0x3f));
    }
    return bytes;
}

std::vector<std::string_view> words_of(std::string_view text, std::string_view gaps) {
    std::vector<std::string_view> words;
    for (std::size_t start = text.find_first_not_of(gaps); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(gaps, start);
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(gaps, end);
    }
    return words;
}

std::string valid_utf8(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        const std::size_t size = utf8_character_size(bytes);
        text += size > 0 ? bytes.substr(0, size) : "\ufffd";
        bytes.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return text;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

bool is_identifier_character(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9') ||
           byte == '_' || static_cast<unsigned char>(byte) >= 0x80;
}

bool is_identifier(std::string_view text) {
    return !text.empty() && (text[0] < '0' || text[0] > '9') && std::ranges::all_of(text, is_identifier_character);
}

std::string shortened(std::string_view text) {
    std::size_t size = std::min<std::size_t>(text.size(), 120);
    while (size > 0 && size < text.size() && is_continuation(text[size])) {
        --size;
    }
    std::string cut(text.substr(0, size));
    std::ranges::replace_if(cut, [](char byte) { return static_cast<unsigned char>(byte) < 0x20; }, ' ');
    return size < text.size() ? cut + "…" : cut;
}

std::string in_quotes(std::string_view text) {
    return '"' + shortened(text) + '"';
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string listed(const std::vector<std::string_view>& names) {
    std::string text;
    for (std::size_t i = 0; i < names.size(); ++i) {
        text += i == 0 ? "" : i + 1 == names.size() ? " or " : ", ";
        text += shortened(names[i]);
    }
    return text;
}

} // namespace pinwheel
