#include "base/text.h"
#include "logic/api/table.h"
#include "sim/hierarchy.h"
#include "sim/tiles/paths.h"
#include "sim/tiles/tile_maps.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pinwheel::api {
namespace {

/// Rounded down. What is out of reach stays so.
GridCell cell_of(double column, double row) {
    const auto index = [](double number) {
        return static_cast<int>(std::floor(kept_within(number, -max_grid_reach - 1, max_grid_reach + 1)));
    };
    return {index(column), index(row)};
}

/// Fails unless the object is a tile map.
std::optional<TileMapView> require_map(Call& call, Entity map) {
    return call.require_type(map, TypeId::tilemap) ? std::optional(TileMapView(call.world, map)) : std::nullopt;
}

/// What the tile set says of the tile in a cell under `props`.
const Json& custom_value(const Call& call, const TileMapView& view, GridCell cell, Symbol name) {
    static const Json nothing;
    const Tile tile = view.at(cell);
    const Asset* set = call.world.project->find(view.set_of(tile).path);
    const Json* record = set != nullptr ? set->records(Section::tiles).find(std::to_string(tile.number())) : nullptr;
    return record != nullptr ? (*record)["props"][call.text(name)] : nothing;
}

void put_tile(Call& call, Entity map, GridCell cell, double number, double set, unsigned flips) {
    const std::optional<TileMapView> view = require_map(call, map);
    if (!view) {
        return;
    }
    if (number < 0) {
        call.require(set_tile(call.world, map, cell, Tile()));
    } else if (std::isnan(number) || number > Tile::max_number) {
        call.error = fmt::format("there is no tile {}", number_text(number));
    } else if (set >= 0 && set < static_cast<double>(view->sets().size())) {
        call.require(set_tile(call.world, map, cell, Tile(static_cast<int>(number), static_cast<int>(set), flips)));
    } else {
        call.error = fmt::format("there is no tile set {} in a map that has {}; the first is 0", number_text(set),
                                 view->sets().size());
    }
}

void add_cells(Table& table) {
    const Property column = number("column");
    const Property row = number("row");
    table.value("get_tile", "Get tile", "The tile in a cell of a tile map: -1 if it is empty.")
        .bound_as("object:tile")
        .takes({object(), column, row})
        .gives({number("tile"), number("set"), boolean("solid")})
        .calls(Reach::still, [](Call& call, Entity map, double x, double y) {
            const std::optional<TileMapView> view = require_map(call, map);
            const Tile tile = view ? view->at(cell_of(x, y)) : Tile();
            return std::tuple(static_cast<double>(tile.number()), static_cast<double>(tile.set()),
                              view && tile && view->info_of(tile).has_shape());
        });

    table.action("set_tile", "Set tile", "Puts a tile into a cell of a tile map. -1 empties it.")
        .bound_as("object:set_tile")
        .takes({object(), column, row, number("tile"),
                number("set", 0, "Which of the map's tile sets, from 0.").optional(), boolean("flip_x").optional(),
                boolean("flip_y").optional()})
        .calls(Reach::ordered,
               [](Call& call, Entity map, double x, double y, double tile, double set, bool flip_x, bool flip_y) {
                   put_tile(call, map, cell_of(x, y), tile, set, (flip_x ? 1U : 0U) | (flip_y ? 2U : 0U));
               });

    table.value("tile_has_tag", "Tile has tag", "Whether the tile in a cell has a tag.")
        .bound_as("object:tile_has_tag")
        .takes({object(), column, row, text("tag")})
        .gives({boolean("result")})
        .calls(Reach::still, [](Call& call, Entity map, double x, double y, Symbol tag) {
            const std::optional<TileMapView> view = require_map(call, map);
            return view && std::ranges::count(view->info_of(view->at(cell_of(x, y))).tags, call.text(tag)) > 0;
        });

    table
        .value("tile_property", "Tile property",
               "One of the `props` of the tile in a cell, as a text and as a number. Yes is 1.")
        .bound_as("object:tile_text", {"text"}, "One of the `props` of the tile in a cell; empty if it has none.")
        .bound_as("object:tile_value", {"number"}, "The same as a number. Yes is 1.")
        .takes({object(), column, row, text("name")})
        .gives({text("text"), number("number")})
        .calls(Reach::still, [](Call& call, Entity map, double x, double y, Symbol name) {
            const std::optional<TileMapView> view = require_map(call, map);
            const Json value = view ? custom_value(call, *view, cell_of(x, y), name) : Json();
            const std::string words = value.is_number()    ? number_text(value.number())
                                      : value.is_boolean() ? (value.boolean() ? "true" : "false")
                                                           : std::string(value.text());
            return std::tuple(call.make_text(words), value.number(value.boolean() ? 1 : 0));
        });
}

Symbol list_of_points(Call& call, std::span<const Vec2> points) {
    Packer point;
    for (const auto [x, y] : points) {
        point.add_field("x", {Kind::number, x});
        point.add_field("y", {Kind::number, y});
        call.packer.add({Kind::structure, 0, point.finish()});
    }
    return call.make_list();
}

} // namespace

void add_tiles(Table& table) {
    table.begin(Category::tiles);
    add_cells(table);

    table.value("cell_at", "Cell at", "The cell of a tile map that a place of the world lies in.")
        .bound_as("object:cell_at")
        .takes({object(), number("x"), number("y")})
        .gives({number("column"), number("row")})
        .calls(Reach::places, [](Call& call, Entity map, double x, double y) {
            const std::optional<TileMapView> view = require_map(call, map);
            const GridCell cell =
                view ? view->shape().cell_at(world_transform(call.world, map).inverse().point({x, y})) : GridCell();
            return std::tuple<double, double>(cell.column, cell.row);
        });

    table.value("cell_position", "Cell position", "Where the middle of a tile map's cell is in the world.")
        .bound_as("object:cell_position")
        .takes({object(), number("column"), number("row")})
        .gives({number("x"), number("y")})
        .calls(Reach::places, [](Call& call, Entity map, double column, double row) {
            const std::optional<TileMapView> view = require_map(call, map);
            const Vec2 middle =
                view ? world_transform(call.world, map).point(view->shape().box_of(cell_of(column, row)).center())
                     : Vec2();
            return std::tuple(middle.x, middle.y);
        });

    table.value("map_extent", "Map extent", "The cells between which all of a tile map's tiles lie.")
        .bound_as("object:extent")
        .takes({object()})
        .gives({number("first_column"), number("first_row"), number("last_column"), number("last_row")})
        .calls(Reach::still, [](Call& call, Entity map) {
            const std::optional<TileMapView> view = require_map(call, map);
            const auto [first, last] = view ? view->extent() : CellRange();
            return std::tuple<double, double, double, double>(first.column, first.row, last.column, last.row);
        });

    table
        .action("find_path", "Find path",
                "The shortest way around solid tiles, as a list of places with x and y. It is empty if there is none.")
        .takes({number("x"), number("y"), number("to_x"), number("to_y"), boolean("diagonal", true).optional()})
        .gives({list("path")})
        .calls(Reach::ordered, [](Call& call, double x, double y, double to_x, double to_y, bool diagonal) {
            const FoundPath path = find_path(call.world, call.world.acting, {x, y}, {to_x, to_y}, diagonal);
            call.cost += std::int64_t{20} * path.cells;
            return path.points ? list_of_points(call, *path.points) : Symbol::empty;
        });
}

} // namespace pinwheel::api
