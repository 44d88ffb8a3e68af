// Where the cells of a tile map lie in the map's own space, and where a tile lies in its cell.
#pragma once

#include "model/tiles/tile.h"
#include "model/tiles/tile_set.h"

namespace pinwheel {

/// Both ends belong to it.
struct CellRange {
    GridCell first{0, 0};
    GridCell last{-1, -1};

    bool operator==(const CellRange&) const = default;
    static CellRange between(GridCell a, GridCell b);

    bool empty() const { return last.column < first.column || last.row < first.row; }
    bool contains(GridCell cell) const {
        return cell.column >= first.column && cell.column <= last.column && cell.row >= first.row &&
               cell.row <= last.row;
    }
    CellRange joined(const CellRange& other) const;
    CellRange within(const CellRange& other) const;
};

enum class GridKind : std::uint8_t { square, isometric, staggered, hexagonal };

/// The box of the cell 0, 0 has its top left at the origin. In an isometric grid, its top corner lies there instead.
class GridShape {
public:
    GridShape() = default;
    explicit GridShape(const Asset& map);

    GridKind kind() const { return kind_; }
    Vec2 cell_size() const { return size_; }

    /// The upright box around a cell.
    Rect box_of(GridCell cell) const;
    /// Clockwise: a square, a diamond or a hexagon.
    std::vector<Vec2> outline_of(GridCell cell) const;
    GridCell cell_at(Vec2 point) const;
    /// At least the cells whose boxes touch `area`.
    CellRange cells_over(const Rect& area) const;

    /// The cells that share a side with it. With `corners`, those that share only a corner follow.
    std::vector<GridCell> neighbours_of(GridCell cell, bool corners) const;

    /// Takes a point of a tile's picture, counted from its middle, into the map. Tiles stand on their cell's bottom
    /// left.
    Affine place_of(GridCell cell, Tile tile, Vec2 picture_size, Vec2 offset) const;

    /// Tiles are drawn by rising key.
    std::pair<int, int> drawing_key(GridCell cell) const;

private:
    bool is_shifted(int index) const { return (index % 2 != 0) != shifts_even_; }
    /// In a staggered or hexagonal grid: from one cell to the next along each axis.
    Vec2 pitch() const;

    GridKind kind_ = GridKind::square;
    Vec2 size_{16, 16};
    double side_ = 0;
    bool shifts_columns_ = false;
    bool shifts_even_ = false;
    bool draws_left_ = false;
    bool draws_up_ = false;
};

} // namespace pinwheel
