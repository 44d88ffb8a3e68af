#pragma once

#include "editor/profiler/profiling.h"

namespace pinwheel {

/// Where a game's frames go.
class ProfilerTab {
public:
    explicit ProfilerTab(Session& session) : profiling_(session) {}

    Profiling& profiling() { return profiling_; }
    bool is_attached() const { return profiling_.is_attached(); }
    void draw(Session& session, Desktop& desktop);

private:
    enum class Page : std::uint8_t { timeline, behaviors, metrics, events, world, captures, settings };

    void draw_header(Session& session, Desktop& desktop);
    void draw_page_buttons();

    Profiling profiling_;
    bool has_been_shown_ = false;
    Page page_ = Page::timeline;
    std::string search_;
    /// The key of the metric that the graph shows; empty for the whole frame.
    std::string graphed_;
};

} // namespace pinwheel
