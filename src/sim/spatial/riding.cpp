#include "sim/spatial/riding.h"

#include "sim/fields.h"
#include "sim/hierarchy.h"
#include "sim/reshape.h"
#include "sim/spatial/places.h"

#include <algorithm>

namespace pinwheel {
namespace {

void switch_movers(World& world, Entity object, bool is_on) {
    constexpr std::array movers = {TypeId::body, TypeId::platformer, TypeId::top_down, TypeId::chase, TypeId::patrol};
    each_child(world, object, [&](Entity child) {
        if (std::ranges::count(movers, world.get<Presence>(child).type) > 0) {
            write_field(world, child, *find_field("enabled"), to_slot(is_on));
        }
    });
}

void rehang(World& world, Entity object, Entity parent, const Affine3& place) {
    detach(world, object);
    attach(world, object, {});
    const Entity last = parent ? world.get<Links>(parent).children.last : world.get<Links>(object).previous;
    move_object(world, object, parent, last);
    const Affine3 local = parent_place(world, object).inverse() * place;
    const Vec3 scale = local.scale();
    set_world_position(world, object, place.origin);
    set_world_turn(world, object, place.rigid());
    // Turning there and back leaves a scale of 1 a hair off.
    const auto tidy = [](double number) { return std::round(number * 1e9) / 1e9; };
    world.get<Pose>(object).scale_x = tidy(scale.x);
    world.get<Pose>(object).scale_y = tidy(scale.y);
    world.get<Tilt>(object).scale_z = tidy(scale.z);
    world.get<Tilt>(object).fall_speed = 0;
    world.get<Velocity>(object) = {};
    world.get<Previous>(object).known = false;
    world.get<Presence>(object).on_floor = false;
}

int depth_of(const World& world, Entity object) {
    return object ? 1 + depth_of(world, world.get<Links>(object).parent) : 0;
}

} // namespace

Status attach_rider(World& world, Entity object, Entity carrier) {
    if (is_within(world, carrier, object)) {
        return Problem{"an object cannot be attached to itself, or to what is below it"};
    }
    int deepest = 0;
    each_object(world, object, [&](Entity part) { deepest = std::max(deepest, depth_of(world, part)); });
    if (depth_of(world, carrier) + deepest - depth_of(world, object) >= max_hierarchy_depth) {
        return Problem{"objects would be nested too deep"};
    }
    rehang(world, object, carrier, world_place(world, object));
    switch_movers(world, object, false);
    return {};
}

void detach_rider(World& world, Entity object) {
    const Affine3 place = world_place(world, object);
    rehang(world, object, {}, Affine3::of(place.origin, {0, place.rotation().y, 0}, place.scale()));
    switch_movers(world, object, true);
}

} // namespace pinwheel
