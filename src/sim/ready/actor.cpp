#include "sim/ready/actor.h"

#include "base/trig.h"
#include "sim/animation.h"
#include "sim/collision/shape.h"
#include "sim/hierarchy.h"
#include "sim/lifecycle.h"
#include "sim/view.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

Entity first_sprite(const World& world, Entity root) {
    Entity part = root;
    while (part && !world.entities.has<Sprite>(part)) {
        part = next_in_hierarchy(world, part, root);
    }
    return part;
}

Color* color_of(World& world, Entity object) {
    if (auto* sprite = world.entities.get<Sprite>(object)) {
        return &sprite->color;
    }
    if (auto* figure = world.entities.get<Figure>(object)) {
        return &figure->color;
    }
    auto* text = world.entities.get<Text>(object);
    return text != nullptr ? &text->color : nullptr;
}

} // namespace

double degrees_of(Vec2 direction) {
    return trig::atan2(direction.y, direction.x) * 180 / trig::pi;
}

Vec2 Actor::place() const {
    return world_transform(world_, object_).origin;
}

Rect Actor::outline() const {
    Rect all{place(), place()};
    each_object(world_, object_, [&](Entity part) {
        if (const std::optional<Rect> box = visible_box(world_, part); box && world_.get<Presence>(part).shown) {
            const Affine centered = world_transform(world_, part) * Affine{.origin = box->center()};
            const Rect own = bounds(box_shape(centered, box->size()));
            all = {{std::min(all.min.x, own.min.x), std::min(all.min.y, own.min.y)},
                   {std::max(all.max.x, own.max.x), std::max(all.max.y, own.max.y)}};
        }
    });
    return all;
}

double Actor::heading() const {
    const Entity sprite = first_sprite(world_, object_);
    const Vec2 ahead = world_transform(world_, object_).x_axis;
    return degrees_of(sprite && world_.get<Sprite>(sprite).flip_x ? -ahead : ahead);
}

Color* Actor::color() const {
    for (Entity part = object_; part; part = next_in_hierarchy(world_, part, object_)) {
        if (Color* found = color_of(world_, part)) {
            return found;
        }
    }
    return nullptr;
}

void Actor::shift(Vec2 step) const {
    auto& position = world_.get<Position>(object_);
    position.x += step.x;
    position.y += step.y;
    world_.solids.note_change(object_);
}

void Actor::jump_to(Vec2 place) const {
    const Vec2 local = parent_space(world_, object_).inverse().point(place);
    auto& position = world_.get<Position>(object_);
    position = {local.x, local.y, position.z};
    world_.get<Previous>(object_).known = false;
    world_.solids.note_change(object_);
}

void Actor::pull_to(Vec2 place) const {
    if (!world_.get<Presence>(object_).is_simulated) {
        jump_to(place);
        return;
    }
    // Half of the way in a tick, which does not overshoot.
    const Vec2 speed =
        parent_space(world_, object_).inverse().direction(place - this->place()) * (ticks_per_second / 2.0);
    world_.get<Velocity>(object_) = {speed.x, speed.y, 0};
    world_.may_have_velocity = true;
}

Blocked Actor::walk(Vec2 step, double max_slope) const {
    if (world_.get<Presence>(object_).is_simulated) {
        world_.get<Velocity>(object_) = {};
    }
    return pinwheel::walk(world_, object_, step, max_slope);
}

bool Actor::approach(Vec2 goal, double distance) const {
    const Affine to_local = parent_space(world_, object_).inverse();
    const Vec2 way = goal - place();
    const double share = length(way) > distance ? distance / length(way) : 1;
    const Blocked blocked = walk(to_local.direction(way * share));
    if (blocked.x != blocked.y) {
        // What a wall takes from one axis goes to the other, or the last bit around a corner would take for ever.
        const Vec2 free = blocked.x ? Vec2{0, 1} : Vec2{1, 0};
        const double spare = distance - std::abs(dot(way * share, free));
        walk(to_local.direction(free * std::clamp(dot(goal - place(), free), -spare, std::max(spare, -spare))));
    }
    return length(goal - place()) < contact_slack;
}

void Actor::turn(double degrees) const {
    world_.get<Pose>(object_).rotation += degrees;
    world_.solids.note_change(object_);
}

void Actor::face(Facing facing, Vec2 direction) const {
    if (facing == Facing::turn && direction != Vec2()) {
        turn(std::remainder(degrees_of(direction) - world_.get<Pose>(object_).rotation, 360));
    } else if (facing == Facing::mirror && std::abs(direction.x) > contact_slack) {
        if (const Entity sprite = first_sprite(world_, object_)) {
            world_.get<Sprite>(sprite).flip_x = direction.x < 0;
        }
    }
}

void Actor::wear(std::initializer_list<Symbol> choices) const {
    const auto* chosen = std::ranges::find_if(choices, [](Symbol choice) { return choice != Symbol::empty; });
    if (const Entity sprite = chosen != choices.end() ? first_sprite(world_, object_) : Entity()) {
        play_animation(world_, sprite, *chosen, Intent::wear);
    }
}

void Actor::fade(double share) const {
    each_object(world_, object_, [&](Entity part) {
        if (Color* tint = color_of(world_, part)) {
            tint->a = static_cast<std::uint8_t>(std::round(tint->a * std::clamp(share, 0.0, 1.0)));
        }
    });
}

void Actor::sparkle() const {
    sparkle_at(world_, world_position(world_, object_));
}

void sparkle_at(World& world, Vec3 place) {
    // A world that is full goes without.
    if (const Result<Entity> made = spawn(world, type_info(TypeId::particles), {place.x, place.y, place.z + 1}, {})) {
        auto& emitter = world.get<Emitter>(*made);
        emitter.rate = 0;
        emitter.burst = 12;
        emitter.lifetime = 0.3;
        emitter.size = 4;
        emitter.color = {255, 224, 102, 255};
        emitter.remove_when_done = true;
    }
}

} // namespace pinwheel
