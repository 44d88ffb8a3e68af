#include "sim/spatial/places.h"

#include "sim/lens.h"

namespace pinwheel {

bool is_in_3d(const World& world, Entity object) {
    if (!world.is_3d || world.get<Presence>(object).level != 0) {
        return false;
    }
    for (; object && world.may_float; object = world.get<Links>(object).parent) {
        if (floats(world, object)) {
            return false;
        }
    }
    return true;
}

Affine3 world_place(const World& world, Entity object) {
    if (!object) {
        return {};
    }
    const Affine3 local = local_place(world.get<Position>(object), world.get<Pose>(object), world.get<Tilt>(object));
    const Entity parent = world.get<Links>(object).parent;
    return parent ? world_place(world, parent) * local : local;
}

void set_world_position(World& world, Entity object, Vec3 position) {
    const Vec3 local =
        world.get<Links>(object).parent ? parent_place(world, object).inverse().point(position) : position;
    world.get<Position>(object) = {local.x, local.y, local.z};
    world.solids.note_change(object);
}

void set_world_turn(World& world, Entity object, const Affine3& turn) {
    const Vec3 rotation =
        (world.get<Links>(object).parent ? parent_place(world, object).rigid().inverse() * turn : turn).rotation();
    world.get<Tilt>(object).rotation_x = rotation.x;
    world.get<Tilt>(object).rotation_y = rotation.y;
    world.get<Pose>(object).rotation = rotation.z;
    world.solids.note_change(object);
}

} // namespace pinwheel
