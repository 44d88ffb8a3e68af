#pragma once

#include "base/result.h"

#include <deque>

namespace pinwheel {

struct ConsoleLine {
    /// Printed by the game; said by the editor; something that went wrong.
    enum class Source : std::uint8_t { log, notice, problem };

    Source source = Source::log;
    /// Only a problem has a place and a severity.
    Problem content;
    /// How often it came in a row.
    int count = 1;
    /// When it last came, by the clock on the wall: `HH:MM:SS`. Empty for what is no event.
    std::string time{};
};

/// What has happened, oldest first. What is wrong with the project right now is `Session::problems`.
class Console {
public:
    static constexpr std::size_t max_lines = 500;

    void log(std::string text) { add({ConsoleLine::Source::log, {std::move(text)}}); }
    void notify(std::string text) { add({ConsoleLine::Source::notice, {std::move(text)}}); }
    void report(Problem problem) { add({ConsoleLine::Source::problem, std::move(problem)}); }
    void clear();

    const std::deque<ConsoleLine>& lines() const { return lines_; }
    /// The latest line that the game did not print.
    const std::optional<ConsoleLine>& last_notice() const { return last_notice_; }
    /// Rises with every line, repeats included.
    std::uint64_t total() const { return total_; }

private:
    void add(ConsoleLine line);

    std::deque<ConsoleLine> lines_;
    std::optional<ConsoleLine> last_notice_;
    std::uint64_t total_ = 0;
};

} // namespace pinwheel
