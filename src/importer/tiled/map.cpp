#include "importer/tiled/map.h"

#include "importer/tiled/objects.h"
#include "importer/tiled/solidity.h"
#include "media/image.h"
#include "model/schema/compounds.h"
#include "model/tiles/tile_grid.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

/// In all of its layers together.
constexpr std::size_t max_cells = 4 * max_map_cells;

/// What a layer has from its groups, together with its own.
struct Inherited {
    std::string parent;
    Vec2 offset{};
    Vec2 parallax{1, 1};
    Color tint{};
    double opacity = 1;
    Solidity solidity = Solidity::unknown;

    Color color() const { return {tint.r, tint.g, tint.b, static_cast<std::uint8_t>(std::lround(tint.a * opacity))}; }
};

/// A tile map that has the map's grid, and nothing else.
Asset grid_of(const Element& map) {
    const std::size_t kind = map.choice("orientation", {"orthogonal", "isometric", "staggered", "hexagonal"});
    const std::size_t order = map.choice("renderorder", {"right-down", "right-up", "left-down", "left-up"});
    const bool shifts_columns = map.choice("staggeraxis", {"y", "x"}) == 1;
    const bool shifts_even = map.choice("staggerindex", {"odd", "even"}) == 1;
    Asset grid = make_asset("grid.tilemap.json");
    const auto nth = [&](const char* key, std::size_t index) {
        grid.fields.set(key, find_property(grid.type->settings, key)->choices[index]);
    };
    grid.fields.set("cell_width", map.whole("tilewidth", 1, max_image_side));
    grid.fields.set("cell_height", map.whole("tileheight", 1, max_image_side));
    nth("grid", kind);
    if (kind == static_cast<std::size_t>(GridKind::square)) {
        nth("order", order);
    } else if (kind != static_cast<std::size_t>(GridKind::isometric)) {
        nth("stagger", (shifts_columns ? 2 : 0) + (shifts_even ? 1 : 0));
    }
    if (kind == static_cast<std::size_t>(GridKind::hexagonal)) {
        grid.fields.set("hex_side", map.whole("hexsidelength", 0, max_image_side, 0));
    }
    return grid;
}

/// In an isometric map, objects are measured along the grid, with a cell's height for the length of its sides.
Affine projection_of(const GridShape& grid, int rows) {
    if (grid.kind() != GridKind::isometric) {
        return {};
    }
    const double slant = grid.cell_size().x / grid.cell_size().y / 2;
    return {{slant, 0.5}, {-slant, 0.5}, {rows * grid.cell_size().x / 2, 0}};
}

Rect joined(const Rect& a, const Rect& b) {
    return {{std::min(a.min.x, b.min.x), std::min(a.min.y, b.min.y)},
            {std::max(a.max.x, b.max.x), std::max(a.max.y, b.max.y)}};
}

/// Its own word goes before that of its groups.
Solidity solidity_of(const Element& layer, Solidity outer) {
    for (const Solidity own :
         {stated_solidity(layer), named_solidity(layer.text("class") + ' ' + layer.text("name"))}) {
        if (own != Solidity::unknown) {
            return own;
        }
    }
    return layer.vector("parallaxx", "parallaxy", {1, 1}) != Vec2{1, 1} ? Solidity::scenery : outer;
}

class MapReader {
public:
    MapReader(const Element& map, Asset& scene, MapView view)
        : map_(map), parcel_(map.parcel()), view_(view), blank_(grid_of(map)), grid_(blank_),
          is_infinite_(map.flag("infinite")),
          size_{map.whole("width", 0, max_grid_reach), map.whole("height", 0, max_grid_reach)},
          projection_(projection_of(grid_, size_.row)), writer_(parcel_, scene), sets_(grid_.cell_size()),
          objects_(writer_, sets_, numbering_, projection_) {}

    void read() {
        Json paths = Json::array();
        for (const Element& entry : map_.list("tilesets")) {
            numbering_.add(entry, sets_);
            paths.push(tagged(Kind::asset, numbering_.sets().back()->path()));
        }
        blank_.fields.set("tilesets", std::move(paths));
        add_map_properties();
        read_layers(map_, {});
        if (parcel_.failure()) {
            return;
        }
        std::vector<const Asset*> sets;
        std::ranges::transform(numbering_.sets(), std::back_inserter(sets), &TiledSet::asset);
        settle_collision(tile_layers_, sets);
        writer_.add(view_ == MapView::whole ? camera_for_all() : camera_for_game());
        writer_.finish();
    }

private:
    void add_map_properties() {
        const auto add = [&](const Element& owner, const std::string& id, const std::string& name) {
            CustomProperties properties;
            read_custom_properties(owner, properties);
            if (const std::string tag = owner.text("class"); !properties.empty() || !tag.empty()) {
                writer_.add_properties(writer_.add({.id = id, .name = name, .base = "group", .tag = tag}), name,
                                       properties);
            }
        };
        add(map_, "map-tiled", "Map");
        int index = 0;
        for (const TiledSet* set : numbering_.sets()) {
            add(set->element(), tiled_id("tileset", ++index), set->name());
        }
    }

    void read_layers(const Element& owner, const Inherited& outer) {
        for (const Element& layer : owner.list("layers")) {
            if (!parcel_.failure()) {
                read_layer(layer, outer);
            }
        }
    }

    void read_layer(const Element& layer, const Inherited& outer) {
        layer.warn_of_others("type id name class x y width height opacity visible locked tintcolor offsetx offsety "
                             "parallaxx parallaxy properties propertytypes encoding compression data chunks startx "
                             "starty color draworder objects image imagedata imagewidth imageheight transparentcolor "
                             "repeatx repeaty layers",
                             "a layer");
        const std::string type = layer.text("type");
        // Before Tiled 0.15, an image layer had its offset as its position.
        const Vec2 offset = layer.vector("offsetx", "offsety", type == "imagelayer" ? layer.vector("x", "y") : Vec2());
        const Vec2 parallax = view_ == MapView::game ? layer.vector("parallaxx", "parallaxy", {1, 1}) : Vec2{1, 1};
        Inherited own{"",
                      outer.offset + offset,
                      {outer.parallax.x * parallax.x, outer.parallax.y * parallax.y},
                      tinted(outer.tint, layer.color("tintcolor").value_or(Color())),
                      outer.opacity * std::clamp(layer.number("opacity", 1), 0.0, 1.0),
                      solidity_of(layer, outer.solidity)};
        const double number = layer.number("id", ++layer_count_);
        const std::string name = layer.text("name");
        HolderWriter::Object object{.id = tiled_id("layer", number),
                                    .name = name.empty() ? "Layer " + number_text(number) : name,
                                    .parent = outer.parent,
                                    .base = "group",
                                    .position = offset,
                                    .tag = layer.text("class"),
                                    .is_enabled = layer.flag("visible", true)};
        // What only marks the walls is hidden in Tiled, and must stop a player all the same.
        if (!object.is_enabled && own.solidity == Solidity::solid) {
            object.is_enabled = true;
            own.opacity = 0;
        }
        if (type != "group") {
            offsets_ = joined(offsets_, {own.offset, own.offset});
        }
        if (type == "tilelayer") {
            own.parent = add_tile_layer(layer, object, own);
        } else if (type == "imagelayer") {
            own.parent = add_image_layer(layer, object, own);
        } else if (type == "objectgroup") {
            own.parent = add_object_layer(layer, object, own);
        } else if (type == "group") {
            own.parent = writer_.add(object);
            read_layers(layer, own);
        } else {
            layer.warn(fmt::format("a layer of the type {} is not supported, and is left out", in_quotes(type)));
            return;
        }
        CustomProperties properties;
        read_custom_properties(layer, properties);
        writer_.add_properties(own.parent, object.tag.empty() ? object.name + " layer" : object.tag, properties);
    }

    /// Puts a `layer` above the object, if that is to scroll or repeat. Tiled multiplies the parallax of groups, where
    /// nested layers would add it up, so each has the whole of its own.
    void add_scrolling(HolderWriter::Object& object, Vec2 parallax, Vec2 repeat = {}) {
        if (parallax == Vec2{1, 1} && repeat == Vec2()) {
            return;
        }
        const Vec2 origin = map_.vector("parallaxoriginx", "parallaxoriginy");
        object.parent = writer_.add({.id = object.id + "-scrolling",
                                     .name = object.name + " scrolling",
                                     .parent = object.parent,
                                     .base = "layer",
                                     .position = std::exchange(object.position, {}) -
                                                 Vec2{origin.x * (1 - parallax.x), origin.y * (1 - parallax.y)},
                                     .props = Json::object({{"parallax_x", tidy_number(parallax.x)},
                                                            {"parallax_y", tidy_number(parallax.y)},
                                                            {"repeat_x", repeat.x},
                                                            {"repeat_y", repeat.y}})});
    }

    /// In cells. An infinite map has a screen's height at least, so that a strip of ground does not fill it.
    double area_around(const CellRange& extent) const {
        const GridCell own = extent.last - extent.first + GridCell{1, 1};
        const GridCell size = is_infinite_ ? GridCell{own.column, std::max(own.row, 12)} : size_;
        return std::max(static_cast<double>(size.column) * size.row, 1.0);
    }

    std::string add_tile_layer(const Element& layer, HolderWriter::Object object, const Inherited& own) {
        std::vector<PlacedTile> tiles;
        std::set<GridCell> chunks;
        std::size_t shaped = 0;
        CellRange extent;
        each_cell(layer, cells_left_, [&](GridCell cell, GlobalTile number) {
            const std::optional<TileNumbering::Found> found = numbering_.find(number, layer);
            if (!found || chunks.size() * TileChunk().tiles.size() > max_map_cells) {
                return;
            }
            // Outside a hexagonal grid that bit means nothing, and may be left over from one.
            const unsigned flips = found->tile.flips() & (grid_.kind() == GridKind::hexagonal ? 15U : 7U);
            tiles.push_back({cell, Tile(found->tile.number(), found->tile.set(), flips)});
            shaped += found->set->shapes_of(found->tile.number()).empty() ? 0 : 1;
            extent = extent.joined({cell, cell});
            if (chunks.insert(TileChunk::key_of(cell)).second) {
                filled_ = filled_.joined(TileChunk::cells_of(TileChunk::key_of(cell)));
            }
        });
        if (chunks.size() * TileChunk().tiles.size() > max_map_cells) {
            layer.fail(fmt::format("a layer can fill {} cells at most", max_map_cells));
        }
        Asset& asset = parcel_.add(parcel_.in_folder(object.name), "tilemap.json", map_.file(), object.id).asset;
        asset.fields = blank_.fields;
        asset.fields.set("props", Json::object({{"color", color_text(own.color())}}));
        tile_layers_.push_back({&asset, own.solidity, object.is_enabled && grid_.kind() == GridKind::square,
                                static_cast<double>(tiles.size()) / area_around(extent), tiles.size(), shaped});
        painted_ = painted_.joined(extent);
        fill_tile_map(asset, std::move(tiles));
        add_scrolling(object, own.parallax);
        object.base = asset.path;
        object.position = object.position + projection_.origin;
        return writer_.add(std::move(object));
    }

    std::string add_image_layer(const Element& layer, HolderWriter::Object object, const Inherited& own) {
        const bool has_picture = !layer.text("image").empty() || layer.has("imagedata");
        const NamedPicture picture = has_picture ? tiled_picture(layer) : NamedPicture();
        if (picture.texture != nullptr) {
            const Vec2 size = picture.size.vec();
            add_scrolling(object, own.parallax,
                          {layer.flag("repeatx") ? size.x : 0, layer.flag("repeaty") ? size.y : 0});
            object.base = "sprite";
            object.position = object.position + size / 2;
            object.props = Json::object({{"width", size.x},
                                         {"height", size.y},
                                         {"color", color_text(own.color())},
                                         {"texture", picture.texture->path}});
        }
        return writer_.add(std::move(object));
    }

    std::string add_object_layer(const Element& layer, HolderWriter::Object object, const Inherited& own) {
        add_scrolling(object, own.parallax);
        const std::string id = writer_.add(object);
        std::vector<Element> objects = layer.list("objects");
        if (layer.choice("draworder", {"topdown", "index"}) == 0) {
            std::ranges::stable_sort(objects, {}, [](const Element& one) { return one.number("y"); });
        }
        for (const Element& one : objects) {
            objects_.read(one, {id, object.name, own.color(), own.solidity});
        }
        return id;
    }

    /// Around the cells. Those of an infinite map are the chunks that hold any tile.
    Rect bounds() const {
        const CellRange cells = is_infinite_ ? filled_ : CellRange{{0, 0}, size_ - GridCell{1, 1}};
        const GridCell first = cells.empty() ? GridCell() : cells.first;
        const GridCell last = cells.empty() ? GridCell() : cells.last;
        Rect all = grid_.box_of(first);
        // Where every other row or column is shifted, the second may reach farther than the first or the last.
        for (const int column : {first.column, std::min(first.column + 1, last.column), last.column}) {
            for (const int row : {first.row, std::min(first.row + 1, last.row), last.row}) {
                all = joined(all, grid_.box_of({column, row}));
            }
        }
        return {all.min + projection_.origin, all.max + projection_.origin};
    }

    HolderWriter::Object camera_for_all() const {
        const Rect cells = bounds();
        const Vec2 corner{std::floor(cells.min.x) + std::floor(offsets_.min.x),
                          std::floor(cells.min.y) + std::floor(offsets_.min.y)};
        const Vec2 size{std::floor(cells.size().x) + std::ceil(offsets_.max.x) - std::floor(offsets_.min.x),
                        std::floor(cells.size().y) + std::ceil(offsets_.max.y) - std::floor(offsets_.min.y)};
        const double zoom = std::clamp(max_image_side / std::max(size.x, size.y), 0.001, 1.0);
        if (zoom < 1) {
            map_.warn(fmt::format("the map is {} × {} pixels, and is drawn smaller: a side can be at most {}",
                                  number_text(size.x), number_text(size.y), max_image_side));
        }
        const auto side = [&](double length) {
            return std::clamp<double>(std::round(length * zoom), 1, max_image_side);
        };
        return camera(corner + size / 2, {side(size.x), side(size.y)}, zoom);
    }

    HolderWriter::Object camera_for_game() const {
        const double cell = grid_.cell_size().y;
        const Rect limits = bounds();
        const Vec2 middle =
            painted_.empty()
                ? limits.center()
                : joined(grid_.box_of(painted_.first), grid_.box_of(painted_.last)).center() + projection_.origin;
        HolderWriter::Object object = camera(middle, {1280, 720},
                                             cell <= 8    ? 4
                                             : cell <= 16 ? 2
                                             : cell <= 64 ? 1
                                                          : 0.5);
        object.props.set("keep_inside", !is_infinite_ && grid_.kind() == GridKind::square);
        object.props.set("min_x", limits.min.x);
        object.props.set("min_y", limits.min.y);
        object.props.set("max_x", limits.max.x);
        object.props.set("max_y", limits.max.y);
        return object;
    }

    static HolderWriter::Object camera(Vec2 center, Vec2 size, double zoom) {
        return {.id = "camera-tiled",
                .name = "Camera",
                .base = "camera",
                .position = center,
                .props = Json::object({{"width", size.x}, {"height", size.y}, {"zoom", zoom}})};
    }

    const Element& map_;
    Parcel& parcel_;
    MapView view_;
    Asset blank_;
    GridShape grid_;
    bool is_infinite_;
    GridCell size_;
    Affine projection_;
    HolderWriter writer_;
    TiledSets sets_;
    TileNumbering numbering_;
    ObjectReader objects_;

    int layer_count_ = 0;
    std::size_t cells_left_ = max_cells;
    std::vector<SurveyedLayer> tile_layers_;
    /// Around the tiles, and around their chunks.
    CellRange painted_;
    CellRange filled_;
    /// Around the origin and the offsets of all layers.
    Rect offsets_;
};

} // namespace

void read_tiled_map(const Element& map, MapView view) {
    map.warn_of_others("type version tiledversion class orientation renderorder compressionlevel width height "
                       "tilewidth tileheight hexsidelength staggeraxis staggerindex parallaxoriginx parallaxoriginy "
                       "backgroundcolor nextlayerid nextobjectid infinite properties propertytypes editorsettings "
                       "tilesets layers xmlns:xsi xsi:schemaLocation",
                       "a map");
    Parcel& parcel = map.parcel();
    Asset& scene = parcel.add(parcel.name(), "scene.json", map.file(), "scene").asset;
    parcel.main = scene.path;
    const std::optional<Color> background = map.color("backgroundcolor");
    if (view == MapView::whole || background) {
        scene.fields.set("background", view == MapView::whole ? "#00000000" : color_text(*background));
    }
    MapReader(map, scene, view).read();
}

} // namespace pinwheel
