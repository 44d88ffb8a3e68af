// The tile maps of a world. Each shows its asset's tiles, under those that logic has written into it.
#pragma once

#include "sim/collision/shape.h"
#include "sim/tiles/tile_library.h"
#include "sim/world.h"

#include <bitset>
#include <functional>

namespace pinwheel {

/// Copies share the chunks that neither has written to since.
class TileChanges {
public:
    struct Chunk : TileChunk {
        std::bitset<std::size_t{side} * side> is_written;
    };

    void set(GridCell cell, Tile tile);

    const std::map<GridCell, std::shared_ptr<Chunk>>& chunks() const { return chunks_; }
    const CellRange& extent() const { return extent_; }
    /// Of what is written, in whatever order that was done.
    std::uint64_t hash() const { return hash_; }

private:
    std::map<GridCell, std::shared_ptr<Chunk>> chunks_;
    CellRange extent_;
    std::uint64_t hash_ = 0;
};

struct TileShape {
    /// In the world.
    Shape shape;
    GridCell cell;
    const TileInfo* info;
};

/// Reads one tile map. It is good until a tile is set, or the project changes.
class TileMapView {
public:
    /// `map` must be a tile map.
    TileMapView(const World& world, Entity map);

    const GridShape& shape() const { return loaded_->shape; }
    std::span<const LoadedTileSet> sets() const { return loaded_->sets; }
    /// One with no tiles, if the map lacks that set.
    const LoadedTileSet& set_of(Tile tile) const;
    const TileInfo& info_of(Tile tile) const { return set_of(tile).info(tile.number()); }
    /// Whether no tile can reach into another's cell.
    bool is_tidy() const { return loaded_->overhang == 0 && shape().kind() == GridKind::square; }

    Tile at(GridCell cell) const;
    /// Holds every tile.
    CellRange extent() const;
    /// Around all its cells, in its own space; nothing if it has none.
    std::optional<Rect> box() const;
    /// At least the cells whose tiles reach into `area`, which is in a space where the map has that `place`.
    CellRange cells_near(const Affine& place, const Rect& area) const;

    /// Adds those that are not empty, chunk by chunk.
    void gather(const CellRange& range, std::vector<PlacedTile>& tiles) const;
    /// Visits at least the collision shapes that touch `area` of the world.
    void each_shape(const Rect& area, const std::function<void(const TileShape&)>& visit) const;
    /// Visits those of one tile.
    void each_shape_of(const Affine& place, const PlacedTile& placed,
                       const std::function<void(const TileShape&)>& visit) const;

private:
    const World* world_;
    Entity map_;
    const LoadedTileMap* loaded_;
    const TileChanges* changes_ = nullptr;
};

/// Fails beyond the grid's reach, and when logic has written too many cells.
Status set_tile(World& world, Entity map, GridCell cell, Tile tile);

/// The active tile maps of that scene that collide, in order of their creation.
std::vector<Entity> colliding_maps(const World& world, Level level);

} // namespace pinwheel
