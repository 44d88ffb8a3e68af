#include "sim/bodies/box2d/tile_ground.h"

#include "base/hash.h"
#include "sim/hierarchy.h"

namespace pinwheel::box2d {
namespace {

/// Of one map, at a time.
constexpr std::size_t max_tiles = 50'000;

std::uint64_t hash_of(const Shape& shape, const Surface& surface) {
    Hasher hasher;
    each_piece(shape, [&](const Convex& piece) {
        for (const Vec2 corner : piece.corners()) {
            hasher.add_number(shape.center.x + corner.x);
            hasher.add_number(shape.center.y + corner.y);
        }
    });
    hasher.add_number(surface.friction);
    hasher.add_number(surface.bounce);
    hasher.add_bits(std::uint64_t{surface.layers.own} << 32 | surface.layers.mask << 1 | (surface.one_way ? 1U : 0U));
    return hasher.value();
}

/// In pixels a second.
double speed_of(const b2Body& body) {
    return length(to_pixels(body.GetLinearVelocity()));
}

Rect grown(const Rect& area, double margin) {
    return {area.min - Vec2{margin, margin}, area.max + Vec2{margin, margin}};
}

} // namespace

void TileGround::lay(const World& world, Entity map, b2Body& body, const Affine& stretch, std::span<const Rect> areas) {
    const auto& values = world.get<TileMap>(map);
    const TileMapView view(world, map);
    const Affine place = world_transform(world, map);
    std::vector<PlacedTile> tiles;
    std::size_t wanted = 0;
    for (const Rect& area : values.collides && !values.trigger ? areas : std::span<const Rect>()) {
        tiles.clear();
        view.gather(view.cells_near(place, grown(area, speed_of(body) * tick_seconds)), tiles);
        if (wanted + tiles.size() > max_tiles) {
            b2Doubt();
            return;
        }
        for (const PlacedTile& placed : tiles) {
            const auto known = laid_.lower_bound({placed.cell, 0});
            // Another body's area may have held it.
            if (known != laid_.end() && known->first.first == placed.cell && known->second.seen == world.tick) {
                continue;
            }
            view.each_shape_of(stretch, placed, [&](const TileShape& tile) {
                const Surface surface = Surface::of(map, values, tile.info->one_way);
                const auto [entry, is_new] = laid_.try_emplace({tile.cell, hash_of(tile.shape, surface)});
                if (is_new) {
                    entry->second.fixtures = add_fixtures(body, tile.shape, surface);
                    for (const b2Fixture* fixture : entry->second.fixtures) {
                        wake_around(*fixture);
                    }
                }
                entry->second.seen = world.tick;
                ++wanted;
            });
        }
    }
    std::erase_if(laid_, [&](const auto& entry) {
        const bool is_spare = entry.second.seen != world.tick;
        for (b2Fixture* fixture : is_spare ? std::span(entry.second.fixtures) : std::span<b2Fixture* const>()) {
            body.DestroyFixture(fixture);
        }
        return is_spare;
    });
}

Rect reach_of(const b2Body& body) {
    // For what gravity and joints add within a step.
    constexpr double spare = 8;
    b2AABB box{body.GetPosition(), body.GetPosition()};
    for (const b2Fixture* fixture = body.GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext()) {
        box.Combine(fixture->GetAABB(0));
    }
    const Rect area{to_pixels(box.lowerBound), to_pixels(box.upperBound)};
    // A bounce can send it any way, and a hit gives it up to twice the speed of the other.
    double speed = speed_of(body);
    for (const b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next) {
        speed = std::max(speed, 2 * speed_of(*edge->other));
    }
    const double swing = bounded(std::abs(body.GetAngularVelocity()) * tick_seconds, 1) * length(area.size());
    return grown(area, spare + swing + bounded(speed, max_speed) * tick_seconds);
}

} // namespace pinwheel::box2d
