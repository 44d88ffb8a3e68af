// What the ready-made behaviours and the rules are made of, for logic of one's own.

#include "sim/ready/ready_made.h"

#include "base/text.h"
#include "logic/api/table.h"
#include "sim/ready/acting.h"

#include <fmt/core.h>

#include <cmath>

namespace pinwheel::api {
namespace {

/// Fails unless the object has one.
Entity require_behavior(Call& call, Entity owner, TypeId type) {
    const Entity found = call.require(owner) ? behavior_of(call.world, owner, type) : Entity();
    if (!found && call.error.empty() && call.world.get<Presence>(owner).active) {
        call.error =
            fmt::format("{} has no behavior {} that is switched on",
                        in_quotes(call.text(call.world.get<Identity>(owner).name)), in_quotes(type_info(type).title));
    }
    return found;
}

void add_ready_moves(Table& table) {
    table
        .action("walk", "Walk",
                "Moves an object as a platformer does: up and down slopes, and touching the solids that stop it. In "
                "3D, dy is along z.")
        .bound_as("object:walk")
        .takes({object(), number("dx"), number("dy"),
                number("max_slope", 50, "In degrees. With 0, no side is down.").optional()})
        .gives({boolean("blocked_x"), boolean("blocked_y"), object("floor")})
        .calls(Reach::ordered, [](Call& call, Entity walker, double dx, double dy, double max_slope) {
            const Blocked blocked = call.require(walker)
                                        ? Actor(call.world, walker).walk({dx, dy}, kept_within(max_slope, 0, 80))
                                        : Blocked();
            return std::tuple(blocked.x, blocked.y, blocked.floor);
        });

    table
        .action(
            "walk_towards", "Walk towards",
            "Moves an object for one tick towards a place in the world, and slides along solids. In 3D, y is along z.")
        .bound_as("object:walk_towards")
        .takes({object(), number("x"), number("y"), number("speed", 80, "Pixels a second.")})
        .gives({boolean("arrived")})
        .calls(Reach::ordered, [](Call& call, Entity walker, double x, double y, double speed) {
            return call.require(walker) && std::isfinite(x + y) &&
                   Actor(call.world, walker).approach({x, y}, kept_within(speed, 0, 1e9) * tick_seconds);
        });

    table.action("jump", "Jump", "Makes an object's Platformer jump as high as it can, once it may.")
        .bound_as("object:jump")
        .takes({object()})
        .calls(Reach::ordered, [](Call& call, Entity owner) {
            if (const Entity behavior = require_behavior(call, owner, TypeId::platformer)) {
                auto& platformer = call.world.get<Platformer>(behavior);
                platformer.buffer_left = platformer.jump_buffer + tick_seconds;
            }
        });
}

} // namespace

void add_ready_made(Table& table) {
    table.begin(Category::ready_made);
    add_ready_moves(table);

    table.action("fire", "Fire", "Makes an object's Shoot fire, unless it is too soon or the target is out of range.")
        .bound_as("object:fire")
        .takes({object()})
        .gives({object("bullet")})
        .calls(Reach::ordered, [](Call& call, Entity owner) {
            const Entity behavior = require_behavior(call, owner, TypeId::shoot);
            return behavior ? fire(call.world, behavior) : Entity();
        });

    table
        .action("damage", "Damage",
                "Takes from an object's Health, unless it is recovering. Less than 0 heals. With no Health, it is "
                "destroyed.")
        .bound_as("object:damage")
        .takes({object(), number("amount", 1)})
        .gives({boolean("done")})
        .calls(Reach::ordered,
               [](Call& call, Entity victim, double amount) { return damage(call.world, victim, amount); });

    table.value("health_of", "Health of", "What is left of an object's Health.")
        .bound_as("object:health")
        .takes({object()})
        .gives({number("hp")})
        .calls(Reach::places, [](Call& call, Entity owner) {
            const Entity behavior = require_behavior(call, owner, TypeId::health);
            return behavior ? call.world.get<Health>(behavior).hp : 0;
        });

    table.action("collect", "Collect", "Destroys an object with a sparkle, and adds to the score.")
        .bound_as("object:collect")
        .takes({object(), number("points", 1)})
        .calls(Reach::ordered, [](Call& call, Entity item, double points) { collect(call.world, item, points); });
}

} // namespace pinwheel::api
