// A tile set's asset, read. Its records are `{"id": "12", ...}` with any of `tile_properties`, and free `props`.
#pragma once

#include "base/pixels.h"
#include "model/project.h"
#include "model/schema/text_forms.h"

namespace pinwheel {

std::span<const Property> tile_properties();

extern const TextForm polygons_form;
extern const TextForm tile_animation_form;
extern const TextForm joins_form;

/// Clockwise from above. Each is one bit of a tile's `joins`.
constexpr std::array<std::string_view, 8> join_names = {"n", "ne", "e", "se", "s", "sw", "w", "nw"};

std::string joins_text(unsigned joins);

struct TileInfo {
    struct Frame {
        int number;
        /// Seconds from the start.
        double end;
    };

    /// In pixels.
    Vec2 size{};
    /// Empty for a part of the sheet.
    std::string texture{};
    /// Whether it is solid all over, in place of `polygons`.
    bool is_box = false;
    /// In pixels from its top left.
    std::vector<std::vector<Vec2>> polygons{};
    bool one_way = false;
    std::vector<std::string> tags{};
    std::vector<Frame> animation{};
    std::string terrain{};
    unsigned joins = 0;

    bool has_shape() const { return is_box || !polygons.empty(); }
};

struct TileSet {
    /// Of no tiles, for an asset that is missing.
    TileSet() = default;
    explicit TileSet(const Asset& asset);

    std::string path;
    std::string texture;
    int margin = 0;
    int spacing = 0;
    Vec2 offset;
    /// For the tiles that have no record.
    TileInfo plain;
    std::map<int, TileInfo> tiles;

    const TileInfo& info(int number) const;
    /// How many columns and rows of tiles a sheet of this size holds.
    PixelSize layout_of(PixelSize sheet) const;
    /// Nothing if the sheet has no such tile.
    std::optional<PixelRect> source_of(int number, PixelSize sheet) const;
    /// Which tile it shows after so many seconds.
    int shown_at(int number, double seconds) const;
};

/// Nothing unless the id is a tile's number, spelt in the usual way.
std::optional<int> tile_number(std::string_view id);

void check_tile_set(const Project& project, const Asset& asset, Problems& problems);

} // namespace pinwheel
