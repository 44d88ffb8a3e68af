#include "base/result.h"

#include <algorithm>
#include <tuple>

namespace pinwheel {

std::string describe(const Problem& problem) {
    std::string text = problem.file;
    if (!text.empty()) {
        text += problem.line > 0 ? ":" + std::to_string(problem.line) + ": " : ": ";
    }
    if (problem.severity == Severity::warning) {
        text += "warning: ";
    }
    if (!problem.node.empty()) {
        text += "node \"" + problem.node + "\": ";
    }
    return text + problem.message;
}

void append(Problems& problems, Problems more) {
    std::ranges::move(more, std::back_inserter(problems));
}

bool has_errors(const Problems& problems) {
    return std::ranges::any_of(problems, [](const Problem& problem) { return problem.severity == Severity::error; });
}

void tidy(Problems& problems) {
    std::ranges::sort(problems, {}, [](const Problem& problem) {
        return std::tie(problem.file, problem.line, problem.node, problem.message, problem.severity);
    });
    problems.erase(std::unique(problems.begin(), problems.end()), problems.end());
}

} // namespace pinwheel
