#include "importer/tiled/wang_sets.h"

#include "model/tiles/tile.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

constexpr unsigned sides = 0x55;
constexpr unsigned corners = 0xaa;

struct WangTile {
    int number;
    /// Counted from 1; 0 is none.
    int color = 0;
    unsigned joins = 0;
    std::set<int> others{};
};

/// The eight colours, clockwise from above; nothing if they are malformed.
std::optional<std::vector<int>> colors_in(const Json& wang_id, std::size_t color_count) {
    Json::Array values(wang_id.items().begin(), wang_id.items().end());
    std::ranges::copy(words_of(wang_id.text(), ", "), std::back_inserter(values));
    std::vector<int> colors;
    for (const Json& value : values) {
        const double color = number_in(value).value_or(-1);
        if (color < 0 || color > static_cast<double>(color_count)) {
            return std::nullopt;
        }
        colors.push_back(static_cast<int>(color));
    }
    return colors.size() == 8 ? std::optional(colors) : std::nullopt;
}

/// `places` are the sides and corners that the set has colours at.
WangTile wang_tile(int number, const std::vector<int>& colors, unsigned places) {
    WangTile tile{number, std::ranges::max(colors)};
    for (unsigned place = 0; place < 8; ++place) {
        if ((places >> place & 1U) == 0) {
            continue;
        }
        if (colors[place] != tile.color) {
            tile.others.insert(colors[place]);
        } else if (places == corners) {
            // What covers a corner goes on across both sides that meet there.
            tile.joins |= 1U << (place - 1) | 1U << place | 1U << ((place + 1) % 8);
        } else {
            tile.joins |= 1U << place;
        }
    }
    return tile;
}

/// For each colour, the one that it most often lies on.
std::map<int, int> grounds_of(const std::vector<WangTile>& tiles) {
    std::map<int, std::map<int, int>> counts;
    for (const WangTile& tile : tiles) {
        if (tile.others.size() == 1) {
            ++counts[tile.color][*tile.others.begin()];
        }
    }
    std::map<int, int> grounds;
    for (const auto& [color, by_ground] : counts) {
        grounds[color] = std::ranges::max_element(by_ground, {}, &std::map<int, int>::value_type::second)->first;
    }
    return grounds;
}

void read_wang_set(const Element& set, bool is_alone, std::map<int, TerrainPlace>& places) {
    set.warn_of_others("name class type tile colors wangtiles", "a terrain set");
    const std::vector<Element> colors = set.list("colors");
    const std::string type = set.text("type");
    std::vector<WangTile> tiles;
    std::size_t unfit = 0;
    for (const Element& tile : set.list("wangtiles")) {
        const std::optional<std::vector<int>> own = colors_in(tile.json()["wangid"], colors.size());
        if (!own) {
            ++unfit;
        } else if (std::ranges::max(*own) > 0) {
            tiles.push_back(wang_tile(tile.whole("tileid", 0, Tile::max_number), *own,
                                      type == "corner" ? corners
                                      : type == "edge" ? sides
                                                       : corners | sides));
        }
    }
    std::map<int, int> grounds = grounds_of(tiles);
    for (const WangTile& tile : tiles) {
        std::string name = colors[tile.color - 1].text("name");
        name = name.empty() ? fmt::format("terrain{}", tile.color) : name;
        const TerrainPlace place{as_word(is_alone ? name : fmt::format("{} {}", set.text("name"), name)), tile.joins};
        const bool fits = tile.others.empty() || tile.others == std::set{grounds[tile.color]};
        unfit += fits && places.emplace(tile.number, place).second ? 0 : 1;
    }
    if (unfit > 0) {
        set.warn(fmt::format("auto-tiling leaves out {} of the terrain set {}: here a tile has one terrain, and a "
                             "terrain lies on one other",
                             counted(unfit, "tile"), in_quotes(set.text("name"))));
    }
}

} // namespace

std::string as_word(std::string name) {
    std::ranges::replace_if(name, [](char byte) { return static_cast<unsigned char>(byte) <= ' '; }, '_');
    return name;
}

std::map<int, TerrainPlace> read_wang_sets(const Element& tile_set) {
    std::map<int, TerrainPlace> places;
    const std::vector<Element> sets = tile_set.list("wangsets");
    for (const Element& set : sets) {
        read_wang_set(set, sets.size() == 1, places);
    }
    return places;
}

} // namespace pinwheel
