// The colours and icons of graphs. A header's colour comes with an icon, and a port's with a shape and a tooltip.
#pragma once

#include "editor/graph/diagram/card.h"
#include "editor/ui/icons.h"
#include "editor/ui/theme.h"

namespace pinwheel {

/// Further out than these, text is too small to read and is left out.
constexpr double least_zoom_for_rows = 0.4;
constexpr double least_zoom_for_titles = 0.28;

struct NodeStyle {
    /// Bright enough for an icon on a panel. The header is a darker shade of it.
    ImU32 color;
    std::string_view symbol;
};

/// `function` is null for an unknown type.
NodeStyle style_of(const Function* function);

/// Of what is running.
ImU32 live_color();
ImU32 color_of(Kind kind);
/// Also of the wires that start there.
ImU32 color_of(const Pin& pin);

struct ProblemStyle {
    ImU32 color;
    std::string_view symbol;
};
ProblemStyle style_of(Severity severity);

} // namespace pinwheel
