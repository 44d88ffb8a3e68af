#include "editor/tiles/tile_actions.h"

#include "editor/actions/holder_edit.h"
#include "editor/tiles/tile_shapes.h"
#include "model/edit/object_edits.h"
#include "model/edit/overrides.h"
#include "model/schema/compounds.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// The palette's, or any of the project's. A project with none gets one of plain blocks.
const Asset& tile_set_for(Transaction& transaction, const TileTools& tools) {
    const Project& project = transaction.project();
    if (const Asset* shown = project.find(tools.palette, TypeId::tileset)) {
        return *shown;
    }
    for (const auto& [path, asset] : project.assets) {
        if (asset.is(TypeId::tileset)) {
            return asset;
        }
    }
    const std::string path = project.unused_path("blocks", "tileset.json");
    transaction.put_asset(make_asset(path));
    return *project.find(path);
}

/// The stamp with its sets counted as the map counts them.
Result<TileStamp> adopted(Transaction& transaction, const Asset& map, TileStamp stamp) {
    // A blank map keeps no tile set that it does not use.
    const bool is_blank = map.records(Section::rows).empty();
    Json sets = is_blank ? Json::array() : map.value("tilesets");
    for (Tile& tile : stamp.tiles) {
        if (!tile) {
            continue;
        }
        const Asset* set = tile.set() < std::ssize(stamp.sets)
                               ? transaction.project().find(stamp.sets[tile.set()], TypeId::tileset)
                               : nullptr;
        if (set == nullptr) {
            return Problem{"Choose a tile to paint with, in the inspector."};
        }
        const auto index = std::ranges::find(sets.items(), Json(set->path), untagged) - sets.items().begin();
        if (index >= Tile::max_sets) {
            return Problem{"This map has as many tile sets as it can. Paint on a new layer."};
        }
        if (index == std::ssize(sets.items())) {
            sets.push(set->path);
        }
        tile = Tile(tile.number(), static_cast<int>(index), tile.flips());
    }
    if (sets != map.value("tilesets") && !sets.items().empty()) {
        transaction.set({map.path}, {"tilesets"}, sets);
    }
    return stamp;
}

void set_tile_value(Transaction& transaction, const Asset& set, int number, const Property& property,
                    const Json& value) {
    const Address address{set.path, Section::tiles, std::to_string(number)};
    const Records& tiles = set.records(Section::tiles);
    const Json* record = tiles.find(address.id);
    if (value != property.default_value()) {
        if (record == nullptr) {
            const auto after =
                std::ranges::find_if(tiles, [&](const Json& other) { return tile_number(id_of(other)) > number; });
            transaction.insert(set.path, Section::tiles, Json::object({{"id", address.id}}),
                               std::string(after != tiles.end() ? id_of(*after) : ""));
        }
        transaction.set(address, {property.name}, value);
    } else if (record != nullptr) {
        transaction.erase(address, {property.name});
        if (record->members().size() == 1) {
            transaction.remove(address);
        }
    }
}

} // namespace

Entity selected_tile_map(const ShownWorld& shown, const Selection& selection) {
    const Entity object =
        selection.of == Selection::Of::objects && selection.ids.size() == 1 ? shown.find(selection.ids[0]) : Entity();
    return shown.world().entities.has<TileMap>(object) ? object : Entity();
}

void add_tile_map(Session& session, TileTools& tools) {
    const auto add = [&session, &tools](Transaction& transaction, const ShownWorld& shown, const Asset& holder) {
        const std::optional<ShownObject> below = shown.object(selected_tile_map(shown, session.selection()));
        Asset map = make_asset(transaction.project().unused_path("tiles", "tilemap.json"));
        Json record = Json::object({{"asset", map.path}});
        std::string before;
        if (below && below->has_record() && below->placed.asset != nullptr) {
            for (const Property& setting : map.type->settings) {
                map.fields.set(setting.name, below->placed.asset->value(setting.name));
            }
            for (const std::string_view key : {"parent", "pos", "rot", "scale"}) {
                if (const Json* value = below->placed.record->find(key)) {
                    record.set(key, *value);
                }
            }
            before = holder.records(Section::objects).after(below->id);
        } else {
            const Asset& set = tile_set_for(transaction, tools);
            map.fields.set("tilesets", Json::array({set.path}));
            map.fields.set("cell_width", set.value("tile_width"));
            map.fields.set("cell_height", set.value("tile_height"));
            // Behind what is there already.
            before = holder.records(Section::objects).empty() ? "" : id_of(*holder.records(Section::objects).begin());
        }
        transaction.put_asset(map);
        const std::string id = add_object(transaction, holder, map.name(), std::move(record));
        transaction.move({holder.path, Section::objects, id}, before);
        session.select({Selection::Of::objects, holder.path, {id}});
        tools.tool = TileTool::brush;
        return Status();
    };
    session.edit("Add tile map", in_open_holder(session, add));
}

void add_tile_set(Session& session, TileTools& tools, std::string picture) {
    session.edit("New tile set", [&tools, picture = std::move(picture)](Transaction& transaction) {
        if (const Asset* sheet = transaction.project().find(picture)) {
            Asset set = make_asset(transaction.project().unused_path(sheet->stem(), "tileset.json"));
            set.fields.set("props", Json::object({{"texture", picture}}));
            tools = {TileTool::brush, {{set.path}}, tools.auto_tiles, set.path};
            transaction.put_asset(std::move(set));
        }
        return Status();
    });
}

void paint_cells(Session& session, std::string map, std::vector<GridCell> cells, GridCell anchor,
                 std::optional<TileStamp> stamp, bool auto_tiles) {
    const char* label = stamp ? "Paint tiles" : "Erase tiles";
    session.gesture(label,
                    [=, &session, path = std::move(map), cells = std::move(cells),
                     stamp = std::move(stamp)](Transaction& transaction) -> Status {
                        const Asset* asset = transaction.project().find(path, TypeId::tilemap);
                        if (asset == nullptr) {
                            return Problem{"the tile map is gone", path};
                        }
                        const Result<TileStamp> own =
                            stamp ? adopted(transaction, *asset, *stamp) : TileStamp{.tiles = {Tile()}};
                        if (!own) {
                            return own.problem();
                        }
                        std::vector<PlacedTile> tiles;
                        for (const GridCell cell : cells) {
                            if (const Tile tile = own->at(cell - anchor); tile || !stamp) {
                                tiles.push_back({cell, tile});
                            }
                        }
                        if (auto_tiles && own->tiles.size() == 1) {
                            fit_terrains(session.stage().world().tiles->find(transaction.project(), path), tiles);
                        }
                        paint_tiles(transaction, *asset, std::move(tiles));
                        return {};
                    });
}

void edit_tile_values(Session& session, const FieldEdit& field, std::string set, std::vector<int> numbers,
                      const Property& property) {
    const auto store = [path = std::move(set), numbers = std::move(numbers), &property](Transaction& transaction,
                                                                                        const Json& value) {
        if (const Asset* asset = transaction.project().find(path, TypeId::tileset)) {
            for (const int number : numbers) {
                set_tile_value(transaction, *asset, number, property, value);
            }
        }
        return Status();
    };
    session.follow(field, "Change " + property.name, store);
}

void make_terrain(Session& session, std::string set, std::vector<std::pair<int, unsigned>> tiles) {
    session.edit("Make terrain", [path = std::move(set), tiles = std::move(tiles)](Transaction& transaction) {
        if (const Asset* asset = transaction.project().find(path, TypeId::tileset)) {
            const std::string name = "terrain" + std::to_string(tiles.front().first);
            for (const auto& [number, joins] : tiles) {
                set_tile_value(transaction, *asset, number, *find_property(tile_properties(), "terrain"), name);
                set_tile_value(transaction, *asset, number, *find_property(tile_properties(), "joins"),
                               joins_text(joins));
            }
        }
        return Status();
    });
}

} // namespace pinwheel
