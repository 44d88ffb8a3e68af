#include "importer/tiled/tiled_set.h"

#include "base/files.h"
#include "importer/tiled/custom_properties.h"
#include "importer/tiled/solidity.h"
#include "importer/tiled/wang_sets.h"
#include "media/image.h"
#include "model/pictures.h"
#include "model/schema/compounds.h"
#include "model/tiles/tile_set.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

constexpr GlobalTile number_bits = 0x0fffffff;

std::vector<Contour> collision_shapes(const Element& tile) {
    std::vector<Contour> shapes;
    for (const Element& object : tile["objectgroup"].list("objects")) {
        object.warn_of_others("id name type class x y width height rotation visible ellipse point polygon polyline",
                              "a tile's collision shape");
        const Contour contour = contour_of(object, object.vector("width", "height"));
        if (contour.has_area()) {
            shapes.push_back(contour.placed(turned_at(object.vector("x", "y"), object.number("rotation"))));
        } else {
            object.warn("a point or a line among a tile's collision shapes has no area, and is left out");
        }
    }
    return shapes;
}

/// A corner that was placed by hand misses the tile's edge by a hair, and would be a step that stops a walker.
void snap_to_edges(std::vector<Contour>& shapes, Vec2 size) {
    const auto snapped = [](double place, double side) {
        const double edge = place < side / 2 ? 0 : side;
        return place != std::round(place) && std::abs(place - edge) <= std::max(side / 50, 0.5) ? edge : place;
    };
    for (Contour& shape : shapes) {
        for (Vec2& corner : shape.corners) {
            corner = shape.form == Contour::Form::ellipse ? corner
                                                          : Vec2{snapped(corner.x, size.x), snapped(corner.y, size.y)};
        }
    }
}

void write_shapes(Json& record, std::span<const Contour> shapes, Vec2 size, Vec2 drawn_size) {
    if (shapes.size() == 1 && shapes[0].form == Contour::Form::box && shapes[0].is_upright &&
        shapes[0].bounds() == Rect{{}, size}) {
        record.set("collision", "box");
    } else if (!shapes.empty()) {
        const Affine stretch{{drawn_size.x / size.x, 0}, {0, drawn_size.y / size.y}};
        std::string points;
        for (const Contour& shape : shapes) {
            points += (points.empty() ? "" : "; ") + corners_text(shape.placed(stretch).corners);
        }
        record.set("collision", "polygon");
        record.set("points", std::move(points));
    }
}

} // namespace

TiledSet::TiledSet(Element set, std::string part, std::optional<Vec2> cell)
    : set_(std::move(set)), part_(std::move(part)), name_(set_.text("name")),
      tile_size_{set_.whole("tilewidth", 0, max_image_side), set_.whole("tileheight", 0, max_image_side)},
      margin_(set_.whole("margin", 0, max_image_side, 0)), spacing_(set_.whole("spacing", 0, max_image_side, 0)) {
    set_.warn_of_others("type version tiledversion firstgid name class tilewidth tileheight spacing margin tilecount "
                        "columns objectalignment tilerendersize fillmode backgroundcolor image imagedata imagewidth "
                        "imageheight transparentcolor tileoffset grid properties propertytypes tiles wangsets "
                        "transformations editorsettings",
                        "a tile set");
    name_ = name_.empty() ? stem_of(set_.file()) : name_;
    if (cell && set_.choice("tilerendersize", {"tile", "grid"}) == 1) {
        cell_ = cell;
    }
    if (!set_.text("image").empty() || set_.has("imagedata")) {
        tile_size_ = {set_.whole("tilewidth", 1, max_image_side), set_.whole("tileheight", 1, max_image_side)};
        sheet_ = tiled_picture(set_);
        columns_ = std::max(sheet_.size.width - margin_ + spacing_, 0) / (tile_size_.width + spacing_);
        rows_ = std::max(sheet_.size.height - margin_ + spacing_, 0) / (tile_size_.height + spacing_);
    }
    // Before Tiled 1.2, JSON had the tiles by their numbers.
    for (const auto& [key, tile] : set_.json()["tiles"].members()) {
        if (const std::optional<int> number = tile_number(key)) {
            read_tile(set_.part(tile), *number);
        }
    }
    for (const Element& tile : set_.json()["tiles"].is_object() ? std::vector<Element>() : set_.list("tiles")) {
        read_tile(tile, tile.whole("id", 0, Tile::max_number));
    }
}

void TiledSet::read_tile(const Element& tile, int number) {
    tile.warn_of_others("id type class image imagedata imagewidth imageheight transparentcolor x y width height "
                        "objectgroup animation properties",
                        "a tile");
    Entry entry{.element = tile, .shapes = collision_shapes(tile)};
    if (!tile.text("image").empty() || tile.has("imagedata")) {
        entry.picture = tiled_picture(tile);
    }
    if (const auto [width, height] = entry.picture.size; entry.picture.texture != nullptr) {
        const int x = tile.whole("x", 0, width - 1, 0);
        const int y = tile.whole("y", 0, height - 1, 0);
        entry.rect = {x, y, tile.whole("width", 1, width - x, width - x),
                      tile.whole("height", 1, height - y, height - y)};
    }
    const Vec2 size = (entry.picture.texture != nullptr ? entry.rect.size() : tile_size_).vec();
    snap_to_edges(entry.shapes, size);
    if (entry.shapes.empty() && stated_solidity(tile) == Solidity::solid) {
        entry.shapes.push_back({Contour::Form::box, {{}, {size.x, 0}, size, {0, size.y}}});
    }
    tiles_.insert_or_assign(number, std::move(entry));
}

bool TiledSet::has(int number) const {
    if (number < columns_ * rows_) {
        return number <= Tile::max_number;
    }
    const auto found = tiles_.find(number);
    return found != tiles_.end() && found->second.picture.texture != nullptr;
}

Element TiledSet::tile(int number) const {
    static const Json nothing;
    const auto found = tiles_.find(number);
    return found != tiles_.end() ? found->second.element : set_.part(nothing);
}

std::string TiledSet::tag_of(int number) const {
    const Element said = tile(number);
    const std::string tag = class_of(said);
    std::string picture = said.text("image");
    std::ranges::replace(picture, '\\', '/');
    return tag.empty() && !picture.empty() ? stem_of(picture) : tag;
}

PixelRect TiledSet::rect_of(int number) const {
    if (number >= columns_ * rows_) {
        return tiles_.at(number).rect;
    }
    return {margin_ + number % columns_ * (tile_size_.width + spacing_),
            margin_ + number / columns_ * (tile_size_.height + spacing_), tile_size_.width, tile_size_.height};
}

Vec2 TiledSet::size_of(int number) const {
    return rect_of(number).size().vec();
}

std::span<const Contour> TiledSet::shapes_of(int number) const {
    const auto found = tiles_.find(number);
    return found != tiles_.end() ? std::span<const Contour>(found->second.shapes) : std::span<const Contour>();
}

Vec2 TiledSet::offset() const {
    const auto along = [&](std::string_view axis) -> double {
        return set_["tileoffset"].whole(axis, -max_image_side, max_image_side, 0);
    };
    return {along("x"), along("y")};
}

Vec2 TiledSet::fitted(int number, Vec2 room) const {
    const Vec2 size = size_of(number);
    return set_.choice("fillmode", {"stretch", "preserve-aspect-fit"}) == 0
               ? room
               : size * std::min(room.x / size.x, room.y / size.y);
}

std::string TiledSet::still_of(int number) const {
    const NamedPicture& picture = number < columns_ * rows_ ? sheet_ : tiles_.at(number).picture;
    const PixelRect rect = rect_of(number);
    if (rect.size() == picture.size) {
        return picture.texture->path;
    }
    // Tile sets that cut one picture in different ways never disagree about such a name.
    const std::string id = fmt::format("{}x{}+{}+{}", rect.width, rect.height, rect.x, rect.y);
    if (Records& frames = picture.texture->records(Section::frames); frames.find(id) == nullptr) {
        frames.insert(Json::object({{"id", id}, {"rect", Json::array({rect.x, rect.y, rect.width, rect.height})}}));
    }
    return frame_reference(picture.texture->path, id);
}

std::vector<std::pair<int, double>> TiledSet::animation_of(int number) const {
    std::vector<std::pair<int, double>> steps;
    for (const Element& frame : tile(number).list("animation")) {
        if (const int shown = frame.whole("tileid", 0, Tile::max_number); has(shown)) {
            steps.emplace_back(shown, std::clamp(frame.number("duration") / 1000, 0.001, 3600.0));
        } else {
            frame.warn(fmt::format("there is no tile {}, so that frame of an animation is left out", shown));
        }
    }
    return steps;
}

std::string TiledSet::look_of(int number) {
    const std::vector<std::pair<int, double>> steps = animation_of(number);
    if (steps.empty()) {
        return still_of(number);
    }
    Parcel& parcel = set_.parcel();
    const std::string part = fmt::format("{}, tile {}", part_, number);
    if (const Asset* known = parcel.find(set_.file(), part)) {
        return known->path;
    }
    Asset& animation =
        parcel.add(parcel.in_folder(fmt::format("{} {}", name_, number)), "animation.json", set_.file(), part).asset;
    for (const auto& [shown, seconds] : steps) {
        add_step(animation, still_of(shown), seconds);
    }
    return animation.path;
}

Json TiledSet::record_of(int number) const {
    Json record = Json::object({{"id", std::to_string(number)}});
    const Vec2 size = cell_ ? fitted(number, *cell_) : size_of(number);
    if (cell_ || number >= columns_ * rows_) {
        record.set("texture", still_of(number));
        record.set("width", std::max(std::round(size.x), 1.0));
        record.set("height", std::max(std::round(size.y), 1.0));
    }
    if (cell_ && size != *cell_) {
        set_.warn("a tile that keeps its proportions in a cell stands at the cell's bottom left, not in its middle");
    }
    write_shapes(record, shapes_of(number), size_of(number), size);
    if (shapes_of(number).empty() && stated_solidity(tile(number)) == Solidity::scenery) {
        record.set("collision", "none");
    }
    if (const std::string tag = tag_of(number); !tag.empty()) {
        record.set("tags", as_word(tag));
    }
    std::string steps;
    for (const auto& [shown, seconds] : animation_of(number)) {
        steps += fmt::format("{}{}:{}", steps.empty() ? "" : " ", shown, number_text(seconds));
    }
    if (!steps.empty()) {
        record.set("animation", std::move(steps));
    }
    CustomProperties properties;
    read_custom_properties(tile(number), properties);
    for (auto& [name, property] : properties) {
        Json& props = record.find("props") != nullptr ? *record.find("props") : record.set("props", Json::object());
        props.set(name, tagged(property.kind, std::move(property.value)));
    }
    return record;
}

const std::string& TiledSet::path() {
    Parcel& parcel = set_.parcel();
    if (!path_.empty() || parcel.failure()) {
        return path_;
    }
    const std::string part = cell_ ? fmt::format("{}, at {} x {}", part_, cell_->x, cell_->y) : part_;
    Asset& asset = parcel.add(parcel.in_folder(name_), "tileset.json", set_.file(), part).asset;
    path_ = asset.path;
    asset_ = &asset;
    const bool has_shapes = std::ranges::any_of(tiles_, [](const auto& tile) { return !tile.second.shapes.empty(); });
    asset.fields.set("props", Json::object({{"texture", sheet_.texture != nullptr ? sheet_.texture->path : ""},
                                            {"tile_width", std::max(tile_size_.width, 1)},
                                            {"tile_height", std::max(tile_size_.height, 1)},
                                            {"margin", margin_},
                                            {"spacing", spacing_},
                                            {"offset_x", offset().x},
                                            {"offset_y", offset().y},
                                            {"collision", has_shapes ? "none" : "box"}}));
    const std::map<int, TerrainPlace> terrains = read_wang_sets(set_);
    std::set<int> numbers;
    for (int number = 0; cell_ && number < columns_ * rows_ && has(number); ++number) {
        numbers.insert(number);
    }
    for (const auto& [number, entry] : tiles_) {
        numbers.insert(number);
    }
    for (const auto& [number, place] : terrains) {
        numbers.insert(number);
    }
    for (const int number : numbers) {
        if (!has(number)) {
            set_.warn(fmt::format("there is no picture for the tile {}, so it is left out", number));
            continue;
        }
        Json record = record_of(number);
        if (const auto place = terrains.find(number); place != terrains.end()) {
            record.set("terrain", place->second.terrain);
            record.set("joins", joins_text(place->second.joins));
        }
        if (record.members().size() > 1) {
            asset.records(Section::tiles).insert(std::move(record));
        }
    }
    return path_;
}

TiledSet& TiledSets::read(const Element& entry) {
    if (!entry.has("source")) {
        return sets_.emplace_back(entry, "tile set " + entry.text("name"), cell_);
    }
    const std::string file = entry.named_file("source", "tile set").value_or("");
    TiledSet*& known = by_file_[absolute_path(file)];
    if (known == nullptr) {
        const Element set = Element::of_file(entry.parcel(), file);
        if (set.json()["type"].text("tileset") != "tileset") {
            set.fail(fmt::format("this is a {}; expected a tile set", shortened(set.text("type"))));
        }
        known = &sets_.emplace_back(set, "tile set", cell_);
    }
    return *known;
}

void TileNumbering::add(const Element& entry, TiledSets& sets) {
    if (sets_.size() == Tile::max_sets) {
        entry.fail(fmt::format("a map can have {} tile sets at most", Tile::max_sets));
        return;
    }
    index_by_first_[entry.whole("firstgid", 1, static_cast<int>(number_bits))] = static_cast<int>(sets_.size());
    sets_.push_back(&sets.read(entry));
}

std::optional<TileNumbering::Found> TileNumbering::find(GlobalTile tile, const Element& where) const {
    const auto number = static_cast<int>(tile & number_bits);
    if (auto after = index_by_first_.upper_bound(number); after != index_by_first_.begin()) {
        const auto [first, index] = *--after;
        if (sets_[index]->has(number - first)) {
            const unsigned flips = (tile >> 31U & 1U) * Tile::flip_x | (tile >> 30U & 1U) * Tile::flip_y |
                                   (tile >> 29U & 1U) * Tile::swap | (tile >> 28U & 1U) * Tile::turn;
            return Found{sets_[index], Tile(number - first, index, flips)};
        }
    }
    if (number != 0) {
        where.warn(fmt::format("no tile set has the tile {}, so its place is left empty", number));
    }
    return std::nullopt;
}

} // namespace pinwheel
