#include "sim/bodies/bodies.h"

#include "base/text.h"
#include "logic/api/table.h"
#include "sim/hierarchy.h"
#include "sim/spatial/places.h"

#include <fmt/core.h>

namespace pinwheel::api {

namespace {

/// Fails, and gives none, unless the object has a rigid body or is one.
Entity require_body(Call& call, Entity target) {
    if (!call.require(target)) {
        return {};
    }
    const Entity body = rigid_body_of(call.world, target);
    if (!body) {
        call.error = fmt::format("{} has no rigid body", in_quotes(call.text(call.world.get<Identity>(target).name)));
    }
    return body;
}

/// In 2D, what is along z counts for nothing.
void push_body(Call& call, Entity target, Vec3 impulse, std::optional<Vec3> at = {}) {
    const Entity body = require_body(call, target);
    if (body && call.world.is_3d) {
        apply_impulse_3d(call.world, body, impulse, at);
    } else if (body) {
        apply_impulse(call.world, body, impulse.xy(), at ? std::optional(at->xy()) : std::nullopt);
    }
}

/// At a point that has the object's own z.
void push_flat(Call& call, Entity target, Vec2 impulse, Vec2 at) {
    if (call.require(target)) {
        push_body(call, target, {impulse.x, impulse.y, 0}, Vec3{at.x, at.y, world_place(call.world, target).origin.z});
    }
}

void turn(Call& call, Entity target, Vec3 impulse) {
    const Entity body = require_body(call, target);
    if (body && call.world.is_3d) {
        apply_angular_impulse_3d(call.world, body, impulse);
    } else if (body) {
        apply_angular_impulse(call.world, body, impulse.z);
    }
}

void explode(Call& call, Vec3 center, double radius, double strength) {
    World& world = call.world;
    world.entities.each<const RigidBody, const Presence>([&](Entity body, const RigidBody&, const Presence& presence) {
        call.cost += 5;
        const Entity owner = owner_of(world, body);
        if (presence.level != world.acting || rigid_body_of(world, owner) != body) {
            return;
        }
        const Vec2 flat = world.is_3d ? Vec2() : world_transform(world, owner).origin - center.xy();
        const Vec3 away = world.is_3d ? world_place(world, owner).origin - center : Vec3{flat.x, flat.y, 0};
        if (length(away) < radius) {
            const Vec3 up{0, world.is_3d ? 1.0 : -1.0, 0};
            push_body(call, body, (away == Vec3() ? up : unit(away)) * (strength * (1 - length(away) / radius)));
        }
    });
}

void add_pushes_in_3d(Table& table) {
    const std::initializer_list<Property> at_a_point = {object(),       number("x"),    number("y"),   number("z"),
                                                        number("at_x"), number("at_y"), number("at_z")};
    table
        .action("apply_force_at_3d", "Apply force at, in 3D",
                "Pushes a rigid body for one tick, at a point of the world.")
        .bound_as("object:apply_force_at_3d")
        .takes(at_a_point)
        .calls(Reach::ordered,
               [](Call& call, Entity target, double x, double y, double z, double at_x, double at_y, double at_z) {
                   push_body(call, target, Vec3{x, y, z} * tick_seconds, Vec3{at_x, at_y, at_z});
               });
    table.action("apply_impulse_at_3d", "Apply impulse at, in 3D", "Kicks a rigid body at a point of the world.")
        .bound_as("object:apply_impulse_at_3d")
        .takes(at_a_point)
        .calls(Reach::ordered, [](Call& call, Entity target, double x, double y, double z, double at_x, double at_y,
                                  double at_z) { push_body(call, target, {x, y, z}, Vec3{at_x, at_y, at_z}); });
    table.action("apply_torque_3d", "Apply torque in 3D", "Turns a rigid body about the world's axes for one tick.")
        .bound_as("object:apply_torque_3d")
        .takes({object(), number("x"), number("y"), number("z")})
        .calls(Reach::ordered, [](Call& call, Entity target, double x, double y, double z) {
            turn(call, target, Vec3{x, y, z} * tick_seconds);
        });
    table
        .action("apply_angular_impulse_3d", "Apply angular impulse in 3D",
                "Kicks a rigid body into a spin about the world's axes.")
        .bound_as("object:apply_angular_impulse_3d")
        .takes({object(), number("x"), number("y"), number("z")})
        .calls(Reach::ordered,
               [](Call& call, Entity target, double x, double y, double z) { turn(call, target, {x, y, z}); });
    table.action("explode", "Explode", "Kicks the rigid bodies around a point away from it.")
        .takes({number("x"), number("y"), number("z"), number("radius", 5, "Where the kick has faded to nothing."),
                number("strength", 10, "The impulse at the middle.")})
        .calls(Reach::ordered, [](Call& call, double x, double y, double z, double radius, double strength) {
            explode(call, {x, y, z}, radius, strength);
        });
}

} // namespace

void add_bodies(Table& table) {
    table.begin(Category::physics);
    const Property depth = number("z", 0, "In 3D.").optional().only_3d();

    table
        .action("apply_force", "Apply force",
                "Pushes a rigid body for one tick. 980 carries a mass of 1, or in 3D 9.8.")
        .bound_as("object:apply_force")
        .takes({object(), number("x"), number("y"), depth})
        .calls(Reach::ordered, [](Call& call, Entity target, double x, double y, double z) {
            push_body(call, target, Vec3{x, y, z} * tick_seconds);
        });
    table.action("apply_force_at", "Apply force at", "Pushes a rigid body for one tick, at a point of the world.")
        .bound_as("object:apply_force_at")
        .takes({object(), number("x"), number("y"), number("at_x"), number("at_y")})
        .calls(Reach::ordered, [](Call& call, Entity target, double x, double y, double at_x, double at_y) {
            push_flat(call, target, Vec2{x, y} * tick_seconds, {at_x, at_y});
        });
    table.action("apply_impulse", "Apply impulse", "Kicks a rigid body: adds this, over its mass, to its velocity.")
        .bound_as("object:apply_impulse")
        .takes({object(), number("x"), number("y"), depth})
        .calls(Reach::ordered,
               [](Call& call, Entity target, double x, double y, double z) { push_body(call, target, {x, y, z}); });
    table.action("apply_impulse_at", "Apply impulse at", "Kicks a rigid body at a point of the world.")
        .bound_as("object:apply_impulse_at")
        .takes({object(), number("x"), number("y"), number("at_x"), number("at_y")})
        .calls(Reach::ordered, [](Call& call, Entity target, double x, double y, double at_x, double at_y) {
            push_flat(call, target, {x, y}, {at_x, at_y});
        });
    table.action("apply_torque", "Apply torque", "Turns a rigid body clockwise for one tick.")
        .bound_as("object:apply_torque")
        .takes({object(), number("torque", 0, "A force times its arm in pixels.")})
        .calls(Reach::ordered,
               [](Call& call, Entity target, double torque) { turn(call, target, {0, 0, torque * tick_seconds}); });
    table.action("apply_angular_impulse", "Apply angular impulse", "Kicks a rigid body into a clockwise spin.")
        .bound_as("object:apply_angular_impulse")
        .takes({object(), number("impulse", 0, "An impulse times its arm in pixels.")})
        .calls(Reach::ordered, [](Call& call, Entity target, double impulse) { turn(call, target, {0, 0, impulse}); });
    add_pushes_in_3d(table);
}

} // namespace pinwheel::api
