#include "editor/console.h"

namespace pinwheel {

void Console::add(ConsoleLine line) {
    ++total_;
    if (!lines_.empty() && lines_.back().source == line.source && lines_.back().content == line.content) {
        ++lines_.back().count;
        return;
    }
    if (lines_.size() == max_lines) {
        lines_.pop_front();
    }
    lines_.push_back(std::move(line));
}

} // namespace pinwheel
