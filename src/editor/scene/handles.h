// The box around the selection, and the handles on it that resize and turn it.
#pragma once

#include "editor/scene/picking.h"

namespace pinwheel {

struct SelectionBox {
    /// Of the box's middle, in the world.
    Affine place;
    Vec2 size;
    /// What it turns about, in the world.
    Vec2 pivot;
    /// Whether its proportions are fixed: for a circle, a text, and all that could only be stretched by shearing.
    bool keeps_proportions = false;
    bool can_turn = true;
};

/// Past this many selected objects there is no box, and no more outlines.
constexpr std::size_t most_outlined = 1000;

/// Nothing if none of the objects is switched on and has a size.
std::optional<SelectionBox> selection_box(const ShownWorld& shown, const Selection& selection);

struct Handle {
    /// As the `WidgetRecord` has it: `Top left`, `Rotate`.
    std::string_view name;
    /// Which side of the box it pulls: -1, 0 or 1 along each of the box's axes. Zero for the one that turns.
    Vec2 side;
    /// In the window's pixels.
    Vec2 pixel;

    bool turns() const { return side == Vec2(); }
};

/// They stand just outside the box, so that even a tiny one can be grabbed in the middle.
std::vector<Handle> handles_of(const SelectionBox& box, const SceneView& view);
std::optional<Handle> handle_at(const SelectionBox& box, const SceneView& view, Vec2 pixel);

} // namespace pinwheel
