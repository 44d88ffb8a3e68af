#include "editor/tiles/tile_tools.h"

namespace pinwheel {
namespace {

/// `source(column, row)` says where each tile comes from, and `change` what becomes of its flips.
template <typename Source, typename Change>
TileStamp rearranged(const TileStamp& old, int columns, Source source, Change change) {
    TileStamp stamp{old.sets, columns, old.tiles};
    for (int index = 0; Tile & tile : stamp.tiles) {
        const Tile from = old.at(source(index % columns, index / columns));
        tile = from ? Tile(from.number(), from.set(), change(from.flips())) : Tile();
        ++index;
    }
    return stamp;
}

} // namespace

Tile TileStamp::at(GridCell cell) const {
    const auto wrapped = [](int index, int count) { return (index % count + count) % count; };
    return tiles[wrapped(cell.row, rows()) * columns + wrapped(cell.column, columns)];
}

TileStamp TileStamp::mirrored() const {
    return rearranged(
        *this, columns, [](int column, int row) { return GridCell{-1 - column, row}; },
        [](unsigned flips) { return flips ^ Tile::flip_x; });
}

TileStamp TileStamp::flipped() const {
    return rearranged(
        *this, columns, [](int column, int row) { return GridCell{column, -1 - row}; },
        [](unsigned flips) { return flips ^ Tile::flip_y; });
}

TileStamp TileStamp::turned() const {
    const auto change = [](unsigned flips) {
        return ((flips & Tile::flip_y) != 0 ? 0U : unsigned{Tile::flip_x}) |
               ((flips & Tile::flip_x) != 0 ? unsigned{Tile::flip_y} : 0U) |
               ((flips ^ Tile::swap) & (Tile::swap | Tile::turn));
    };
    return rearranged(*this, rows(), [](int column, int row) { return GridCell{row, -1 - column}; }, change);
}

} // namespace pinwheel
