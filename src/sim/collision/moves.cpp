#include "sim/collision/moves.h"

#include "base/trig.h"
#include "sim/collision/colliders.h"
#include "sim/collision/sweep.h"
#include "sim/hierarchy.h"
#include "sim/tiles/tile_maps.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// How deep a floor that has risen may have come into what stands on it, in pixels.
constexpr double floor_give = 3;

/// A walker steps over an edge as high as this. Shapes that are drawn by hand never meet exactly.
constexpr double highest_lip = 3;

Rect swept_bounds(const Shape& shape, Vec2 travel) {
    const Rect start = bounds(shape);
    return {start.min + Vec2{std::min(travel.x, 0.0), std::min(travel.y, 0.0)},
            start.max + Vec2{std::max(travel.x, 0.0), std::max(travel.y, 0.0)}};
}

bool stops_from_above(const Shape& mover, Vec2 direction, const Shape& solid) {
    return direction.y > std::abs(direction.x) && !overlaps(moved(mover, {0, -floor_give}), solid);
}

/// How a move along one axis ended.
struct Stop {
    /// With the move's sign.
    double gone = 0;
    /// The mover's collider, and what stopped it.
    std::pair<Entity, Entity> press{};
    bool is_sunk = false;

    explicit operator bool() const { return static_cast<bool>(press.second); }
};

class Mover {
public:
    Mover(World& world, Entity object)
        : world_(world), object_(object), position_(world.get<Position>(object)), space_(parent_space(world, object)),
          level_(world.get<Presence>(object).level), maps_(colliding_maps(world, level_)) {}

    Stop along_x(double amount) { return move_along(position_.x, space_.x_axis, amount); }
    Stop along_y(double amount) { return move_along(position_.y, space_.y_axis, amount); }

    /// Up, across and down again. Where that leads onto nothing gentle enough, it stays where it was.
    std::optional<Stop> climb(double amount, double gradient, double lip) {
        const Position start = position_;
        const Stop up = along_y(-std::abs(amount) * gradient - lip);
        const Stop across = along_x(amount);
        const Stop down = along_y(-up.gone);
        const bool got_on = !across || (down.gone > contact_slack && std::abs(across.gone) > contact_slack);
        if (got_on && (!down || downhill(gradient) == 0)) {
            return across;
        }
        position_ = start;
        return std::nullopt;
    }

    /// For one that stands on something: the side to which that falls away too steeply, or 0.
    double downhill(double gradient) {
        constexpr double probe = 0.01;
        const Position start = position_;
        for (const double side : {-1.0, 1.0}) {
            const bool is_free = !along_x(side * probe) && !along_y(probe * gradient * 1.01);
            position_ = start;
            if (is_free) {
                return side;
            }
        }
        return 0;
    }

    /// Goes down to a floor that is this near, or not at all.
    Stop settle(double reach) {
        const Position start = position_;
        const Stop down = along_y(reach);
        position_ = down ? position_ : start;
        return down;
    }

private:
    /// Moves `coordinate`, one of the object's own, by `amount` or less. `axis` is what one unit of it is in the world.
    Stop move_along(double& coordinate, Vec2 axis, double amount) {
        const double unit = length(axis);
        const double wanted = std::abs(amount) * unit;
        Stop stop{wanted};
        if (wanted > 0 && std::isfinite(wanted)) {
            each_object(world_, object_, [&](Entity part) {
                if (is_solid(world_, part, level_)) {
                    sweep(part, axis / std::copysign(unit, amount), wanted, stop);
                }
            });
        }
        stop.gone = stop ? std::copysign(stop.gone / unit, amount) : amount;
        coordinate += stop.gone;
        return stop;
    }

    void sweep(Entity part, Vec2 direction, double wanted, Stop& stop) const {
        const Shape mover = shape_of(world_, part);
        const CollisionLayers layers = layers_of(world_.get<Collider>(part));
        const Rect area = swept_bounds(mover, direction * wanted);
        const auto serial = [&](Entity object) { return world_.get<Identity>(object).serial; };
        // Each is asked about the whole way, and the oldest wins a tie, so the answer does not depend on their order.
        const auto meet = [&](Entity other, const Shape& solid, bool one_way) {
            if (one_way && !stops_from_above(mover, direction, solid)) {
                return;
            }
            const double free = free_distance(mover, direction, wanted, solid);
            if (free < stop.gone || (stop && free == stop.gone && serial(other) < serial(stop.press.second))) {
                stop = {free, {part, other}, free == 0 && overlaps(mover, solid)};
            }
        };
        for (const Entity other : world_.solids.near(world_, area)) {
            if (is_solid(world_, other, level_) && !is_within(world_, other, object_) &&
                layers.meets(layers_of(world_.get<Collider>(other)))) {
                meet(other, shape_of(world_, other), world_.get<Collider>(other).one_way);
            }
        }
        for (const Entity other : maps_) {
            const TileMap& map = world_.get<TileMap>(other);
            if (!map.trigger && layers.meets(layers_of(map)) && !is_within(world_, other, object_)) {
                TileMapView(world_, other).each_shape(area, [&](const TileShape& tile) {
                    meet(other, tile.shape, tile.info->one_way);
                });
            }
        }
    }

    World& world_;
    Entity object_;
    Position& position_;
    Affine space_;
    Level level_;
    std::vector<Entity> maps_;
};

/// The first half of a walk. It climbs a stride at a time, or a long step would hop over a wall.
Stop advance(Mover& mover, double amount, double gradient, double lip) {
    constexpr double longest_stride = 4;
    constexpr int most_strides = 256;
    Stop stop = mover.along_x(amount);
    for (int strides = 0; stop && gradient > 0 && strides < most_strides; ++strides) {
        amount -= stop.gone;
        const double stride = std::clamp(amount, -longest_stride, longest_stride);
        if (const std::optional<Stop> climbed = mover.climb(stride, gradient, lip); !climbed || *climbed) {
            return climbed.value_or(stop);
        }
        amount -= stride;
        stop = mover.along_x(amount);
    }
    return stop;
}

/// The second half of a walk that does not rise.
Stop descend(Mover& mover, double amount, double gradient, double hug) {
    Stop down = mover.along_y(amount);
    if (!down && hug > 0) {
        down = mover.settle(hug);
    }
    if (down.is_sunk) {
        const double lifted = -mover.along_y(-floor_give).gone;
        mover.along_y(lifted);
    }
    if (const double side = down ? mover.downhill(gradient) : 0; side != 0) {
        const double rest = std::max(amount - down.gone, 0.0);
        mover.along_x(side * rest / std::max(gradient, 1.0));
        return mover.along_y(rest);
    }
    return down;
}

} // namespace

Blocked move_with_solids(World& world, Entity object, Vec2 step) {
    Mover mover(world, object);
    const Stop x = mover.along_x(step.x);
    const Stop y = mover.along_y(step.y);
    const Entity floor = step.y > 0 ? y.press.second : Entity();
    world.get<Presence>(object).on_floor = static_cast<bool>(floor);
    world.solids.note_change(object);
    return {static_cast<bool>(x), static_cast<bool>(y), floor};
}

Blocked walk(World& world, Entity object, Vec2 step, double max_slope) {
    const Vec2 slant = trig::direction(max_slope);
    const double gradient = slant.y / slant.x;
    bool& on_floor = world.get<Presence>(object).on_floor;

    Mover mover(world, object);
    const double lip = on_floor && step.x != 0 ? highest_lip : 0;
    const Stop x = advance(mover, step.x, gradient, lip);
    const Stop y = gradient > 0 && step.y >= 0
                       ? descend(mover, step.y, gradient, on_floor ? std::abs(step.x) * gradient + lip : 0)
                       : mover.along_y(step.y);
    for (const Stop& stop : {x, y}) {
        if (stop) {
            world.presses.push_back(stop.press);
        }
    }
    const Entity floor = step.y >= 0 ? y.press.second : Entity();
    on_floor = static_cast<bool>(floor);
    world.solids.note_change(object);
    return {static_cast<bool>(x), static_cast<bool>(y), floor};
}

} // namespace pinwheel
