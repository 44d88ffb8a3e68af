#include "base/trig.h"
#include "model/schema/compounds.h"
#include "model/script/script.h"
#include "model/script/tokens.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

using Constant = std::optional<Json>;

/// How a token changes the depth of blocks and brackets.
int nesting(const Token& token) {
    const auto is_any = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::count(words, token.spelling) > 0;
    };
    return is_any({"function", "do", "if", "repeat", "(", "{", "["}) ? 1
           : is_any({"end", "until", ")", "}", "]"})                 ? -1
                                                                     : 0;
}

Constant calculated(const Constant& left, char sign, const Constant& right) {
    if (!left || !right || !left->is_number() || !right->is_number()) {
        return std::nullopt;
    }
    const double a = left->number();
    const double b = right->number();
    const double result = sign == '+' ? a + b : sign == '-' ? a - b : sign == '*' ? a * b : a / b;
    return std::isfinite(result) ? Constant(result) : std::nullopt;
}

/// Values come as the parts of a list would: colours and assets tagged.
class DeclarationReader {
public:
    explicit DeclarationReader(std::string_view source) : tokens_(code_tokens_of(source)) {}

    Records read() && {
        for (int depth = 0; peek().type != Token::Type::end; depth += nesting(tokens_[at_++])) {
            if (depth != 0 || !is_assignment() || (at_ > 0 && (previous().is(".") || previous().is(",")))) {
                continue;
            }
            const std::size_t start = at_;
            const std::string_view name = peek().spelling;
            const bool is_local = at_ > 0 && previous().is("local");
            at_ += peek(1).is("=") ? 2 : 5;
            if (name == "vars" && !is_local && take("{")) {
                return variables();
            }
            const Constant value = sum();
            const bool goes_on = peek().type == Token::Type::sign || peek().is("and") || peek().is("or");
            constants_[name] = goes_on && !peek().is(";") ? std::nullopt : value;
            at_ = start;
        }
        return {};
    }

private:
    const Token& peek(std::size_t ahead = 0) const { return tokens_[std::min(at_ + ahead, tokens_.size() - 1)]; }
    const Token& previous() const { return tokens_[at_ - 1]; }

    bool take(std::string_view word) {
        const bool found = peek().is(word);
        at_ += found ? 1 : 0;
        return found;
    }

    bool is_assignment() const {
        return peek().type == Token::Type::name && (peek(1).is("=") || (peek(2).is("const") && peek(4).is("=")));
    }

    bool ends_entry() const { return peek().is(",") || peek().is(";") || peek().is("}"); }

    /// Of `name = ` or `["name"] = `.
    std::optional<std::string> take_key() {
        const bool is_bare = peek().type == Token::Type::name && peek(1).is("=");
        const bool is_quoted = peek().is("[") && peek(2).is("]") && peek(3).is("=");
        std::optional<std::string> key = is_bare     ? std::string(peek().spelling)
                                         : is_quoted ? text_value(peek(1))
                                                     : std::nullopt;
        at_ += !key ? 0 : is_bare ? 2 : 4;
        return key;
    }

    Records variables() {
        Records records;
        while (peek().type != Token::Type::end && !peek().is("}")) {
            const int line = peek().line;
            const std::optional<std::string> key = take_key();
            const std::size_t start = at_;
            const Constant value = sum();
            const bool is_whole = value && ends_entry();
            at_ = start;
            for (int depth = 0; peek().type != Token::Type::end && (depth > 0 || !ends_entry());) {
                depth += nesting(tokens_[at_++]);
            }
            at_ += peek().is(",") || peek().is(";") ? 1 : 0;
            if (key && !key->empty()) {
                // As in Lua, the last of two with one name counts.
                if (records.find(*key) != nullptr) {
                    records.remove(*key);
                }
                records.insert(record_of(*key, is_whole ? value : std::nullopt, line));
            }
        }
        return records;
    }

    static Json record_of(const std::string& name, const Constant& value, int line) {
        Json record = Json::object({{"id", name}});
        record.set_line(line);
        // A colour that is misspelt keeps its kind, so that the check complains of it.
        const std::optional<Kind> kind = !value                             ? std::nullopt
                                         : value->find("$color") != nullptr ? Kind::color
                                                                            : kind_of_part(*value);
        if (kind && (!is_compound(*kind) || Property{name, *kind}.accepts(*value))) {
            record.set("kind", kind_info(*kind).name);
            record.set("value", untagged(*value)).set_line(line);
        }
        return record;
    }

    Constant sum() {
        Constant value = product();
        while (value && (peek().is("+") || peek().is("-"))) {
            const char sign = tokens_[at_++].spelling[0];
            value = calculated(value, sign, product());
        }
        return value;
    }

    Constant product() {
        Constant value = factor();
        while (value && (peek().is("*") || peek().is("/"))) {
            const char sign = tokens_[at_++].spelling[0];
            value = calculated(value, sign, factor());
        }
        return value;
    }

    Constant factor() {
        if (peek().type == Token::Type::end || depth_ >= max_json_depth) {
            return std::nullopt;
        }
        ++depth_;
        Constant value = factor_from(tokens_[at_++]);
        --depth_;
        return value;
    }

    Constant factor_from(const Token& token) {
        if (token.is("-")) {
            return calculated(Json(0), '-', factor());
        }
        if (token.is("(")) {
            const Constant value = sum();
            return take(")") ? value : std::nullopt;
        }
        if (token.is("{")) {
            return table();
        }
        if (token.is("color") || token.is("asset")) {
            const Constant text = factor();
            return text && text->is_text() ? Constant(tagged(find_kind(token.spelling)->kind, *text)) : std::nullopt;
        }
        if (token.is("math") && take(".") && take("pi")) {
            return trig::pi;
        }
        if (token.is("true") || token.is("false")) {
            return token.is("true");
        }
        if (const auto known = constants_.find(token.spelling); known != constants_.end()) {
            // A table could grow without end by naming itself twice, and a script may have changed it by now.
            return known->second && kind_of_part(*known->second) && !is_compound(*kind_of_part(*known->second))
                       ? known->second
                       : std::nullopt;
        }
        if (const std::optional<double> number = number_value(token)) {
            return *number;
        }
        return text_value(token);
    }

    Constant table() {
        Json parts = Json::array();
        for (bool is_first = true; !take("}"); is_first = false) {
            const std::optional<std::string> key = take_key();
            Constant value = sum();
            if (!value || !ends_entry() || (!is_first && key.has_value() != parts.is_object()) ||
                parts.members().size() == max_struct_fields) {
                return std::nullopt;
            }
            key ? void(parts.set(*key, std::move(*value))) : parts.push(std::move(*value));
            at_ += peek().is("}") ? 0 : 1;
        }
        return parts;
    }

    std::vector<Token> tokens_;
    std::size_t at_ = 0;
    int depth_ = 0;
    std::map<std::string_view, Constant> constants_;
};

} // namespace

std::set<std::string> names_set_at_start(const Asset& script) {
    const std::vector<Token> tokens = code_tokens_of(script.source);
    std::set<std::string> names;
    std::set<std::string_view> locals;
    int depth = 0;
    int tables = 0;
    bool declares = false;
    for (std::size_t at = 2; at + 1 < tokens.size(); ++at) {
        const Token& token = tokens[at];
        const Token& before = tokens[at - 1];
        if (depth == 0) {
            depth = token.is("(") && before.is("on_start") && tokens[at - 2].is("function") ? 2 : 0;
            continue;
        }
        depth += nesting(token);
        tables += token.is("{") ? 1 : token.is("}") ? -1 : 0;
        declares = token.is("local") || token.is("for") ||
                   (declares && (token.is(",") || before.is(",") || before.is("local") || before.is("for")));
        if (token.type != Token::Type::name || tables > 0) {
            continue;
        }
        if (declares) {
            locals.insert(token.spelling);
        } else if (tokens[at + 1].is("=") && before.is(".") && tokens[at - 2].is("self")) {
            if (find_property(script.variables(), token.spelling) == nullptr) {
                names.insert("self." + std::string(token.spelling));
            }
        } else if (tokens[at + 1].is("=") && !before.is(".") && !locals.contains(token.spelling)) {
            names.emplace(token.spelling);
        }
    }
    return names;
}

void read_script(Asset& script, std::string source) {
    script.source = std::move(source);
    script.records(Section::variables) = DeclarationReader(script.source).read();
}

} // namespace pinwheel
