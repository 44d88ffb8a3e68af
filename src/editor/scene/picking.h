// Where objects are in the Scene tab, and which one a click means.
#pragma once

#include "editor/scene/scene_view.h"
#include "editor/scene/shown_world.h"
#include "sim/collision/shape.h"

namespace pinwheel {

/// What a sprite, text, tile map, collider or camera covers in the world; nothing for other types.
std::optional<Shape> footprint_of(const World& world, Entity object);

/// Around the positions and footprints of `root` and all that is switched on below it; with no root, of everything.
Rect bounds_of(const World& world, Entity root = {});

/// A symbol for an object that has nothing else to click on.
struct Marker {
    Entity object;
    /// In the window's pixels.
    Rect box;
};

/// Those in view. A behaviour's sits above its owner's corner and a camera's above its frame, where they hide nothing.
std::vector<Marker> markers_of(const ShownWorld& shown, const SceneView& view);

/// What is drawn on top at `pixel`: a marker, else a sprite or text, else a collider.
Entity object_at(const ShownWorld& shown, const SceneView& view, Vec2 pixel);

/// The placed container that `object` is part of, or itself if it is no container's content.
Entity whole_of(const ShownWorld& shown, Entity object);

/// The ids of the visible objects whose positions lie in `area` of the world. Content goes with its container, and
/// cameras, tile maps and rules are left out, as are colliders and behaviours that have an owner.
std::vector<std::string> objects_within(const ShownWorld& shown, const Rect& area);

} // namespace pinwheel
