#include "sim/ready/actor.h"

#include "base/trig.h"
#include "sim/animation.h"
#include "sim/collision/shape.h"
#include "sim/hierarchy.h"
#include "sim/lens.h"
#include "sim/lifecycle.h"
#include "sim/spatial/eye.h"
#include "sim/spatial/meshes.h"
#include "sim/spatial/surroundings.h"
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
    if (auto* mesh = world.entities.get<Mesh>(object)) {
        return &mesh->color;
    }
    auto* text = world.entities.get<Text>(object);
    return text != nullptr ? &text->color : nullptr;
}

} // namespace

double degrees_of(Vec2 direction) {
    return trig::atan2(direction.y, direction.x) * 180 / trig::pi;
}

Vec2 Actor::place() const {
    return is_3d_ ? world_place(world_, object_).origin.xz() : world_transform(world_, object_).origin;
}

Vec2 Actor::steered(Vec2 held) const {
    if (is_3d_) {
        const Camera* camera = world_.entities.get<Camera>(active_camera(world_));
        const Vec3 side = world_place(world_, active_camera(world_)).x_axis;
        const Vec2 right = unit({side.x, 0, side.z}).xz();
        const bool is_side_on = camera != nullptr && camera->view == CameraView::side;
        held = right * held.x + Vec2{-right.y, right.x} * (is_side_on ? 0 : held.y);
    }
    return held / std::max(length(held), 1.0);
}

std::optional<Vec2> Actor::pointed_at(Vec2 pointer) const {
    if (!is_3d_) {
        return in_scene(world_, world_.acting, pointer);
    }
    const std::optional<Vec3> point =
        pointer_ray(world_, pointer).through_plane(world_place(world_, object_).origin, {0, 1, 0});
    return point ? std::optional(point->xz()) : std::nullopt;
}

double Actor::submersion() const {
    const Affine3 place = is_3d_ ? world_place(world_, object_) : Affine3();
    const std::optional<double> level = is_3d_ ? water_level(world_, place.origin) : std::nullopt;
    if (!level) {
        return 0;
    }
    const Box3 box = place.bounds(box_of_meshes(world_, object_).value_or(Box3()));
    return std::clamp((*level - box.min.y) / std::max(box.size().y, 0.1), 0.0, 1.0);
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
    if (is_3d_) {
        return degrees_of(world_place(world_, object_).z_axis.xz());
    }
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

void Actor::shift(Vec3 step) const {
    auto& position = world_.get<Position>(object_);
    position.x += step.x;
    position.y += step.y;
    position.z += step.z;
    world_.solids.note_change(object_);
}

void Actor::jump_to(Vec2 place) const {
    world_.get<Previous>(object_).known = false;
    if (is_3d_) {
        set_world_position(world_, object_, {place.x, world_place(world_, object_).origin.y, place.y});
        return;
    }
    const Vec2 local = parent_space(world_, object_).inverse().point(place);
    auto& position = world_.get<Position>(object_);
    position = {local.x, local.y, position.z};
    world_.solids.note_change(object_);
}

void Actor::pull_to(Vec2 place) const {
    if (!world_.get<Presence>(object_).is_simulated) {
        jump_to(place);
        return;
    }
    // Half of the way in a tick, which does not overshoot.
    const Vec2 way = (place - this->place()) * (ticks_per_second / 2.0);
    const Vec2 flat = is_3d_ ? Vec2() : parent_space(world_, object_).inverse().direction(way);
    const Vec3 speed =
        is_3d_ ? parent_place(world_, object_).inverse().direction({way.x, 0, way.y}) : Vec3{flat.x, flat.y, 0};
    world_.get<Velocity>(object_) = {speed.x, speed.y, speed.z};
    world_.may_have_velocity = true;
}

Blocked Actor::walk(Vec2 step, double max_slope) const {
    return is_3d_ ? run(step, 0, {}) : run({step.x, 0}, step.y, {max_slope});
}

Blocked Actor::run(Vec2 step, double fall, const Stride& stride) const {
    if (world_.get<Presence>(object_).is_simulated) {
        world_.get<Velocity>(object_) = {};
    }
    if (!is_3d_) {
        return pinwheel::walk(world_, object_, {step.x, fall}, stride.max_slope);
    }
    const Walked walked =
        world_.physics != nullptr ? world_.physics->walk(world_, object_, {step.x, -fall, step.y}, stride) : Walked();
    return {walked.hit_wall, fall < 0 ? walked.hit_ceiling : static_cast<bool>(walked.floor), walked.floor,
            walked.slides};
}

double Actor::fall_on(double speed, double gravity) const {
    // So that it comes to rest with its head above the water.
    constexpr double lift = 1.6;
    constexpr double drag = 5;
    const double wet = submersion();
    return (speed + gravity * (1 - lift * wet) * tick_seconds) * (1 - drag * wet * tick_seconds);
}

void Actor::settle() const {
    if (is_3d_) {
        constexpr double fastest = 50;
        const double speed = std::min(fall_on(world_.get<Tilt>(object_).fall_speed, -gravity_of(world_).y), fastest);
        world_.get<Tilt>(object_).fall_speed = run({}, speed * tick_seconds, {}).y ? 0 : speed;
    }
}

bool Actor::approach(Vec2 goal, double distance) const {
    const Vec2 way = goal - place();
    const double share = length(way) > distance ? distance / length(way) : 1;
    if (is_3d_) {
        constexpr double near_enough = 0.01;
        walk(way * share);
        return length(goal - place()) < near_enough;
    }
    const Affine to_local = parent_space(world_, object_).inverse();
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
    (is_3d_ ? world_.get<Tilt>(object_).rotation_y : world_.get<Pose>(object_).rotation) += degrees;
    world_.solids.note_change(object_);
}

void Actor::face(Facing facing, Vec2 direction) const {
    if (is_3d_) {
        // Quickly, but not at once, which would look like a jump.
        constexpr double most = 900 * tick_seconds;
        if (facing != Facing::none && direction != Vec2()) {
            turn(std::clamp(std::remainder(heading() - degrees_of(direction), 360), -most, most));
        }
    } else if (facing == Facing::turn && direction != Vec2()) {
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
    if (const Result<Entity> made =
            spawn(world, type_info(TypeId::particles), {place.x, place.y, place.z + (world.is_3d ? 0 : 1)}, {})) {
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
