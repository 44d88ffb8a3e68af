// The words of a Lua text, for what has to be known of a script without running it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pinwheel {

struct Token {
    enum class Type : std::uint8_t { name, keyword, number, text, comment, sign, end };

    Type type = Type::end;
    /// As it stands in the source, quotes included.
    std::string_view spelling{};
    int line = 0;

    bool is(std::string_view word) const { return spelling == word; }
};

/// Never fails: what is not Lua comes as signs, and a text or comment that is not closed reaches as far as it can. The
/// last token is `end`.
std::vector<Token> tokens_of(std::string_view source);
/// The same without the comments.
std::vector<Token> code_tokens_of(std::string_view source);

/// What a literal stands for; nothing if it is malformed.
std::optional<std::string> text_value(const Token& token);
std::optional<double> number_value(const Token& token);

} // namespace pinwheel
