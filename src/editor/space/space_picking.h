// Where objects are in a 3D view, and which one a click means.
#pragma once

#include "editor/scene/picking.h"
#include "editor/space/space_view.h"
#include "sim/spatial/physics_3d.h"

namespace pinwheel {

/// The game's own ray test, on a world that need not be playing. It is good while that does not change, and never
/// touches the physics of a game that is.
class Feeler {
public:
    explicit Feeler(const World& world);

    Hit3 cast(Vec3 from, Vec3 to, const Sight& sight, const Volume& volume = {}) const;
    /// Where something would go that is put down at `pixel`: on the solid there, else on the plane y = 0, else as far
    /// off as the pivot.
    Vec3 spot_at(const SpaceView& view, Vec2 pixel) const;

private:
    const World* world_;
    std::unique_ptr<Physics3d> physics_;
};

/// What the object itself takes up, in its own space; nothing for one that is only a place.
std::optional<Box3> own_box(const World& world, Entity object);
/// In the world, around `root` and all that is switched on below it; with no root, around everything.
Box3 bounds_in_3d(const World& world, Entity root = {});

/// Symbols for the lights, cameras and other things in view that have no mesh.
std::vector<Marker> markers_in_3d(const ShownWorld& shown, const SpaceView& view);

struct Picked {
    Entity object;
    Vec3 point;
};

/// A marker, or else the nearest mesh or terrain. The ground counts as nothing, and a mesh that cannot be seen is
/// picked by its marker alone.
Picked pick(const ShownWorld& shown, const Feeler& feeler, const SpaceView& view, Vec2 pixel);

/// The ids of the things whose middles are seen in `area`, but for cameras and the landscape.
std::vector<std::string> objects_seen_within(const ShownWorld& shown, const SpaceView& view, const Rect& area);

} // namespace pinwheel
