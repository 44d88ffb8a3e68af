#include "sim/collision/solids.h"

#include "sim/collision/colliders.h"
#include "sim/collision/sweep.h"
#include "sim/hierarchy.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

Rect swept_bounds(const Shape& shape, Vec2 travel) {
    const Rect start = bounds(shape);
    return {start.min + Vec2{std::min(travel.x, 0.0), std::min(travel.y, 0.0)},
            start.max + Vec2{std::max(travel.x, 0.0), std::max(travel.y, 0.0)}};
}

/// Moves `coordinate`, one of the object's own, by `amount` or less. `axis` is what one unit of it is in the world.
bool move_along(World& world, Entity object, double& coordinate, Vec2 axis, double amount) {
    const Level level = world.get<Presence>(object).level;
    const double unit = length(axis);
    const double wanted = std::abs(amount) * unit;
    double free = wanted;
    if (wanted > 0 && std::isfinite(wanted)) {
        const Vec2 direction = axis / std::copysign(unit, amount);
        each_object(world, object, [&](Entity part) {
            if (!is_solid(world, part, level)) {
                return;
            }
            const Shape mover = shape_of(world, part);
            for (const Entity other : world.solids.near(world, swept_bounds(mover, direction * wanted))) {
                // Each is asked about the whole way, so that the answer does not depend on their order.
                if (is_solid(world, other, level) && !is_within(world, other, object)) {
                    free = std::min(free, free_distance(mover, direction, wanted, shape_of(world, other)));
                }
            }
        });
    }
    const bool blocked = free < wanted;
    coordinate += blocked ? std::copysign(free / unit, amount) : amount;
    return blocked;
}

} // namespace

std::span<const Entity> SolidIndex::near(const World& world, const Rect& area) {
    refresh(world);
    hits_.clear();
    index_.query(area, hits_);
    found_.clear();
    for (const std::uint32_t hit : hits_) {
        found_.push_back(colliders_[hit]);
    }
    return found_;
}

void SolidIndex::refresh(const World& world) {
    const auto file = [&](Entity object) {
        if (is_solid(world, object, world.get<Presence>(object).level)) {
            colliders_.resize(std::max<std::size_t>(colliders_.size(), object.index + 1));
            colliders_[object.index] = object;
            index_.insert(object.index, bounds(shape_of(world, object)));
        }
    };
    if (!built_) {
        built_ = true;
        index_.clear();
        world.entities.each<const Collider>([&](Entity object, const Collider&) { file(object); });
    } else {
        for (const Entity changed : changed_) {
            each_object(world, changed, file);
        }
    }
    changed_.clear();
}

Blocked move_with_solids(World& world, Entity object, Vec2 step) {
    const Affine space = parent_space(world, object);
    Position& position = world.get<Position>(object);
    const bool blocked_x = move_along(world, object, position.x, space.x_axis, step.x);
    const bool blocked_y = move_along(world, object, position.y, space.y_axis, step.y);
    world.get<Presence>(object).on_floor = blocked_y && step.y > 0;
    world.solids.note_change(object);
    return {blocked_x, blocked_y};
}

} // namespace pinwheel
