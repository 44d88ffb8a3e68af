// Tiled's tile sets: as assets, and as what tile objects need of them.
#pragma once

#include "importer/media_files.h"
#include "importer/tiled/contour.h"
#include "importer/tiled/layer_data.h"

namespace pinwheel {

class TiledSet {
public:
    /// `part` tells it from the others in its file. `cell` is the size of the map's cells, if there is a map.
    TiledSet(Element set, std::string part, std::optional<Vec2> cell);

    const Element& element() const { return set_; }
    const std::string& name() const { return name_; }
    /// Adds the asset to the parcel when it is first asked for.
    const std::string& path();
    /// Null until then.
    const Asset* asset() const { return asset_; }

    bool has(int number) const;
    /// What the file says about the tile; nothing at all if it says nothing.
    Element tile(int number) const;
    /// Its class, or else the name of a picture that is its own.
    std::string tag_of(int number) const;
    Vec2 size_of(int number) const;
    /// In pixels from the tile's top left.
    std::span<const Contour> shapes_of(int number) const;
    /// What a sprite wears to look like the tile: a picture, a frame or an animation, which this adds if need be.
    std::string look_of(int number);

    Vec2 offset() const;
    /// What size a tile has when it is drawn into `room`.
    Vec2 fitted(int number, Vec2 room) const;

private:
    struct Entry {
        Element element;
        NamedPicture picture{};
        PixelRect rect{};
        std::vector<Contour> shapes{};
    };

    void read_tile(const Element& tile, int number);
    PixelRect rect_of(int number) const;
    std::string still_of(int number) const;
    std::vector<std::pair<int, double>> animation_of(int number) const;
    Json record_of(int number) const;

    Element set_;
    std::string part_;
    std::string name_;
    std::string path_;
    const Asset* asset_ = nullptr;
    /// Set where tiles are drawn at the size of the map's cells.
    std::optional<Vec2> cell_;
    NamedPicture sheet_;
    PixelSize tile_size_;
    int margin_;
    int spacing_;
    int columns_ = 0;
    int rows_ = 0;
    std::map<int, Entry> tiles_;
};

/// Those that one import has met, each read once.
class TiledSets {
public:
    explicit TiledSets(std::optional<Vec2> cell = {}) : cell_(cell) {}

    /// `entry` is a tile set, or names one's file.
    TiledSet& read(const Element& entry);

private:
    std::optional<Vec2> cell_;
    std::deque<TiledSet> sets_;
    std::map<std::string, TiledSet*> by_file_;
};

/// The tile sets of a map or a template, by their first global numbers.
class TileNumbering {
public:
    struct Found {
        TiledSet* set;
        /// Its `set` counts those that were added.
        Tile tile;
    };

    void add(const Element& entry, TiledSets& sets);
    const std::vector<TiledSet*>& sets() const { return sets_; }
    /// Nothing, and a warning at `where`, if no tile has that number.
    std::optional<Found> find(GlobalTile tile, const Element& where) const;

private:
    std::vector<TiledSet*> sets_;
    std::map<int, int> index_by_first_;
};

} // namespace pinwheel
