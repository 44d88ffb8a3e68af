#include "sim/ready/named_tiles.h"

#include "sim/hierarchy.h"
#include "sim/ready/acting.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// A little more than the gap at which a rigid body rests.
constexpr double reach = 0.6;

bool rests_against(const Shape& shape, const Shape& tile) {
    return std::ranges::any_of(std::array<Vec2, 4>{{{reach, 0}, {-reach, 0}, {0, reach}, {0, -reach}}},
                               [&](Vec2 nudge) { return overlaps(moved(shape, nudge), tile); });
}

} // namespace

NamedTiles::NamedTiles(const World& world, Entity map, Symbol name_or_tag)
    : view_(world, map), place_(world_transform(world, map)), tag_(world.symbols.text(name_or_tag)),
      means_all_(is_called(world, map, name_or_tag)) {}

bool NamedTiles::has_tag(const TileInfo& info) const {
    return std::ranges::find(info.tags, tag_) != info.tags.end();
}

bool NamedTiles::may_exist() const {
    return means_all_ || std::ranges::any_of(view_.sets(), [&](const TileSet& set) {
               return std::ranges::any_of(set.tiles, [&](const auto& entry) { return has_tag(entry.second); });
           });
}

std::optional<GridCell> NamedTiles::find() const {
    const CellRange all = may_exist() ? view_.extent() : CellRange();
    std::vector<PlacedTile> tiles;
    for (int row = all.first.row; row <= all.last.row; row += TileChunk::side) {
        tiles.clear();
        view_.gather({{all.first.column, row}, {all.last.column, row + TileChunk::side - 1}}, tiles);
        const auto found = std::ranges::find_if(tiles, [&](const PlacedTile& placed) { return means(placed.tile); });
        if (found != tiles.end()) {
            return found->cell;
        }
    }
    return std::nullopt;
}

std::vector<GridCell> NamedTiles::touched_by(const Shape& shape) const {
    const Rect area = Rect::around(shape.center, (extent(shape) + Vec2{reach, reach}) * 2);
    std::vector<PlacedTile> near;
    view_.gather(view_.cells_near(place_, area), near);
    std::vector<GridCell> touched;
    for (const PlacedTile& placed : near) {
        if (!means(placed.tile)) {
            continue;
        }
        const Rect box = view_.shape().box_of(placed.cell);
        bool touches = !view_.info_of(placed.tile).has_shape() &&
                       overlaps(shape, box_shape(place_ * Affine{.origin = box.center()}, box.size()));
        view_.each_shape_of(place_, placed,
                            [&](const TileShape& tile) { touches = touches || rests_against(shape, tile.shape); });
        if (touches) {
            touched.push_back(placed.cell);
        }
    }
    return touched;
}

} // namespace pinwheel
