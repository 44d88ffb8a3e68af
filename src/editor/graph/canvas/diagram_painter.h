// Paints a diagram, and names what it paints in the `WidgetRecord`: `ID` is a node's header, and below it are
// `ID/entry`, `ID/exit/NAME`, `ID/in/NAME`, `ID/out/NAME`, `ID/value/NAME`, `ID/handle`, `ID/breakpoint` and
// `ID/problem`. The mark of a port's hidden links has the port's name and `/hidden`.
#pragma once

#include "editor/graph/canvas/live_view.h"
#include "editor/graph/canvas/pen.h"
#include "editor/graph/diagram/wiring.h"

namespace pinwheel {

/// How the diagram is to look different from what is stored.
struct Highlights {
    /// For each card.
    std::vector<bool> selected;
    /// For each card, how far it has been dragged; empty while none is.
    std::vector<Vec2> drags{};
    /// The comment whose corner is being pulled, and how far.
    const Card* resized = nullptr;
    Vec2 growth{};
    DiagramHit hovered{};
    std::set<std::string_view> breakpoints{};
    LiveView* live = nullptr;
};

/// The grid, the wires and the cards, as far as they are in sight.
void paint_diagram(const Pen& pen, const Diagram& diagram, const Highlights& highlights);

/// A wire from `held` to `point`, with a ring where it would land or the reason why it would not.
void paint_loose_wire(const Pen& pen, const Diagram& diagram, const Port& held, Vec2 point, const Landing& landing);

} // namespace pinwheel
