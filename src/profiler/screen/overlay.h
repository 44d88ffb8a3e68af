#pragma once

#include "profiler/footage.h"
#include "render/text_painter.h"

namespace pinwheel::profiler {

/// Each topic has its own, in the overlay and in the editor.
Color color_of(Topic topic);

/// Into the top left corner of the list's viewport: the last two seconds as a graph, and what cost the most in them.
/// `behaviors` is their survey.
void paint_overlay(TextPainter& text, DrawList& list, const Footage& history, const Json& behaviors);

} // namespace pinwheel::profiler
