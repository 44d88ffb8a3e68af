#include "editor/tiles/tile_shapes.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <unordered_map>
#include <unordered_set>

namespace pinwheel {
namespace {

/// In the order of `join_names`.
constexpr std::array<GridCell, 8> around = {{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
constexpr unsigned side_joins = 0b01010101;

std::int64_t key_of(GridCell cell) {
    return std::int64_t{cell.column} * 4 * max_grid_reach + cell.row;
}

/// A corner counts only between two sides that do.
template <typename Belongs>
unsigned joins_at(GridCell cell, Belongs belongs) {
    unsigned joins = 0;
    for (std::size_t way = 0; way < around.size(); ++way) {
        joins |= belongs(cell + around[way]) ? 1U << way : 0;
    }
    const auto eight = static_cast<std::uint8_t>(joins);
    return joins & (side_joins | (std::rotl(eight, 1) & std::rotr(eight, 1)));
}

/// The one that is there stays unless another fits better, so that variants last.
Tile best_fit(const TileSet& set, Tile current, unsigned wanted) {
    const std::string& terrain = set.info(current.number()).terrain;
    const auto misfit = [&](const TileInfo& info) {
        const unsigned wrong = info.joins ^ wanted;
        return 5 * std::popcount(wrong & side_joins) + std::popcount(wrong & ~side_joins);
    };
    Tile best(current.number(), current.set());
    for (const auto& [number, info] : set.tiles) {
        if (info.terrain == terrain && misfit(info) < misfit(set.info(best.number()))) {
            best = Tile(number, current.set());
        }
    }
    return best;
}

} // namespace

std::vector<GridCell> cells_along(GridCell from, GridCell to) {
    const GridCell way = to - from;
    const int steps = std::max(std::abs(way.column), std::abs(way.row));
    const auto part = [&](int whole, int step) { return static_cast<int>(std::lround(1.0 * whole * step / steps)); };
    std::vector<GridCell> cells;
    for (int step = 1; step <= steps; ++step) {
        cells.push_back(from + GridCell{part(way.column, step), part(way.row, step)});
    }
    return cells;
}

std::vector<GridCell> cells_in(const CellRange& range) {
    const GridCell size = range.last - range.first + GridCell{1, 1};
    std::vector<GridCell> cells;
    if (1.0 * size.column * size.row <= max_stroke_cells) {
        for (int row = range.first.row; row <= range.last.row; ++row) {
            for (int column = range.first.column; column <= range.last.column; ++column) {
                cells.push_back({column, row});
            }
        }
    }
    return cells;
}

std::vector<GridCell> cells_flooded(const LoadedTileMap& map, GridCell start, const CellRange& seen) {
    const CellRange room = map.grid.extent().contains(start) ? map.grid.extent() : seen;
    const Tile wanted = map.grid.at(start);
    std::vector<GridCell> cells{start};
    std::unordered_set<std::int64_t> known{key_of(start)};
    for (std::size_t next = 0; next < cells.size(); ++next) {
        for (const GridCell beside : map.shape.neighbours_of(cells[next], false)) {
            if (room.contains(beside) && map.grid.at(beside) == wanted && known.insert(key_of(beside)).second) {
                cells.push_back(beside);
            }
        }
        if (cells.size() > max_stroke_cells) {
            return {};
        }
    }
    return cells;
}

void fit_terrains(const LoadedTileMap& map, std::vector<PlacedTile>& painted) {
    const auto has_terrain = [](const TileSet& set) {
        return std::ranges::any_of(set.tiles, [](const auto& entry) { return !entry.second.terrain.empty(); });
    };
    if (map.shape.kind() > GridKind::isometric || std::ranges::none_of(map.sets, has_terrain)) {
        return;
    }
    std::unordered_map<std::int64_t, Tile> fresh;
    for (const auto& [cell, tile] : painted) {
        fresh[key_of(cell)] = tile;
    }
    const auto tile_at = [&](GridCell cell) {
        const auto found = fresh.find(key_of(cell));
        return found != fresh.end() ? found->second : map.grid.at(cell);
    };
    const auto terrain_of = [&](Tile tile) {
        const bool is_known = tile && tile.set() < std::ssize(map.sets);
        return std::pair(tile.set(),
                         is_known ? std::string_view(map.sets[tile.set()].info(tile.number()).terrain) : "");
    };

    std::unordered_set<std::int64_t> done;
    const auto fit = [&](GridCell cell) {
        const Tile tile = tile_at(cell);
        if (const auto terrain = terrain_of(tile); !terrain.second.empty() && done.insert(key_of(cell)).second) {
            const unsigned wanted =
                joins_at(cell, [&](GridCell other) { return terrain_of(tile_at(other)) == terrain; });
            painted.push_back({cell, best_fit(map.sets[tile.set()], tile, wanted)});
        }
    };
    // Of a copy, since fitting adds to the list.
    for (const auto& stroke : std::vector(painted)) {
        fit(stroke.cell);
        for (const GridCell step : around) {
            fit(stroke.cell + step);
        }
    }
}

unsigned joins_in_block(GridCell cell, const CellRange& block) {
    return joins_at(cell, [&](GridCell other) { return block.contains(other); });
}

} // namespace pinwheel
