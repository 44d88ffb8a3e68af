// Levels of tiles and ready-made behaviours, written briefly.
#pragma once

#include "player/bodies/dropped.h"

#include <fmt/core.h>

namespace pinwheel {

/// 0 is a block, 1 and 2 slopes up and down, 3 one-way, 4 a coin, 5 solid lava, 6 a cliff that is too steep, and 7 a
/// slope drawn by an unsteady hand.
constexpr const char* level_tiles = R"({"tiles": [
    {"id": "1", "collision": "slope_up"}, {"id": "2", "collision": "slope_down"}, {"id": "3", "one_way": true},
    {"id": "4", "collision": "none", "tags": "coin", "props": {"worth": 5, "metal": "gold"}}, {"id": "5", "tags": "lava"},
    {"id": "6", "collision": "polygon", "points": "0,16 4,0 16,0 16,16"},
    {"id": "7", "collision": "polygon", "points": "0.4,14.7 16.4,0.6 15.6,15.6"}]})";

constexpr std::string_view trigger = R"("trigger": true)";

/// A sprite with a collider of 10 by 10, which is `NAME_box`, and a tag that is its name's first letter.
inline std::string thing(std::string_view name, Vec2 at, std::string_view collider = "") {
    return fmt::format(R"({{"id": "{0}", "type": "sprite", "pos": [{1}, {2}], "tags": ["{3}"],
        "props": {{"width": 10, "height": 10}}}},
        {{"id": "{0}_box", "parent": "{0}", "type": "collider", "props": {{"width": 10, "height": 10, {4}}}}},)",
                       name, at.x, at.y, name.front(), collider);
}

/// `OWNER_TYPE`.
inline std::string with(std::string_view owner, std::string_view type, std::string_view props = "") {
    return fmt::format(R"({{"id": "{0}_{1}", "parent": "{0}", "type": "{1}", "props": {{{2}}}}},)", owner, type, props);
}

/// With a tile map called `map`, of cells of 16, whose rows from 0 are given.
class TileLevel : public Dropped {
public:
    TileLevel(const std::vector<std::string>& rows, const std::string& objects, Files files = {})
        : Dropped(R"({"id": "map", "asset": "a.tilemap.json"},)" + objects, with_map(rows, std::move(files))) {}

    std::size_t count(std::string_view name) { return objects_called(world(), name).size(); }
    bool on_floor(std::string_view name) { return world().get<Presence>(find(name)).on_floor; }
    void press(std::string_view action, int ticks = 1) { tick(ticks, fmt::format(R"("press": "{}")", action)); }
    void release(std::string_view action, int ticks = 1) { tick(ticks, fmt::format(R"("release": "{}")", action)); }

private:
    static Files with_map(const std::vector<std::string>& rows, Files files) {
        std::string records;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            records += fmt::format(R"({{"id": "{}", "cells": "{}"}},)", row, rows[row]);
        }
        files["a.tileset.json"] = level_tiles;
        files["a.tilemap.json"] = R"({"tilesets": ["a.tileset.json"], "rows": [)" + records + "]}";
        return files;
    }
};

} // namespace pinwheel
