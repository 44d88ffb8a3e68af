// What the player steers: the platformer and the top-down walker.

#include "sim/hierarchy.h"
#include "sim/ready/acting.h"
#include "sim/ready/ready_made.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

/// A game that has ended takes no more steering.
Vec2 held_direction(const World& world) {
    const auto strength = [&](std::string_view name) { return action_called(world, name).value.x; };
    return world.state == GameState::running
               ? Vec2{strength("right") - strength("left"), strength("down") - strength("up")}
               : Vec2();
}

Vec2 accelerated(Vec2 speed, Vec2 wanted, double acceleration) {
    const double missing = length(wanted - speed);
    const double gain = acceleration * tick_seconds;
    return acceleration > 0 && missing > gain ? speed + (wanted - speed) * (gain / missing) : wanted;
}

/// Where a floor is, in the space that the actor moves in.
Vec2 place_of_floor(const Actor& actor, Entity floor) {
    return parent_space(actor.world(), actor.object()).inverse().point(world_transform(actor.world(), floor).origin);
}

void ride(const Platformer& self, const Actor& actor) {
    World& world = actor.world();
    const auto floor = from_slot<Entity>(self.floor);
    // In 3D, every walk does that.
    if (actor.is_3d() || !world.exists(floor) || !world.get<Presence>(floor).active) {
        return;
    }
    const Vec2 step = place_of_floor(actor, floor) - Vec2{self.floor_x, self.floor_y};
    // A floor that has gone this far in a tick was put elsewhere, and leaves its riders behind.
    constexpr double farthest = 32;
    if (step != Vec2() && length(step) < farthest) {
        move_with_solids(world, actor.object(), {0, step.y});
        move_with_solids(world, actor.object(), {step.x, 0});
        world.get<Presence>(actor.object()).on_floor = true;
    }
}

void jump_if_wanted(Platformer& self, World& world) {
    if (self.buffer_left <= 0 || (self.coyote_left <= 0 && self.air_jumps_used >= self.air_jumps)) {
        return;
    }
    self.air_jumps_used += self.coyote_left > 0 ? 0 : 1;
    self.speed_y = -std::sqrt(2 * self.gravity * self.jump_height);
    self.coyote_left = 0;
    self.buffer_left = 0;
    self.jumping = self.was_pressed;
    play_once(world, self.sound);
}

void take_steering(Platformer& self, const Actor& actor) {
    const World& world = actor.world();
    const Vec2 held = held_direction(world);
    const Vec2 way = actor.steered({held.x, actor.is_3d() && !self.lock_z ? held.y : 0});
    const Vec2 pace = accelerated({self.speed_x, self.speed_z}, way * self.speed, self.acceleration);
    self.speed_x = pace.x;
    self.speed_z = pace.y;
    if (action_called(world, "jump").button.pressed && world.state == GameState::running) {
        self.buffer_left = self.jump_buffer + tick_seconds;
        self.was_pressed = true;
    }
}

void run_platformer(Platformer& self, const Actor& actor) {
    World& world = actor.world();
    ride(self, actor);
    if (self.controlled) {
        take_steering(self, actor);
    }
    jump_if_wanted(self, world);
    if (self.jumping && !action_called(world, "jump").button.down) {
        self.speed_y *= self.short_jump;
        self.jumping = false;
    }

    // With the mean of the two speeds, a jump is as high as it says.
    const double before = self.speed_y;
    self.speed_y = std::min(actor.fall_on(before, self.sliding ? self.slide : self.gravity),
                            std::max(self.max_fall_speed, before));
    const Vec2 pace{self.speed_x, self.lock_z ? 0 : self.speed_z};
    const double lane = world.get<Position>(actor.object()).z;
    const Blocked blocked =
        actor.run(pace * tick_seconds, (before + self.speed_y) / 2 * tick_seconds, {self.max_slope, self.step_height});
    if (self.lock_z) {
        actor.shift({0, 0, lane - world.get<Position>(actor.object()).z});
    }
    self.sliding = blocked.slides;
    // In 3D, it goes on along the wall.
    self.speed_x = blocked.x && !actor.is_3d() ? 0 : self.speed_x;
    self.speed_y = blocked.y ? 0 : self.speed_y;
    self.jumping = self.jumping && self.speed_y < 0;

    self.was_pressed = !count_down(self.buffer_left) && self.was_pressed;
    count_down(self.coyote_left);
    self.floor = to_slot(blocked.floor);
    if (blocked.floor) {
        const Vec2 at = place_of_floor(actor, blocked.floor);
        self.floor_x = at.x;
        self.floor_y = at.y;
    }
    // It can jump out of water too.
    if (blocked.floor || (self.speed_y > -1 && actor.submersion() > 0.5)) {
        self.coyote_left = self.coyote_time + tick_seconds;
        self.air_jumps_used = 0;
    }

    actor.face(self.facing, pace);
    actor.wear({blocked.floor ? Symbol::empty : self.jump_animation,
                self.speed_x != 0 ? self.move_animation : Symbol::empty, self.idle_animation});
}

void run_top_down(TopDown& self, const Actor& actor) {
    Vec2 speed{self.speed_x, self.speed_y};
    Vec2 heading = speed;
    if (self.controlled) {
        heading = actor.steered(held_direction(actor.world()));
        speed = accelerated(speed, heading * self.speed, self.acceleration);
    }
    const Blocked blocked = actor.walk(speed * tick_seconds);
    actor.settle();
    self.speed_x = blocked.x && !actor.is_3d() ? 0 : speed.x;
    self.speed_y = blocked.y && !actor.is_3d() ? 0 : speed.y;
    actor.face(self.facing, heading);
    actor.wear({heading != Vec2() ? self.move_animation : Symbol::empty, self.idle_animation});
}

} // namespace

void run_walkers(World& world) {
    run_each<Platformer>(world, run_platformer);
    run_each<TopDown>(world, run_top_down);
}

} // namespace pinwheel
