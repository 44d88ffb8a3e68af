#include "logic/graph/formula.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

constexpr std::size_t max_formula_bytes = 2000;
constexpr int max_formula_depth = 100;

struct Infix {
    std::string_view sign;
    Op op;
    /// A higher one takes its operands first.
    int binding;
};

constexpr int not_binding = 3;
constexpr int comparison_binding = 4;
constexpr int negation_binding = 7;

constexpr auto infixes = std::to_array<Infix>({
    {"or", Op::either, 1},
    {"and", Op::both, 2},
    {"<", Op::less, comparison_binding},
    {"<=", Op::at_most, comparison_binding},
    {">", Op::greater, comparison_binding},
    {">=", Op::at_least, comparison_binding},
    {"==", Op::equal, comparison_binding},
    {"!=", Op::unequal, comparison_binding},
    {"+", Op::add, 5},
    {"-", Op::subtract, 5},
    {"*", Op::multiply, 6},
    {"/", Op::divide, 6},
    {"%", Op::modulo, 6},
    {"^", Op::power, 8},
});

constexpr std::array callable = {Op::abs,   Op::sign, Op::min,   Op::max, Op::clamp, Op::sqrt,  Op::power,
                                 Op::floor, Op::ceil, Op::round, Op::sin, Op::cos,   Op::atan2, Op::choose};

/// What a formula that was copied from a page may hold. Each would pass for a letter of a name.
constexpr auto typeset_signs = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\u00a0", "a plain space"},
    {"\u2009", "a plain space"},
    {"\u202f", "a plain space"},
    {"\u3000", "a plain space"},
    {"\u2013", "-"},
    {"\u2212", "-"},
    {"\u00b7", "*"},
    {"\u00d7", "*"},
    {"\u00f7", "/"},
    {"\u00b2", "^2"},
    {"\u2264", "<="},
    {"\u2265", ">="},
    {"\u2260", "!="},
});

const Infix* find_infix(std::string_view sign) {
    const auto found = std::ranges::find(infixes, sign, &Infix::sign);
    return found == infixes.end() ? nullptr : &*found;
}

bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

/// Precedence climbing. After the first mistake it sees only the end of the text, and so unwinds by itself.
class FormulaParser {
public:
    FormulaParser(std::string_view text, std::span<const Property> variables) : text_(text), variables_(variables) {
        advance();
    }

    Result<Formula> parse() && {
        expression(0);
        if (!token_.empty()) {
            fail_expecting(token_ == "=" ? "== to compare" : "an operator such as + or <");
        }
        return error_.empty() ? Result<Formula>(std::move(formula_)) : Problem{error_};
    }

private:
    using TermIndex = std::size_t;

    void advance() {
        start_ = std::min(text_.find_first_not_of(" \t\r\n", start_ + token_.size()), text_.size());
        const std::string_view rest = error_.empty() ? text_.substr(start_) : std::string_view();
        std::size_t size = std::min<std::size_t>(rest.size(), 1);
        if (size > 0 && (is_identifier_character(rest[0]) || rest[0] == '.')) {
            const bool is_number = is_digit(rest[0]) || rest[0] == '.';
            const auto continues_number = [&] {
                return rest[size] == '.' || (rest[size - 1] == 'e' && (rest[size] == '-' || rest[size] == '+'));
            };
            while (size < rest.size() && (is_identifier_character(rest[size]) || (is_number && continues_number()))) {
                ++size;
            }
        } else if (find_infix(rest.substr(0, 2)) != nullptr) {
            size = 2;
        }
        token_ = rest.substr(0, size);
    }

    bool accept(std::string_view token) {
        const bool matches = token_ == token;
        if (matches) {
            advance();
        }
        return matches;
    }

    void fail(std::string message) {
        if (error_.empty()) {
            error_ = "in the formula: " + std::move(message);
        }
        token_ = {};
    }

    void fail_expecting(std::string_view expected) {
        fail(token_.empty() ? fmt::format("expected {} at the end", expected)
                            : fmt::format("expected {} at column {}, not {}", expected, start_ + 1, in_quotes(token_)));
    }

    TermIndex add(const Formula::Term& term) {
        formula_.terms.push_back(term);
        return formula_.terms.size() - 1;
    }

    TermIndex expression(int least_binding) {
        if (++depth_ > max_formula_depth) {
            fail("it is nested too deeply");
        }
        TermIndex left = operand();
        for (const Infix* infix = find_infix(token_); infix != nullptr && infix->binding >= least_binding;
             infix = find_infix(token_)) {
            advance();
            const TermIndex right = expression(infix->op == Op::power ? negation_binding : infix->binding + 1);
            left = operation(infix->op, infix->sign, {left, right});
        }
        --depth_;
        return left;
    }

    TermIndex operand() {
        if (accept("-")) {
            return operation(Op::negate, "-", {expression(negation_binding)});
        }
        if (accept("not")) {
            return operation(Op::opposite, "not", {expression(not_binding)});
        }
        if (accept("(")) {
            const TermIndex inner = expression(0);
            close_bracket();
            return inner;
        }
        const std::string_view word = token_;
        if (is_identifier(word) && find_infix(word) == nullptr) {
            advance();
            return accept("(") ? call(word) : name(word);
        }
        const std::optional<double> number = parse_number((word.starts_with('.') ? "0" : "") + std::string(word));
        if (!number) {
            fail_expecting("a number or a name");
        }
        advance();
        return add({.constant = number.value_or(0)});
    }

    void close_bracket() {
        if (!accept(")")) {
            fail_expecting("\")\"");
        }
    }

    TermIndex name(std::string_view word) {
        if (const Property* variable = find_property(variables_, word)) {
            const auto index = static_cast<std::uint32_t>(variable - variables_.data());
            return add({.role = Formula::Role::variable, .kind = variable->kind, .index = index});
        }
        if (word == "true" || word == "false") {
            return add({.kind = Kind::boolean, .constant = to_slot(word == "true")});
        }
        if (word == "dt" || word == "pi") {
            return add({.constant = word == "dt" ? tick_seconds : trig::pi});
        }
        const Property* input = find_property(formula_.inputs, word);
        if (input == nullptr) {
            input = &formula_.inputs.emplace_back(Property{std::string(word)});
        }
        const auto index = static_cast<std::uint32_t>(input - formula_.inputs.data());
        return add({.role = Formula::Role::input, .kind = input->kind, .index = index});
    }

    TermIndex call(std::string_view word) {
        std::vector<TermIndex> arguments = {expression(0)};
        while (accept(",")) {
            arguments.push_back(expression(0));
        }
        close_bracket();
        const auto name_of = [](Op op) { return arithmetic_info(op)->name; };
        const auto op = std::ranges::find(callable, word, name_of);
        if (op == callable.end()) {
            fail(fmt::format("there is no function {}{}", in_quotes(word), hint(word, names_of(callable, name_of))));
        } else if (const std::size_t arity = arithmetic_info(*op)->arity(); arity != arguments.size()) {
            fail(fmt::format("{} takes {}, not {}", word, counted(arity, "value"), arguments.size()));
        } else {
            return operation(*op, word, arguments);
        }
        return add({});
    }

    TermIndex operation(Op op, std::string_view spelling, const std::vector<TermIndex>& operands) {
        const ArithmeticInfo& info = *arithmetic_info(op);
        Formula::Term term{.role = Formula::Role::operation, .kind = info.result(), .op = op};
        std::ranges::copy(operands, term.operands.begin());
        // These work on any kind, so long as their last two operands agree.
        const bool generic = op == Op::equal || op == Op::unequal || op == Op::choose;
        const Kind shared = generic ? formula_.terms[operands[operands.size() - 2]].kind : Kind::number;
        for (std::size_t i = 0; i < operands.size(); ++i) {
            require(operands[i], generic && i + 2 >= operands.size() ? shared : info.operand(i), spelling);
        }
        if (op == Op::choose) {
            term.kind = shared;
        }
        return add(term);
    }

    void require(TermIndex index, Kind kind, std::string_view user) {
        Formula::Term& term = formula_.terms[index];
        if (term.role == Formula::Role::input) {
            // An input is a number until a use needs more. A boolean still suits the earlier uses; a text would not.
            const auto same_input = [&](const Formula::Term& other) {
                return other.role == Formula::Role::input && other.index == term.index;
            };
            Kind& known = formula_.inputs[term.index].kind;
            if (known == Kind::number &&
                (kind == Kind::boolean || std::ranges::count_if(formula_.terms, same_input) == 1)) {
                known = kind;
            }
            term.kind = known;
        }
        if (term.kind != kind && (term.kind != Kind::boolean || kind != Kind::number)) {
            fail(
                fmt::format("\"{}\" needs a {}, but gets a {}", user, kind_info(kind).name, kind_info(term.kind).name));
        }
    }

    std::string_view text_;
    std::span<const Property> variables_;
    std::size_t start_ = 0;
    std::string_view token_;
    int depth_ = 0;
    Formula formula_;
    std::string error_;
};

} // namespace

Result<Formula> parse_formula(std::string_view text, std::span<const Property> variables) {
    if (text.size() > max_formula_bytes) {
        return Problem{fmt::format("a formula may be {} characters long at most", max_formula_bytes)};
    }
    for (const auto& [sign, typed] : typeset_signs) {
        if (const std::size_t at = text.find(sign); at != std::string_view::npos) {
            return Problem{
                fmt::format("in the formula: expected {} at column {}, not the typeset \"{}\"", typed, at + 1, sign)};
        }
    }
    return FormulaParser(text, variables).parse();
}

std::optional<Op> comparison_op(std::string_view sign) {
    const Infix* infix = find_infix(sign);
    return infix != nullptr && infix->binding == comparison_binding ? std::optional(infix->op) : std::nullopt;
}

} // namespace pinwheel
