#include "sim/collision/queries.h"

#include "sim/collision/colliders.h"
#include "sim/collision/sweep.h"
#include "sim/tiles/tile_maps.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

/// With no thickness, a ray would slip along the joint between two tiles.
constexpr double ray_half_width = 2 * contact_slack;

/// A long ray is followed piece by piece, so that it asks only about what is near it.
constexpr double ray_piece = 256;

class Ray {
public:
    Ray(World& world, Vec2 from, Vec2 direction, double distance, unsigned mask)
        : world_(world), from_(from), direction_(direction), mask_(mask), distance_(distance),
          tip_(box_shape({direction, {-direction.y, direction.x}, from}, Vec2{2, 2} * ray_half_width)) {}

    RayHit cast() {
        const std::vector<Entity> maps = colliding_maps(world_, world_.acting);
        for (int piece = 0; piece * ray_piece < distance_; ++piece) {
            const Vec2 step = direction_ * std::min(ray_piece, distance_ - piece * ray_piece);
            const Vec2 middle = from_ + direction_ * (piece * ray_piece) + step / 2;
            search(Rect::around(middle, {std::abs(step.x) + 1, std::abs(step.y) + 1}), maps);
        }
        if (!part_) {
            return {{}, from_ + direction_ * distance_, {}, distance_};
        }
        // The tip's own size is taken out of the answer.
        constexpr double fineness = 16384;
        const double distance = std::round(distance_ * fineness) / fineness;
        const Vec2 normal = normal_at(solid_, from_ + direction_ * distance_);
        return {body_of(world_, part_), from_ + direction_ * distance,
                dot(normal, direction_) < 0 ? normal : -direction_, distance};
    }

private:
    void search(const Rect& area, std::span<const Entity> maps) {
        for (const Entity other : world_.solids.near(world_, area)) {
            if (is_solid(world_, other, world_.acting) && (layers_of(world_.get<Collider>(other)).own & mask_) != 0) {
                meet(other, shape_of(world_, other), world_.get<Collider>(other).one_way);
            }
        }
        for (const Entity map : maps) {
            if (!world_.get<TileMap>(map).trigger && (layers_of(world_.get<TileMap>(map)).own & mask_) != 0) {
                TileMapView(world_, map).each_shape(area, [&](const TileShape& tile) {
                    meet(map, tile.shape, tile.info->one_way);
                });
            }
        }
    }

    void meet(Entity part, const Shape& solid, bool one_way) {
        if ((one_way && direction_.y <= 0) || overlaps(moved(tip_, direction_ * -(2 * ray_half_width)), solid)) {
            return;
        }
        const auto serial = [&](Entity object) { return world_.get<Identity>(object).serial; };
        const double free = free_distance(tip_, direction_, longest_ray, solid);
        if (free < distance_ || (part_ && free == distance_ && serial(part) < serial(part_))) {
            distance_ = free;
            part_ = part;
            solid_ = solid;
        }
    }

    World& world_;
    Vec2 from_;
    Vec2 direction_;
    unsigned mask_;
    double distance_;
    Shape tip_;
    Entity part_;
    Shape solid_;
};

} // namespace

std::vector<Entity> objects_in(World& world, const Shape& area, unsigned mask) {
    std::vector<Entity> found;
    if (!std::isfinite(area.center.x + area.center.y + extent(area).x + extent(area).y)) {
        return found;
    }
    const bool is_point = extent(area) == Vec2();
    const auto meets = [&](const Shape& shape) {
        return is_point ? contains(shape, area.center) : overlaps(area, shape);
    };
    const auto offer = [&](Entity part) {
        const auto& presence = world.get<Presence>(part);
        if (presence.active && presence.level == world.acting &&
            (layers_of(world.get<Collider>(part)).own & mask) != 0 && meets(shape_of(world, part))) {
            found.push_back(body_of(world, part));
        }
    };
    for (const Entity solid : world.solids.near(world, bounds(area))) {
        if (is_solid(world, solid, world.acting)) {
            offer(solid);
        }
    }
    world.entities.each<const Collider>([&](Entity part, const Collider& collider) {
        if (collider.trigger) {
            offer(part);
        }
    });
    for (const Entity map : colliding_maps(world, world.acting)) {
        bool any = false;
        if ((layers_of(world.get<TileMap>(map)).own & mask) != 0) {
            TileMapView(world, map).each_shape(bounds(area), [&](const TileShape& tile) {
                any = any || meets(tile.shape);
            });
        }
        if (any) {
            found.push_back(map);
        }
    }
    std::ranges::sort(found, {}, [&](Entity object) { return world.get<Identity>(object).serial; });
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

RayHit cast_ray(World& world, Vec2 from, Vec2 to, unsigned mask) {
    const double distance = length(to - from);
    if (distance == 0 || !std::isfinite(distance)) {
        return {{}, from};
    }
    return Ray(world, from, (to - from) / distance, std::min(distance, longest_ray), mask).cast();
}

} // namespace pinwheel
