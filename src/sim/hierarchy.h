// The tree of objects, and what follows from it: where an object is in the world, and whether it is active.
#pragma once

#include "sim/world.h"

namespace pinwheel {

/// The object after `object` in hierarchy order, staying below `root` if one is given; none at the end.
Entity next_in_hierarchy(const World& world, Entity object, Entity root = {});

/// Visits `root` and all below it in hierarchy order; with no root, every object.
template <typename Visit>
void each_object(const World& world, Entity root, Visit visit) {
    for (Entity object = root ? root : world.roots.first; object; object = next_in_hierarchy(world, object, root)) {
        visit(object);
    }
}

template <typename Visit>
void each_child(const World& world, Entity parent, Visit visit) {
    for (Entity child = world.get<Links>(parent).children.first; child; child = world.get<Links>(child).next) {
        visit(child);
    }
}

/// Whether `object` is `ancestor`, or lies below it.
bool is_within(const World& world, Entity object, Entity ancestor);

/// The object that a collider or behaviour acts for: its parent, or itself if it has none.
Entity owner_of(const World& world, Entity object);

/// Makes the unattached `object` the last child of `parent`, or the last root.
void attach(World& world, Entity object, Entity parent);
/// Puts it right after its sibling `after` instead, or first if that is none.
void attach_after(World& world, Entity object, Entity parent, Entity after);
void detach(World& world, Entity object);

/// Brings `Presence::shown` and `active` up to date for `root` and all below it.
void refresh_presence(World& world, Entity root);

inline Affine local_transform(const Position& position, const Pose& pose) {
    if (pose.rotation == 0) {
        return {{pose.scale_x, 0}, {0, pose.scale_y}, {position.x, position.y}};
    }
    return local_transform({position.x, position.y}, pose.rotation, {pose.scale_x, pose.scale_y});
}

/// Worked out on each call and stored nowhere, so it is never stale. For none, the identity.
Affine world_transform(const World& world, Entity object);
/// What its position counts in: its parent's transform, unless it has parallax or an anchor.
Affine parent_space(const World& world, Entity object);
Vec3 world_position(const World& world, Entity object);

} // namespace pinwheel
