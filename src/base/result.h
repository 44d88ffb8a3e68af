// How failure travels: a located `Problem`, alone in a `Result` or collected in `Problems`.
#pragma once

#include "base/bug.h"

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace pinwheel {

enum class Severity : std::uint8_t { error, warning };

/// Something wrong that a user can mend, and where. A part of the place that is not known stays empty or 0.
struct Problem {
    std::string message;
    std::string file{};
    int line = 0;
    /// The id of the graph node at fault.
    std::string node{};
    Severity severity = Severity::error;

    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

/// `file:line: message`, the form that terminals and code editors turn into a link.
std::string describe(const Problem& problem);

void append(Problems& problems, Problems more);

bool has_errors(const Problems& problems);

/// Orders by file and line, and drops repeats.
void tidy(Problems& problems);

/// A value, or the reason why there is none.
template <typename T>
class [[nodiscard]] Result {
public:
    Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
    Result(Problem problem) : state_(std::in_place_index<1>, std::move(problem)) {}

    explicit operator bool() const { return state_.index() == 0; }

    T& operator*() { return *checked(std::get_if<0>(&state_)); }
    const T& operator*() const { return *checked(std::get_if<0>(&state_)); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Problem& problem() const { return *checked(std::get_if<1>(&state_)); }

private:
    template <typename U>
    static U* checked(U* held) {
        PINWHEEL_ASSERT(held != nullptr);
        return held;
    }

    std::variant<T, Problem> state_;
};

/// Success (`return {};`), or the reason for failure.
class [[nodiscard]] Status {
public:
    Status() = default;
    Status(Problem problem) : problem_(std::move(problem)) {}

    explicit operator bool() const { return !problem_; }

    const Problem& problem() const {
        PINWHEEL_ASSERT(problem_.has_value());
        return *problem_;
    }

private:
    std::optional<Problem> problem_;
};

} // namespace pinwheel
