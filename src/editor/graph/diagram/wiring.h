// Which ports can be joined, and where a dragged wire lands. The canvas only draws what is decided here.
#pragma once

#include "editor/graph/diagram/diagram.h"

namespace pinwheel {

/// Whether the link goes from a way out straight to a state, so that a transition is put in between. Its ports must
/// exist.
bool needs_transition(const Diagram& diagram, const Link& link);

/// A generic node that a link gives another kind.
struct Adaptation {
    std::string node;
    Kind kind;
};

std::optional<Adaptation> adaptation_for(const Diagram& diagram, const Link& link);

/// Why the two ports cannot be linked, as a sentence for the user; empty if they can.
std::string link_objection(const Diagram& diagram, const Port& a, const Port& b);

/// The pin of `card` that suits a wire from `held` best: the first free one of the same kind, else the first free one
/// that fits, else the last that fits, whose link would be replaced. Null if none fits.
const Pin* best_pin(const Diagram& diagram, const Port& held, const Card& card);

/// With neither a port nor an objection, the wire is over empty space.
struct Landing {
    std::optional<Port> port{};
    std::string objection{};
};

/// Where a wire from `held` would land if let go at `point`. `reach` is as for `Diagram::hit`.
Landing find_landing(const Diagram& diagram, const Port& held, Vec2 point, double reach);

} // namespace pinwheel
