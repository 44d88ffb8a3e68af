#include "sim/bodies/bodies.h"

#include "base/text.h"
#include "logic/api/table.h"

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

void push(Call& call, Entity target, Vec2 impulse, std::optional<Vec2> at = {}) {
    if (const Entity body = require_body(call, target)) {
        apply_impulse(call.world, body, impulse, at);
    }
}

void turn(Call& call, Entity target, double impulse) {
    if (const Entity body = require_body(call, target)) {
        apply_angular_impulse(call.world, body, impulse);
    }
}

} // namespace

void add_bodies(Table& table) {
    table.begin(Category::physics);

    table.action("apply_force", "Apply force", "Pushes a rigid body for one tick. 980 carries a mass of 1.")
        .bound_as("object:apply_force")
        .takes({object(), number("x"), number("y")})
        .calls(Reach::ordered,
               [](Call& call, Entity target, double x, double y) { push(call, target, Vec2{x, y} * tick_seconds); });
    table.action("apply_force_at", "Apply force at", "Pushes a rigid body for one tick, at a point of the world.")
        .bound_as("object:apply_force_at")
        .takes({object(), number("x"), number("y"), number("at_x"), number("at_y")})
        .calls(Reach::ordered, [](Call& call, Entity target, double x, double y, double at_x, double at_y) {
            push(call, target, Vec2{x, y} * tick_seconds, Vec2{at_x, at_y});
        });
    table.action("apply_impulse", "Apply impulse", "Kicks a rigid body: adds this, over its mass, to its velocity.")
        .bound_as("object:apply_impulse")
        .takes({object(), number("x"), number("y")})
        .calls(Reach::ordered, [](Call& call, Entity target, double x, double y) { push(call, target, {x, y}); });
    table.action("apply_impulse_at", "Apply impulse at", "Kicks a rigid body at a point of the world.")
        .bound_as("object:apply_impulse_at")
        .takes({object(), number("x"), number("y"), number("at_x"), number("at_y")})
        .calls(Reach::ordered, [](Call& call, Entity target, double x, double y, double at_x, double at_y) {
            push(call, target, {x, y}, Vec2{at_x, at_y});
        });
    table.action("apply_torque", "Apply torque", "Turns a rigid body clockwise for one tick.")
        .bound_as("object:apply_torque")
        .takes({object(), number("torque", 0, "A force times its arm in pixels.")})
        .calls(Reach::ordered,
               [](Call& call, Entity target, double torque) { turn(call, target, torque * tick_seconds); });
    table.action("apply_angular_impulse", "Apply angular impulse", "Kicks a rigid body into a clockwise spin.")
        .bound_as("object:apply_angular_impulse")
        .takes({object(), number("impulse", 0, "An impulse times its arm in pixels.")})
        .calls(Reach::ordered, [](Call& call, Entity target, double impulse) { turn(call, target, impulse); });
}

} // namespace pinwheel::api
