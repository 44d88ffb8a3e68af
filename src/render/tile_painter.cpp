#include "render/tile_painter.h"

#include <algorithm>

namespace pinwheel {

Picture tile_picture(PictureLibrary& pictures, const Project& project, const TileSet& set, int number) {
    if (const std::string& own = set.info(number).texture; !own.empty()) {
        return pictures.find(project, own);
    }
    const Picture sheet = pictures.find(project, set.texture);
    const std::optional<PixelRect> part = set.source_of(number, sheet.source.size());
    return part
               ? Picture{sheet.texture, {sheet.source.x + part->x, sheet.source.y + part->y, part->width, part->height}}
               : Picture();
}

bool TilePainter::add(DrawList& list, PictureLibrary& pictures, const World& world, Entity map, const Affine& place,
                      double seconds) {
    const TileMapView view(world, map);
    const GridShape& shape = view.shape();
    tiles_.clear();
    view.gather(view.cells_near(place, list.view().world), tiles_);
    if (!view.is_tidy()) {
        std::ranges::sort(tiles_, {}, [&](const PlacedTile& placed) { return shape.drawing_key(placed.cell); });
    }

    const TileMap& look = world.get<TileMap>(map);
    const Affine pixels = list.to_pixels(place);
    bool is_animated = false;
    stamps_.clear();
    list.set_blend(look.blend);
    for (const auto& [cell, tile] : tiles_) {
        const auto [entry, is_new] = stamps_.try_emplace(Tile(tile.number(), tile.set()).bits());
        Stamp& stamp = entry->second;
        if (is_new) {
            const TileSet& set = view.set_of(tile);
            const int shown = set.shown_at(tile.number(), seconds);
            stamp = {tile_picture(pictures, *world.project, set, shown),
                     set.path.empty() ? shape.cell_size() : set.info(shown).size, set.offset};
            is_animated = is_animated || set.info(tile.number()).animation.size() > 1;
        }
        // Corners are exact in the map's space, so two tiles that share one put it on the very same point.
        const Affine local = shape.place_of(cell, tile, stamp.size, stamp.offset);
        const auto corner = [&](double x, double y) {
            return pixels.point(local.point({x * stamp.size.x, y * stamp.size.y}));
        };
        list.add_corners({corner(-0.5, -0.5), corner(0.5, -0.5), corner(-0.5, 0.5), corner(0.5, 0.5)},
                         stamp.picture.paint(look.color));
    }
    return is_animated;
}

} // namespace pinwheel
