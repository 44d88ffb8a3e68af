// The language of the Expression node: arithmetic, comparisons, `and`, `or`, `not`, and calls such as `abs(x)`.
#pragma once

#include "logic/vm/program.h"

namespace pinwheel {

struct Formula {
    enum class Role : std::uint8_t { constant, variable, input, operation };

    struct Term {
        Role role = Role::constant;
        Kind kind = Kind::number;
        double constant = 0;
        /// Into the variables or the inputs.
        std::uint32_t index = 0;
        Op op = Op::copy;
        /// Earlier terms.
        std::array<std::size_t, 3> operands{};
    };

    /// The last is the result.
    std::vector<Term> terms;
    /// The names that are neither variables nor built in, in order of first use. Their uses decide their kind.
    std::vector<Property> inputs;
};

/// A problem's message says where in the text the mistake is.
Result<Formula> parse_formula(std::string_view text, std::span<const Property> variables);

/// The operation for a sign such as `<=`.
std::optional<Op> comparison_op(std::string_view sign);

} // namespace pinwheel
