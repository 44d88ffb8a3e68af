// The tiles that a rule means by a name or tag: those that have the tag, and all of a map that is so called.
#pragma once

#include "sim/tiles/tile_maps.h"

namespace pinwheel {

class NamedTiles {
public:
    /// Good until a tile is set.
    NamedTiles(const World& world, Entity map, Symbol name_or_tag);

    /// False if the map cannot have any.
    bool may_exist() const;
    bool has(GridCell cell) const { return means(view_.at(cell)); }
    /// Any one of them.
    std::optional<GridCell> find() const;
    /// Those that a shape overlaps or rests against. A tile that has no shape counts with its whole cell.
    std::vector<GridCell> touched_by(const Shape& shape) const;
    /// In the world.
    Vec2 middle_of(GridCell cell) const { return place_.point(view_.shape().box_of(cell).center()); }

private:
    bool has_tag(const TileInfo& info) const;
    bool means(Tile tile) const { return tile && (means_all_ || has_tag(view_.info_of(tile))); }

    TileMapView view_;
    Affine place_;
    std::string tag_;
    bool means_all_;
};

} // namespace pinwheel
