// What answers to the pointer: buttons, and what can be dragged.

#include "sim/hierarchy.h"
#include "sim/lens.h"
#include "sim/ready/acting.h"
#include "sim/ready/ready_made.h"
#include "sim/scenes.h"
#include "sim/view.h"

#include <cmath>

namespace pinwheel {
namespace {

/// Of the owners of these behaviours, the one that is drawn uppermost at a point.
Entity uppermost_at(const World& world, std::span<const Entity> behaviors, Vec2 point) {
    const auto height = [&](Entity object) {
        return std::tuple(world.get<Presence>(object).level, world_position(world, object).z,
                          world.get<Identity>(object).serial);
    };
    Entity best;
    for (const Entity behavior : behaviors) {
        const Entity owner = owner_of(world, behavior);
        if (is_hit(world, owner, point) && (!best || height(owner) > height(best))) {
            best = owner;
        }
    }
    return best;
}

/// What the pointer does in this tick.
struct Pointing {
    Entity hovered;
    Entity pressed;
    Vec2 pressed_at;
};

void click(const PushButton& self, const Actor& actor) {
    World& world = actor.world();
    play_once(world, self.sound);
    announce(world, actor.object(), self.message);
    if (self.action == ButtonAction::message) {
        return;
    }
    using enum SceneStep::Type;
    constexpr std::array steps = {load, push, pop, restart};
    const SceneStep step{steps[static_cast<std::size_t>(self.action) - 1], {.scene = self.scene, .draws_below = true}};
    if (const Status asked = request_scene_step(world, step); !asked) {
        complain(world, actor.object(), asked.problem());
    }
}

void run_button(PushButton& self, const Actor& actor, const Pointing& pointing) {
    const bool is_hovered = pointing.hovered == actor.object();
    if (std::exchange(self.hovered, is_hovered) != is_hovered) {
        auto& pose = actor.world().get<Pose>(actor.object());
        pose.scale_x = is_hovered ? pose.scale_x * self.grow : pose.scale_x / self.grow;
        pose.scale_y = is_hovered ? pose.scale_y * self.grow : pose.scale_y / self.grow;
        actor.world().solids.note_change(actor.object());
    }
    self.pressed = self.pressed || pointing.pressed == actor.object();
    if (self.pressed && !actor.world().input.pointer_button.down) {
        self.pressed = false;
        if (is_hovered) {
            click(self, actor);
        }
    }
}

void run_draggable(Draggable& self, const Actor& actor, const Pointing& pointing) {
    World& world = actor.world();
    const Vec2 here = actor.place();
    if (pointing.pressed == actor.object()) {
        const Vec2 grip = actor.pointed_at(pointing.pressed_at).value_or(here) - here;
        self = {self.axis, true, self.snap, grip.x, grip.y};
    }
    if (!self.pressed) {
        return;
    }
    const Vec2 grip{self.grip_x, self.grip_y};
    Vec2 to = actor.pointed_at(world.input.pointer).value_or(here + grip) - grip;
    self.pressed = world.input.pointer_button.down;
    if (!self.pressed && self.snap > 0) {
        to = Vec2{std::round(to.x / self.snap), std::round(to.y / self.snap)} * self.snap;
    }
    actor.pull_to({self.axis == DragAxis::y ? here.x : to.x, self.axis == DragAxis::x ? here.y : to.y});
    if (!self.pressed) {
        announce(world, actor.object(), world.symbols.intern("dropped"));
    }
}

} // namespace

void run_pointing(World& world) {
    std::vector<Entity> all = all_active<PushButton>(world);
    const std::vector<Entity> draggables = all_active<Draggable>(world);
    all.insert(all.end(), draggables.begin(), draggables.end());
    if (all.empty()) {
        return;
    }
    Pointing pointing;
    // Until the pointer is first used it rests at the origin, where it points at nothing.
    if (world.input.pointer != Vec2() || world.input.pointer_button.down || !world.input.clicks.empty()) {
        pointing.hovered = uppermost_at(world, all, world.input.pointer);
    }
    if (!world.input.clicks.empty()) {
        pointing.pressed_at = world.input.clicks.back();
        pointing.pressed = uppermost_at(world, all, pointing.pressed_at);
    }
    run_each<PushButton>(world, [&](PushButton& self, const Actor& actor) { run_button(self, actor, pointing); });
    run_each<Draggable>(world, [&](Draggable& self, const Actor& actor) { run_draggable(self, actor, pointing); });
}

} // namespace pinwheel
