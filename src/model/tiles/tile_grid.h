// The cells of a tile map. A file has them a row a line, as `{"id": "3", "x": -4, "cells": "0 1 1 . 7h"}` with the
// row's number for an id. In memory they lie in square chunks, so that work follows the area that is asked about.
#pragma once

#include "model/edit/history.h"
#include "model/tiles/grid_shape.h"

#include <array>

namespace pinwheel {

struct TileChunk {
    static constexpr int side = 16;

    std::array<Tile, std::size_t{side} * side> tiles{};

    /// Chunks are counted as cells are, from the one that begins at 0, 0.
    static constexpr GridCell key_of(GridCell cell) { return {cell.column >> 4, cell.row >> 4}; }
    static constexpr std::size_t index_of(GridCell cell) {
        return (cell.row & (side - 1)) * side + (cell.column & (side - 1));
    }
    static constexpr CellRange cells_of(GridCell key) {
        return {{key.column * side, key.row * side}, {key.column * side + side - 1, key.row * side + side - 1}};
    }
};

/// Calls `visit(key, value)` for the entries of a map by chunks that lie in `keys`, however large and empty that is.
template <typename Chunks, typename Visit>
void each_chunk_in(const Chunks& chunks, const CellRange& keys, Visit visit) {
    auto entry = keys.empty() ? chunks.end() : chunks.lower_bound(keys.first);
    while (entry != chunks.end() && entry->first.column <= keys.last.column) {
        const GridCell key = entry->first;
        if (keys.contains(key)) {
            visit(key, entry->second);
            ++entry;
        } else {
            entry = chunks.lower_bound({key.column + (key.row > keys.last.row ? 1 : 0), keys.first.row});
        }
    }
}

class TileGrid {
public:
    /// Takes up what the asset holds now. Only the rows that have changed are read; a malformed one is empty.
    void follow(const Asset& map);

    Tile at(GridCell cell) const;
    const std::map<GridCell, TileChunk>& chunks() const { return chunks_; }
    /// The least that holds every tile.
    const CellRange& extent() const { return extent_; }

private:
    struct Row {
        int first_column;
        std::string cells;
        CellRange extent{};
        bool is_current = true;
    };

    void clear(const Row& row);
    void fill(int index, Row& row);

    std::map<int, Row> rows_;
    std::map<GridCell, TileChunk> chunks_;
    CellRange extent_;
};

/// The paths in a map's `tilesets`.
std::vector<std::string_view> tile_set_paths(const Asset& map);

struct PlacedTile {
    GridCell cell;
    Tile tile;
};

/// Of several for one cell, the last counts. An empty tile erases.
void paint_tiles(Transaction& transaction, const Asset& map, std::vector<PlacedTile> tiles);
/// The same for an asset that is no part of a project yet, and has no rows.
void fill_tile_map(Asset& map, std::vector<PlacedTile> tiles);

void check_tile_map(const Project& project, const Asset& asset, Problems& problems);

} // namespace pinwheel
