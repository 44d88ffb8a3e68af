// What one cell of a tile map holds, and how a file spells a row of them.
#pragma once

#include "base/result.h"

#include <compare>
#include <cstdint>
#include <span>

namespace pinwheel {

struct GridCell {
    int column = 0;
    int row = 0;

    auto operator<=>(const GridCell&) const = default;
    constexpr GridCell operator+(GridCell other) const { return {column + other.column, row + other.row}; }
    constexpr GridCell operator-(GridCell other) const { return {column - other.column, row - other.row}; }
};

/// Columns and rows lie within this of 0.
constexpr int max_grid_reach = 1'000'000;
/// How many cells a map may fill, counted in whole chunks.
constexpr std::size_t max_map_cells = std::size_t{1} << 24;

class Tile {
public:
    /// As a file spells them: h, v, d, r. `swap` mirrors along the diagonal, before the first two do. In a hexagonal
    /// grid it turns by 60° instead, and `turn` by 120°, after them.
    enum Flip : std::uint8_t { flip_x = 1, flip_y = 2, swap = 4, turn = 8 };
    static constexpr int max_number = (1 << 20) - 2;
    static constexpr int max_sets = 255;

    /// An empty cell.
    constexpr Tile() = default;
    /// `set` counts the map's tile sets from 0.
    constexpr explicit Tile(int number, int set = 0, unsigned flips = 0)
        : bits_(static_cast<std::uint32_t>(number + 1) | static_cast<std::uint32_t>(set) << 20U | flips << 28U) {}

    constexpr explicit operator bool() const { return bits_ != 0; }
    constexpr bool operator==(const Tile&) const = default;

    /// -1 in an empty cell.
    constexpr int number() const { return static_cast<int>(bits_ & 0xfffffU) - 1; }
    constexpr int set() const { return static_cast<int>(bits_ >> 20U & 0xffU); }
    constexpr unsigned flips() const { return bits_ >> 28U; }
    constexpr std::uint32_t bits() const { return bits_; }

private:
    std::uint32_t bits_ = 0;
};

/// Equal tiles, from `column` on.
struct TileRun {
    int column;
    int count;
    Tile tile;
};

/// A row is words such as `. 12 12h 1:3 40*7`: an empty cell, tile 12, the same mirrored, tile 3 of the second tile
/// set, and tile 7 forty times. Returns the runs that are not empty, from left to right.
Result<std::vector<TileRun>> read_tile_row(std::string_view cells, int first_column);

/// `runs` are from left to right and not empty. The text begins at the first one's column.
std::string tile_row_text(std::span<const TileRun> runs);

} // namespace pinwheel
