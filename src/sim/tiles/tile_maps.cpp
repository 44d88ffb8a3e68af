#include "sim/tiles/tile_maps.h"

#include "base/hash.h"
#include "sim/hierarchy.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

/// To be written to without a checkpoint seeing it.
template <typename T>
T& unshared(std::shared_ptr<T>& held) {
    if (held.use_count() != 1) {
        held = held ? std::make_shared<T>(*held) : std::make_shared<T>();
    }
    return *held;
}

std::uint64_t hash_of(GridCell cell, Tile tile) {
    Hasher hasher;
    hasher.add_number(cell.column);
    hasher.add_number(cell.row);
    hasher.add_bits(tile.bits());
    return hasher.value();
}

void gather_chunk(GridCell key, const CellRange& range, const TileChunk* base, const TileChanges::Chunk* written,
                  std::vector<PlacedTile>& tiles) {
    const auto [first, last] = TileChunk::cells_of(key).within(range);
    for (int row = first.row; row <= last.row; ++row) {
        for (int column = first.column; column <= last.column; ++column) {
            const std::size_t index = TileChunk::index_of({column, row});
            const TileChunk* chunk = written != nullptr && written->is_written[index] ? written : base;
            if (chunk != nullptr && chunk->tiles[index]) {
                tiles.push_back({{column, row}, chunk->tiles[index]});
            }
        }
    }
}

} // namespace

void TileChanges::set(GridCell cell, Tile tile) {
    Chunk& chunk = unshared(chunks_[TileChunk::key_of(cell)]);
    const std::size_t index = TileChunk::index_of(cell);
    hash_ += hash_of(cell, tile) - (chunk.is_written[index] ? hash_of(cell, chunk.tiles[index]) : 0);
    chunk.tiles[index] = tile;
    chunk.is_written[index] = true;
    extent_ = tile ? extent_.joined({cell, cell}) : extent_;
}

TileMapView::TileMapView(const World& world, Entity map)
    : world_(&world), map_(map),
      loaded_(&world.tiles->find(*world.project, world.symbols.text(world.get<Identity>(map).asset))) {
    if (const auto found = world.tile_changes.find(world.get<Identity>(map).serial);
        found != world.tile_changes.end()) {
        changes_ = found->second.get();
    }
}

const LoadedTileSet& TileMapView::set_of(Tile tile) const {
    static const LoadedTileSet none;
    const auto index = static_cast<std::size_t>(tile.set());
    return tile && index < sets().size() ? sets()[index] : none;
}

Tile TileMapView::at(GridCell cell) const {
    if (changes_ != nullptr) {
        const auto chunk = changes_->chunks().find(TileChunk::key_of(cell));
        if (chunk != changes_->chunks().end() && chunk->second->is_written[TileChunk::index_of(cell)]) {
            return chunk->second->tiles[TileChunk::index_of(cell)];
        }
    }
    return loaded_->grid.at(cell);
}

CellRange TileMapView::extent() const {
    return loaded_->grid.extent().joined(changes_ != nullptr ? changes_->extent() : CellRange());
}

std::optional<Rect> TileMapView::box() const {
    const CellRange all = extent();
    if (all.empty()) {
        return std::nullopt;
    }
    // In a staggered grid, the second row or column can reach farther than the first.
    Rect box = shape().box_of(all.first);
    for (const int column : {all.first.column, std::min(all.first.column + 1, all.last.column), all.last.column}) {
        for (const int row : {all.first.row, std::min(all.first.row + 1, all.last.row), all.last.row}) {
            const Rect cell = shape().box_of({column, row});
            box = {{std::min(box.min.x, cell.min.x), std::min(box.min.y, cell.min.y)},
                   {std::max(box.max.x, cell.max.x), std::max(box.max.y, cell.max.y)}};
        }
    }
    return box;
}

CellRange TileMapView::cells_near(const Affine& place, const Rect& area) const {
    const Rect local = bounds(box_shape(place.inverse() * Affine{.origin = area.center()}, area.size()));
    const Vec2 margin = Vec2{1, 1} * (loaded_->overhang + contact_slack);
    return shape().cells_over({local.min - margin, local.max + margin});
}

void TileMapView::gather(const CellRange& range, std::vector<PlacedTile>& tiles) const {
    if (range.empty()) {
        return;
    }
    const CellRange keys{TileChunk::key_of(range.first), TileChunk::key_of(range.last)};
    const auto& base = loaded_->grid.chunks();
    each_chunk_in(base, keys, [&](GridCell key, const TileChunk& chunk) {
        if (changes_ == nullptr || !changes_->chunks().contains(key)) {
            gather_chunk(key, range, &chunk, nullptr, tiles);
        }
    });
    if (changes_ != nullptr) {
        each_chunk_in(changes_->chunks(), keys, [&](GridCell key, const std::shared_ptr<TileChanges::Chunk>& written) {
            const auto under = base.find(key);
            gather_chunk(key, range, under != base.end() ? &under->second : nullptr, written.get(), tiles);
        });
    }
}

void TileMapView::each_shape(const Rect& area, const std::function<void(const TileShape&)>& visit) const {
    const Affine place = world_transform(*world_, map_);
    std::vector<PlacedTile> tiles;
    gather(cells_near(place, area), tiles);
    for (const PlacedTile& placed : tiles) {
        each_shape_of(place, placed, visit);
    }
}

void TileMapView::each_shape_of(const Affine& place, const PlacedTile& placed,
                                const std::function<void(const TileShape&)>& visit) const {
    const auto [cell, tile] = placed;
    const LoadedTileSet& set = set_of(tile);
    const TileInfo& info = set.info(tile.number());
    if (info.is_box && shape().kind() != GridKind::square) {
        visit({polygon_shape(place * Affine{.origin = shape().box_of(cell).center()}, loaded_->cell), cell, &info});
    } else if (info.is_box) {
        visit({box_shape(place * shape().place_of(cell, tile, info.size, set.offset), info.size), cell, &info});
    } else if (info.has_shape()) {
        for (const CutPolygon& polygon : set.shapes.find(tile.number())->second) {
            visit({polygon_shape(place * shape().place_of(cell, tile, info.size, set.offset), polygon), cell, &info});
        }
    }
}

Status set_tile(World& world, Entity map, GridCell cell, Tile tile) {
    if (std::abs(cell.column) > max_grid_reach || std::abs(cell.row) > max_grid_reach) {
        return Problem{fmt::format("columns and rows lie within {} of 0", max_grid_reach)};
    }
    if (TileMapView(world, map).at(cell) == tile) {
        return {};
    }
    TileChanges& changes = unshared(world.tile_changes[world.get<Identity>(map).serial]);
    if (!changes.chunks().contains(TileChunk::key_of(cell))) {
        std::size_t cells = 0;
        for (const auto& [serial, other] : world.tile_changes) {
            cells += other->chunks().size() * TileChunk::side * TileChunk::side;
        }
        if (cells >= max_map_cells) {
            return Problem{fmt::format("logic may fill {} cells of tile maps at most", max_map_cells)};
        }
    }
    changes.set(cell, tile);
    return {};
}

std::vector<Entity> colliding_maps(const World& world, Level level) {
    std::vector<Entity> maps;
    world.entities.each<const TileMap, const Presence>(
        [&](Entity object, const TileMap& map, const Presence& presence) {
            if (map.collides && presence.active && presence.level == level) {
                maps.push_back(object);
            }
        });
    std::ranges::sort(maps, {}, [&](Entity map) { return world.get<Identity>(map).serial; });
    return maps;
}

} // namespace pinwheel
