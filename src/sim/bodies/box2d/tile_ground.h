// The tiles of one map that Box2D knows of.
#pragma once

#include "sim/bodies/box2d/fixtures.h"
#include "sim/tiles/tile_maps.h"

namespace pinwheel::box2d {

/// Only tiles that a body could reach in the next step are fixtures, so a map costs the same whatever its size. They
/// are read anew each tick, so nothing that changes a map has to tell it. A copy is part of a checkpoint.
class TileGround {
public:
    /// `body` stands for the map, in whose space it has the place `stretch`. The `areas` are in the world.
    void lay(const World& world, Entity map, b2Body& body, const Affine& stretch, std::span<const Rect> areas);
    /// For when the body's fixtures have been destroyed.
    void forget() { laid_.clear(); }

    std::size_t size() const { return laid_.size(); }

private:
    struct Laid {
        std::vector<b2Fixture*> fixtures;
        /// The tick in which it was last wanted.
        std::int64_t seen = 0;
    };

    /// By cell, and by a hash of the shape and its surface.
    std::map<std::pair<GridCell, std::uint64_t>, Laid> laid_;
};

/// What a dynamic body can touch in the next step, in the world.
Rect reach_of(const b2Body& body);

} // namespace pinwheel::box2d
