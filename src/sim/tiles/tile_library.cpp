#include "sim/tiles/tile_library.h"

#include <algorithm>

namespace pinwheel {
namespace {

CutPolygon cut_around(Vec2 middle, std::vector<Vec2> corners) {
    for (Vec2& corner : corners) {
        corner = corner - middle;
    }
    return CutPolygon(corners);
}

LoadedTileSet load_for(const Asset& map, Asset set) {
    if (const Json& shape = map.value("collision"); shape.text() != "tileset") {
        Json props = set.fields["props"].is_object() ? set.fields["props"] : Json::object();
        props.set("collision", shape);
        set.fields.set("props", std::move(props));
    }
    return LoadedTileSet(set);
}

void follow(LoadedTileMap& map, const Project& project, const Asset& asset) {
    map.shape = GridShape(asset);
    map.grid.follow(asset);
    map.cell = cut_around(map.shape.box_of({}).center(), map.shape.outline_of({}));
    map.sets.clear();
    map.overhang = 0;
    const double narrowest = std::min(map.shape.cell_size().x, map.shape.cell_size().y);
    // A hexagon's tile can be turned so that its diagonal lies flat.
    const double turned = map.shape.kind() == GridKind::hexagonal ? 1.5 : 1;
    for (const std::string_view path : tile_set_paths(asset)) {
        const Asset* found = project.find(path, TypeId::tileset);
        const LoadedTileSet& set = map.sets.emplace_back(found != nullptr ? load_for(asset, *found) : LoadedTileSet());
        map.overhang = std::max(map.overhang, std::max(set.longest * turned - narrowest, 0.0) +
                                                  std::max(std::abs(set.offset.x), std::abs(set.offset.y)));
    }
}

} // namespace

LoadedTileSet::LoadedTileSet(const Asset& asset) : TileSet(asset), longest(std::max(plain.size.x, plain.size.y)) {
    for (const auto& [number, tile] : tiles) {
        longest = std::max({longest, tile.size.x, tile.size.y});
        for (const std::vector<Vec2>& corners : tile.polygons) {
            const Rect box = shapes[number].emplace_back(cut_around(tile.size / 2, corners)).box;
            longest = std::max(longest, 2 * std::max({-box.min.x, -box.min.y, box.max.x, box.max.y}));
        }
    }
}

const LoadedTileMap& TileLibrary::find(const Project& project, std::string_view path) {
    const auto known = maps_.find(path);
    Entry& entry = known != maps_.end() ? known->second : maps_[std::string(path)];
    if (entry.project != &project || entry.revision != project.revision) {
        entry.project = &project;
        entry.revision = project.revision;
        if (const Asset* asset = project.find(path, TypeId::tilemap)) {
            follow(entry.map, project, *asset);
        } else {
            entry.map = {};
        }
    }
    return entry.map;
}

void TileLibrary::doubt() {
    for (auto& [path, entry] : maps_) {
        entry.project = nullptr;
    }
}

} // namespace pinwheel
