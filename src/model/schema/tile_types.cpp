#include "model/schema/type_table.h"
#include "model/tiles/tile_set.h"

namespace pinwheel {
namespace {

constexpr double largest_tile = 8192;

Property pixels(const char* name, double preset, double least, std::string_view help) {
    return ranged(name, preset, least, largest_tile, help).whole_number();
}

} // namespace

std::vector<Type> tile_types() {
    using enum Kind;
    // clang-format off
    return {
        {.id = TypeId::tileset, .name = "tileset", .title = "Tile set", .help = "The tiles that maps are painted with.",
         .properties = {
            Property{"texture", asset, "", "A sheet of tiles, which count from 0 in reading order."}.of_type("texture"),
            pixels("tile_width", 16, 1, "In the sheet's pixels."),
            pixels("tile_height", 16, 1, "In the sheet's pixels."),
            pixels("margin", 0, 0, "The pixels at the sheet's left and top that belong to no tile."),
            pixels("spacing", 0, 0, "The pixels between two tiles."),
            pixels("offset_x", 0, -largest_tile, "Moves every tile to the right in its cell."),
            pixels("offset_y", 0, -largest_tile, "Moves every tile down in its cell."),
            choice("collision", {"box", "none"}, "The shape of the tiles that state none."),
        }, .sections = {Section::tiles}},
        {.id = TypeId::tilemap, .name = "tilemap", .title = "Tile map",
         .help = "One layer of tiles on a grid. Its position is the corner of the cell 0, 0.", .placeable = true, .settings = {
            Property{"tilesets", list, {}, "The tile sets that it is painted with."},
            pixels("cell_width", 16, 1, "In pixels."),
            pixels("cell_height", 16, 1, "In pixels."),
            choice("grid", {"square", "isometric", "staggered", "hexagonal"}, "How the cells lie."),
            choice("collision", {"tileset", "box", "none"}, "The shape of the tiles that state none, in this map."),
            choice("stagger", {"odd_rows", "even_rows", "odd_columns", "even_columns"},
                   "In a staggered or hexagonal grid, what is moved by half a cell.").quiet(),
            pixels("hex_side", 0, 0, "The length of a hexagon's two straight sides.").quiet(),
            choice("order", {"right_down", "right_up", "left_down", "left_up"},
                   "The order in which the tiles of a square grid are drawn.").quiet(),
        }, .properties = with_surface<TileMap>(with_common({
            stored(&TileMap::color, "color", color, "#ffffff", "A tint on all its tiles."),
            stored_blend(&TileMap::blend),
            stored(&TileMap::collides, "collides", boolean, true, "When off, it is only a picture."),
            stored(&TileMap::trigger, "trigger", boolean, false, "Reports touches, but blocks nothing."),
        })), .sections = {Section::rows}},
    };
    // clang-format on
}

std::span<const Property> tile_properties() {
    using enum Kind;
    // clang-format off
    static const std::vector<Property> table = {
        choice("collision", {"default", "none", "box", "slope_up", "slope_down", "top_half", "bottom_half", "polygon"},
               "Its shape. The default is the tile set's."),
        Property{"points", text, "", "For a polygon: x,y x,y from the tile's top left, with ; between several."}
            .in_form(polygons_form),
        Property{"one_way", boolean, false, "Blocks only what comes down on it from above."},
        Property{"tags", text, "", "Words that rules and logic know it by."},
        Property{"animation", text, "", "The tiles that it shows in turn, each with its seconds: 4:0.2 5:0.2."}
            .in_form(tile_animation_form),
        Property{"terrain", text, "", "Auto-tiling picks among the tiles that have the same word here."},
        Property{"joins", text, "", "The sides and corners at which that terrain goes on: n ne e se s sw w nw."}
            .in_form(joins_form),
        Property{"texture", asset, "", "A picture or frame of its own, in place of a part of the sheet."}
            .of_type("texture").quiet(),
        pixels("width", 0, 0, "Of that picture. With 0 it is the tile set's.").quiet(),
        pixels("height", 0, 0, "Of that picture. With 0 it is the tile set's.").quiet(),
    };
    // clang-format on
    return table;
}

} // namespace pinwheel
