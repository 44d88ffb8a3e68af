#include "model/script/tokens.h"

#include "base/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>

namespace pinwheel {
namespace {

constexpr std::string_view spaces = " \t\n\r\v\f";
constexpr auto keywords = std::to_array<std::string_view>(
    {"and", "break", "do",  "else", "elseif", "end",    "false",  "for",  "function", "goto",  "if",
     "in",  "local", "nil", "not",  "or",     "repeat", "return", "then", "true",     "until", "while"});

bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

/// Of the `[==[` that `text` starts with; 0 if it does not.
std::size_t opening_size(std::string_view text) {
    const std::size_t second = text.find_first_not_of('=', 1);
    return text.starts_with('[') && second < text.size() && text[second] == '[' ? second + 1 : 0;
}

std::size_t bracketed_size(std::string_view text) {
    const std::size_t opening = opening_size(text);
    const std::size_t closing = text.find(']' + std::string(opening - 2, '=') + ']', opening);
    return closing == std::string_view::npos ? text.size() : closing + opening;
}

std::size_t quoted_size(std::string_view text) {
    std::size_t size = 1;
    while (size < text.size() && text[size] != text[0] && text[size] != '\n') {
        const std::string_view rest = text.substr(size);
        size += rest.starts_with("\\z")      ? std::min(rest.find_first_not_of(spaces, 2), rest.size())
                : rest.starts_with("\\\r\n") ? 3
                : rest.starts_with('\\')     ? 2
                                             : 1;
    }
    return size < text.size() && text[size] == text[0] ? size + 1 : std::min(size, text.size());
}

std::size_t number_size(std::string_view text) {
    const std::string_view exponents = text.starts_with("0x") || text.starts_with("0X") ? "pP" : "eE";
    std::size_t size = 1;
    for (; size < text.size(); ++size) {
        const bool is_signed_exponent =
            (text[size] == '+' || text[size] == '-') && exponents.find(text[size - 1]) != std::string_view::npos;
        if (!is_identifier_character(text[size]) && text[size] != '.' && !is_signed_exponent) {
            break;
        }
    }
    return size;
}

std::pair<Token::Type, std::size_t> first_token(std::string_view text) {
    if (text.starts_with("--")) {
        return {Token::Type::comment, opening_size(text.substr(2)) > 0
                                          ? 2 + bracketed_size(text.substr(2))
                                          : std::min(text.find_first_of("\r\n"), text.size())};
    }
    if (opening_size(text) > 0) {
        return {Token::Type::text, bracketed_size(text)};
    }
    if (text[0] == '"' || text[0] == '\'') {
        return {Token::Type::text, quoted_size(text)};
    }
    if (is_digit(text[0]) || (text[0] == '.' && text.size() > 1 && is_digit(text[1]))) {
        return {Token::Type::number, number_size(text)};
    }
    if (const auto size =
            static_cast<std::size_t>(std::ranges::find_if_not(text, is_identifier_character) - text.begin());
        size > 0) {
        return {std::ranges::count(keywords, text.substr(0, size)) > 0 ? Token::Type::keyword : Token::Type::name,
                size};
    }
    for (const std::string_view sign : {"...", "..", "==", "~=", "<=", ">=", "//", "::", "<<", ">>"}) {
        if (text.starts_with(sign)) {
            return {Token::Type::sign, sign.size()};
        }
    }
    return {Token::Type::sign, 1};
}

/// Takes what follows a backslash off `rest`. Nothing for the escapes that stand for several bytes or none.
std::optional<char> take_escape(std::string_view& rest) {
    constexpr std::string_view letters = "abfnrtv\\\"'\n";
    constexpr std::string_view meanings = "\a\b\f\n\r\t\v\\\"'\n";
    if (const std::size_t known = rest.empty() ? letters.size() : letters.find(rest[0]); known < letters.size()) {
        rest.remove_prefix(1);
        return meanings[known];
    }
    const bool is_hex = rest.starts_with('x');
    const std::string_view digits = is_hex ? rest.substr(1, 2) : rest.substr(0, 3);
    unsigned char byte = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), byte, is_hex ? 16 : 10);
    rest.remove_prefix(end - rest.data());
    return error == std::errc() ? std::optional(static_cast<char>(byte)) : std::nullopt;
}

} // namespace

std::vector<Token> tokens_of(std::string_view source) {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    std::vector<Token> tokens;
    int line = 1;
    const auto pass = [&](std::size_t size) {
        for (std::size_t at = 0; at < size; ++at) {
            line += source[at] == '\n' || (source[at] == '\r' && !source.substr(at + 1).starts_with('\n')) ? 1 : 0;
        }
        source.remove_prefix(size);
    };
    pass(source.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    for (;;) {
        pass(std::min(source.find_first_not_of(spaces), source.size()));
        if (source.empty()) {
            tokens.push_back({Token::Type::end, source, line});
            return tokens;
        }
        const auto [type, size] = first_token(source);
        tokens.push_back({type, source.substr(0, size), line});
        pass(size);
    }
}

std::vector<Token> code_tokens_of(std::string_view source) {
    std::vector<Token> tokens = tokens_of(source);
    std::erase_if(tokens, [](const Token& token) { return token.type == Token::Type::comment; });
    return tokens;
}

std::optional<std::string> text_value(const Token& token) {
    std::string_view rest = token.spelling;
    const std::size_t opening = std::max<std::size_t>(opening_size(rest), 1);
    if (token.type != Token::Type::text || rest.size() < 2 * opening ||
        rest.back() != (opening > 1 ? ']' : rest.front())) {
        return std::nullopt;
    }
    rest = rest.substr(opening, rest.size() - 2 * opening);
    if (opening > 1) {
        const std::string lines = plain_text(rest);
        return lines.substr(lines.starts_with('\n') ? 1 : 0);
    }
    std::string value;
    while (!rest.empty()) {
        const char byte = rest.front();
        rest.remove_prefix(1);
        const std::optional<char> meant = byte == '\\' ? take_escape(rest) : byte;
        if (!meant) {
            return std::nullopt;
        }
        value += *meant;
    }
    return value;
}

std::optional<double> number_value(const Token& token) {
    const std::string digits(token.type == Token::Type::number ? token.spelling : "none");
    char* end = nullptr;
    const double number = std::strtod(digits.c_str(), &end);
    return *end == '\0' && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

} // namespace pinwheel
