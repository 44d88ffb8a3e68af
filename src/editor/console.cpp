#include "editor/console.h"

#include <fmt/core.h>

#include <ctime>

namespace pinwheel {
namespace {

std::string clock_time() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    localtime_r(&now, &parts);
    return fmt::format("{:02}:{:02}:{:02}", parts.tm_hour, parts.tm_min, parts.tm_sec);
}

} // namespace

void Console::clear() {
    lines_.clear();
    last_notice_.reset();
}

void Console::add(ConsoleLine line) {
    ++total_;
    line.time = clock_time();
    if (line.source != ConsoleLine::Source::log) {
        last_notice_ = line;
    }
    if (!lines_.empty() && lines_.back().source == line.source && lines_.back().content == line.content) {
        ++lines_.back().count;
        lines_.back().time = std::move(line.time);
        return;
    }
    if (lines_.size() == max_lines) {
        lines_.pop_front();
    }
    lines_.push_back(std::move(line));
}

} // namespace pinwheel
