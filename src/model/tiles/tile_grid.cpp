#include "model/tiles/tile_grid.h"

#include "model/check.h"
#include "model/check_values.h"
#include "model/schema/compounds.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace pinwheel {
namespace {

constexpr std::size_t max_chunks = max_map_cells / TileChunk().tiles.size();

bool is_index(double number) {
    return std::abs(number) <= max_grid_reach && number == std::floor(number);
}

/// Nothing unless both its id and its `x` are in order.
std::optional<GridCell> start_of(const Json& row) {
    const double index = parse_number(id_of(row)).value_or(0.5);
    const double column = row["x"].is_null() ? 0 : row["x"].number(0.5);
    if (!is_index(index) || !is_index(column) || id_of(row) != std::to_string(static_cast<int>(index))) {
        return std::nullopt;
    }
    return GridCell{static_cast<int>(column), static_cast<int>(index)};
}

std::vector<TileRun> runs_of(const Json* row) {
    const std::optional<GridCell> start = row != nullptr ? start_of(*row) : std::nullopt;
    if (!start) {
        return {};
    }
    Result<std::vector<TileRun>> runs = read_tile_row((*row)["cells"].text(), start->column);
    return runs ? std::move(*runs) : std::vector<TileRun>();
}

/// `tiles` are of one row, from left to right.
std::vector<TileRun> painted_over(const std::vector<TileRun>& old, std::span<const PlacedTile> tiles) {
    std::vector<TileRun> runs;
    auto next = old.begin();
    int done = -max_grid_reach;
    const auto keep_up_to = [&](int end) {
        for (; next != old.end(); ++next) {
            const int from = std::max(next->column, done);
            if (const int to = std::min(next->column + next->count, end); to > from) {
                runs.push_back({from, to - from, next->tile});
            }
            if (next->column + next->count > end) {
                return;
            }
        }
    };
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        const auto& [cell, tile] = tiles[index];
        keep_up_to(cell.column);
        if (tile && (index + 1 == tiles.size() || tiles[index + 1].cell != cell)) {
            runs.push_back({cell.column, 1, tile});
        }
        done = cell.column + 1;
    }
    keep_up_to(max_grid_reach + 1);
    return runs;
}

/// Calls `put(index, record)` for each row that has any of the tiles, from the top. An empty row has no record.
template <typename Put>
void each_painted_row(const Asset& map, std::vector<PlacedTile> tiles, Put put) {
    std::erase_if(tiles,
                  [](const PlacedTile& placed) { return !is_index(placed.cell.column) || !is_index(placed.cell.row); });
    std::ranges::stable_sort(tiles, {},
                             [](const PlacedTile& placed) { return std::pair(placed.cell.row, placed.cell.column); });
    for (auto first = tiles.begin(); first != tiles.end();) {
        const int row = first->cell.row;
        const auto end =
            std::find_if(first, tiles.end(), [&](const PlacedTile& placed) { return placed.cell.row != row; });
        const std::string id = std::to_string(row);
        const std::vector<TileRun> runs = painted_over(runs_of(map.records(Section::rows).find(id)), {first, end});
        put(row,
            runs.empty() ? Json() : Json::object({{"id", id}, {"x", runs[0].column}, {"cells", tile_row_text(runs)}}));
        first = end;
    }
}

/// The id of the first row below that one.
std::string row_after(const Asset& map, int index) {
    const Records& rows = map.records(Section::rows);
    if (const std::string above = std::to_string(index - 1); rows.find(above) != nullptr) {
        return std::string(rows.after(above));
    }
    const auto below = std::ranges::find_if(rows, [&](const Json& row) { return parse_number(id_of(row)) > index; });
    return std::string(below == rows.end() ? "" : id_of(*below));
}

} // namespace

void TileGrid::follow(const Asset& map) {
    for (auto& [index, row] : rows_) {
        row.is_current = false;
    }
    std::vector<int> changed;
    for (const Json& record : map.records(Section::rows)) {
        const std::optional<GridCell> start = start_of(record);
        if (!start) {
            continue;
        }
        const auto [entry, is_new] = rows_.try_emplace(start->row);
        Row& row = entry->second;
        if (is_new || row.first_column != start->column || row.cells != record["cells"].text()) {
            clear(row);
            row = {start->column, std::string(record["cells"].text())};
            changed.push_back(start->row);
        }
        row.is_current = true;
    }
    std::erase_if(rows_, [&](const auto& entry) {
        if (!entry.second.is_current) {
            clear(entry.second);
        }
        return !entry.second.is_current;
    });
    for (const int index : changed) {
        fill(index, rows_[index]);
    }
    extent_ = {};
    for (const auto& [index, row] : rows_) {
        extent_ = extent_.joined(row.extent);
    }
}

Tile TileGrid::at(GridCell cell) const {
    const auto chunk = chunks_.find(TileChunk::key_of(cell));
    return chunk == chunks_.end() ? Tile() : chunk->second.tiles[TileChunk::index_of(cell)];
}

void TileGrid::clear(const Row& row) {
    if (row.extent.empty()) {
        return;
    }
    std::vector<GridCell> keys;
    each_chunk_in(chunks_, {TileChunk::key_of(row.extent.first), TileChunk::key_of(row.extent.last)},
                  [&](GridCell key, const TileChunk&) { keys.push_back(key); });
    for (const GridCell key : keys) {
        auto& tiles = chunks_[key].tiles;
        std::fill_n(&tiles[TileChunk::index_of({0, row.extent.first.row})], TileChunk::side, Tile());
        if (tiles == TileChunk().tiles) {
            chunks_.erase(key);
        }
    }
}

void TileGrid::fill(int index, Row& row) {
    const Result<std::vector<TileRun>> runs = read_tile_row(row.cells, row.first_column);
    if (!runs || runs->empty()) {
        return;
    }
    row.extent = {{runs->front().column, index}, {runs->back().column + runs->back().count - 1, index}};
    auto chunk = chunks_.end();
    for (const TileRun& run : *runs) {
        for (GridCell cell{run.column, index}; cell.column < run.column + run.count; ++cell.column) {
            if (const GridCell key = TileChunk::key_of(cell); chunk == chunks_.end() || chunk->first != key) {
                if (chunks_.size() >= max_chunks && !chunks_.contains(key)) {
                    return;
                }
                chunk = chunks_.try_emplace(key).first;
            }
            chunk->second.tiles[TileChunk::index_of(cell)] = run.tile;
        }
    }
}

std::vector<std::string_view> tile_set_paths(const Asset& map) {
    return names_of(map.value("tilesets").items(), [](const Json& path) { return untagged(path).text(); });
}

void paint_tiles(Transaction& transaction, const Asset& map, std::vector<PlacedTile> tiles) {
    each_painted_row(map, std::move(tiles), [&](int index, Json record) {
        const Address address{map.path, Section::rows, std::to_string(index)};
        const Json* old = map.records(Section::rows).find(address.id);
        if (old == nullptr && !record.is_null()) {
            transaction.insert(map.path, Section::rows, std::move(record), row_after(map, index));
        } else if (old != nullptr && record.is_null()) {
            transaction.remove(address);
        } else if (old != nullptr) {
            if (record["x"].number() != (*old)["x"].number()) {
                transaction.set(address, {"x"}, record["x"]);
            }
            transaction.set(address, {"cells"}, record["cells"]);
        }
    });
}

void fill_tile_map(Asset& map, std::vector<PlacedTile> tiles) {
    each_painted_row(map, std::move(tiles), [&](int, Json record) {
        if (!record.is_null()) {
            map.records(Section::rows).insert(std::move(record));
        }
    });
}

void check_tile_map(const Project& project, const Asset& asset, Problems& problems) {
    const auto complain = [&](const Json& where, std::string message) {
        if (!message.empty()) {
            problems.push_back({std::move(message), asset.path, where.line()});
        }
    };
    const std::vector<std::string_view> sets = tile_set_paths(asset);
    for (const std::string_view path : sets) {
        complain(asset.fields["tilesets"], reference_objection(project, path, type_info(TypeId::tileset).name));
    }
    std::set<GridCell> chunks;
    for (const Json& row : asset.records(Section::rows)) {
        warn_of_unknown_keys(row, {"id", "x", "cells"}, "key", asset.path, problems);
        const std::optional<GridCell> start = start_of(row);
        if (!start || !row["cells"].is_text()) {
            complain(row,
                     fmt::format(R"(a row is {{"id": "3", "x": 0, "cells": "0 1 . 1"}}, with whole numbers within {})",
                                 max_grid_reach));
            continue;
        }
        const Result<std::vector<TileRun>> runs = read_tile_row(row["cells"].text(), start->column);
        if (!runs) {
            complain(row, runs.problem().message);
            continue;
        }
        int last_set = -1;
        std::optional<GridCell> last_key;
        for (const TileRun& run : *runs) {
            last_set = std::max(last_set, run.tile.set());
            const GridCell end = TileChunk::key_of({run.column + run.count - 1, start->row});
            for (GridCell key = TileChunk::key_of({run.column, start->row}); key <= end; ++key.column) {
                if (std::exchange(last_key, key) != key && chunks.insert(key).second && chunks.size() > max_chunks) {
                    complain(row, fmt::format("a tile map may fill {} cells at most", max_map_cells));
                    return;
                }
            }
        }
        if (last_set >= static_cast<int>(sets.size())) {
            complain(row, fmt::format(R"(this row uses the tile set {}, counted from 0, but "tilesets" has {})",
                                      last_set, sets.size()));
        }
    }
}

} // namespace pinwheel
