// The parts of the Profiler tab. The pages, but for the last two, need frames to show.
#pragma once

#include "editor/profiler/profiling.h"

namespace pinwheel {

/// A bar for each frame. A click holds the history, and chooses that frame.
void draw_frame_graph(Profiling& profiling, std::size_t metric);
void draw_timeline_page(Profiling& profiling);
void draw_behaviors_page(Profiling& profiling, Session& session);
/// `graphed` is the key of the chosen metric.
void draw_metrics_page(Profiling& profiling, std::string& search, std::string& graphed);
void draw_events_page(Profiling& profiling, std::string& search);
void draw_world_page(Profiling& profiling);
void draw_captures_page(Profiling& profiling, Desktop& desktop);
void draw_profiler_settings(Profiling& profiling);

/// Paints `cells` into columns of `width` units at the right of `row`, and returns what is left of it.
Rect paint_figures(Rect row, std::initializer_list<std::string> cells, ImU32 color, float width = 72);
/// The same as a line of headings.
void draw_headings(std::string_view first, std::initializer_list<std::string> others, float width = 72);

} // namespace pinwheel
