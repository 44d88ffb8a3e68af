#include "importer/tiled/objects.h"

#include "base/files.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

/// Of the font that comes with Pinwheel, by its size.
constexpr double line_height = 1.21;

void warn_of_object_keys(const Element& object) {
    object.warn_of_others("id name type class x y width height rotation gid visible opacity template properties "
                          "propertytypes ellipse point polygon polyline text",
                          "an object");
}

/// Which point of a tile lies at its object's position, as shares of its size.
Vec2 anchor_of(const TiledSet& set, bool is_isometric) {
    const std::size_t index =
        set.element().choice("objectalignment", {"unspecified", "topleft", "top", "topright", "left", "center", "right",
                                                 "bottomleft", "bottom", "bottomright"});
    if (index == 0) {
        return {is_isometric ? 0.5 : 0, 1};
    }
    const std::size_t row = (index - 1) / 3;
    return {static_cast<double>((index - 1) % 3) / 2, static_cast<double>(row) / 2};
}

void move_within(HolderWriter::Object& object, Vec2 shift) {
    object.position = turned_at(object.position, object.rotation).point(shift);
}

} // namespace

const ObjectReader::Template* ObjectReader::template_of(const Element& object) {
    const std::optional<std::string> file =
        object.has("template") ? object.named_file("template", "template") : std::nullopt;
    if (!file) {
        return nullptr;
    }
    if (const auto known = templates_.find(*file); known != templates_.end()) {
        return &known->second;
    }
    const Element document = Element::of_file(object.parcel(), *file);
    if (!document.has("object")) {
        document.fail("there is no object in this file; expected a template");
    }
    Template& made = templates_.emplace(*file, Template{document["object"]}).first->second;
    warn_of_object_keys(made.object);
    if (document.has("tileset")) {
        made.numbering.add(document["tileset"], *sets_);
    }
    return &made;
}

std::optional<TileNumbering::Found> ObjectReader::tile_of(const Source& source) const {
    const Element written = source.with("gid")["gid"];
    const std::optional<GlobalTile> tile = written ? global_tile_in(written.json()) : 0;
    if (!tile) {
        written.fail(fmt::format("\"gid\" is {}; expected the number of a tile", describe(written.json())));
    }
    if (written.parcel().failure()) {
        return std::nullopt;
    }
    return (source.own.has("gid") || !source.base ? *numbering_ : source.base->numbering).find(*tile, written);
}

void ObjectReader::read(const Element& object, const Layer& layer) {
    warn_of_object_keys(object);
    const Source source{object, template_of(object)};
    const std::optional<TileNumbering::Found> tile = tile_of(source);
    // Each takes the place of what those before it say.
    std::vector<Element> owners;
    if (tile) {
        owners.push_back(tile->set->tile(tile->tile.number()));
    }
    if (source.base != nullptr) {
        owners.push_back(source.base->object);
    }
    owners.push_back(object);
    CustomProperties properties;
    std::string tag;
    Solidity solidity = Solidity::unknown;
    for (const Element& owner : owners) {
        read_custom_properties(owner, properties);
        tag = class_of(owner).empty() ? tag : class_of(owner);
        solidity = stated_solidity(owner) == Solidity::unknown ? solidity : stated_solidity(owner);
    }
    const double number = object.number("id", ++count_);
    const std::string name = source.with("name").text("name");
    // A layer for the background holds doors and coins too, so what an object is called goes first.
    for (const Solidity guess : {named_solidity(tag + ' ' + name), layer.solidity}) {
        solidity = solidity == Solidity::unknown ? guess : solidity;
    }
    // What has been given a name is meant to be met.
    if (solidity == Solidity::unknown && tile && tile->set->shapes_of(tile->tile.number()).empty() &&
        !(tag.empty() && name.empty())) {
        solidity = solidity_of_figure(tag + ' ' + name);
    }
    HolderWriter::Object made{
        .id = tiled_id("object", number),
        .name = name.empty() ? fmt::format("{} {}", tag.empty() ? "Object" : tag, number_text(number)) : name,
        .parent = layer.id,
        .position = projection_.point(object.vector("x", "y")),
        .rotation = source.with("rotation").number("rotation"),
        .tag = tag.empty() && name.empty() ? tag_for_layer(layer.name) : tag,
        .is_enabled = source.with("visible").flag("visible", true)};
    Color tint = layer.tint;
    tint.a = static_cast<std::uint8_t>(tint.a * std::clamp(source.with("opacity").number("opacity", 1), 0.0, 1.0));
    const Element& shape = source.with_shape();
    const std::string id =
        tile ? add_tile(std::move(made), *tile, source.size(), tint, solidity)
        : shape.has("text")
            ? add_text(std::move(made), shape["text"], source.size(), tint)
            : add_shape(std::move(made),
                        contour_of(shape, source.size()).placed({projection_.x_axis, projection_.y_axis}), solidity);
    writer_->add_properties(id, tag.empty() ? layer.name : tag, properties);
}

std::string ObjectReader::add_tile(HolderWriter::Object object, const TileNumbering::Found& found, Vec2 size,
                                   Color tint, Solidity solidity) {
    TiledSet& set = *found.set;
    const int number = found.tile.number();
    const Vec2 natural = set.size_of(number);
    size = {size.x > 0 ? size.x : natural.x, size.y > 0 ? size.y : natural.y};
    const Vec2 drawn = set.fitted(number, size);
    const Vec2 scale{drawn.x / natural.x, drawn.y / natural.y};
    const Vec2 anchor = anchor_of(set, projection_.x_axis.y != 0);
    move_within(object, {size.x * (0.5 - anchor.x) + set.offset().x * scale.x,
                         size.y * (0.5 - anchor.y) + set.offset().y * scale.y});
    bool flip_x = (found.tile.flips() & Tile::flip_x) != 0;
    bool flip_y = (found.tile.flips() & Tile::flip_y) != 0;
    if ((found.tile.flips() & Tile::swap) != 0) {
        // Its bottom left stays where it was.
        move_within(object, Vec2{size.y - size.x, size.y - size.x} / 2);
        object.rotation += 90;
        flip_x = std::exchange(flip_y, !flip_x);
    }
    object.base = "sprite";
    object.props = Json::object({{"width", tidy_number(drawn.x)},
                                 {"height", tidy_number(drawn.y)},
                                 {"color", color_text(tint)},
                                 {"texture", set.look_of(number)},
                                 {"flip_x", flip_x},
                                 {"flip_y", flip_y}});
    const std::string id = writer_->add(std::move(object));
    const Affine to_sprite =
        Affine{{flip_x ? -scale.x : scale.x, 0}, {0, flip_y ? -scale.y : scale.y}} * Affine{.origin = -natural / 2};
    std::vector<Contour> shapes(set.shapes_of(number).begin(), set.shapes_of(number).end());
    if (shapes.empty() && (solidity == Solidity::solid || solidity == Solidity::trigger)) {
        shapes.push_back({Contour::Form::box, {{}, {natural.x, 0}, natural, {0, natural.y}}});
    }
    for (const Contour& shape : shapes) {
        const Contour placed = shape.placed(to_sprite);
        add_collider(id, placed, placed.bounds().center(), solidity == Solidity::unknown ? Solidity::solid : solidity);
    }
    return id;
}

std::string ObjectReader::add_text(HolderWriter::Object object, const Element& text, Vec2 size, Color tint) {
    text.warn_of_others("text pixelsize wrap color bold halign valign", "a text");
    const std::string words = text.text("text");
    const double font_size = std::clamp(text.number("pixelsize", 16), 1.0, 2048.0);
    const std::vector<std::string_view> alignments = {"left", "center", "right", "justify"};
    if (text.text("halign") == alignments.back()) {
        text.warn("a justified text is not supported, and is aligned to the left");
    }
    const std::size_t across = text.choice("halign", alignments) % 3;
    const auto down = static_cast<double>(text.choice("valign", {"top", "center", "bottom"}));
    const double height = static_cast<double>(std::ranges::count(words, '\n') + 1) * font_size * line_height;
    move_within(object, {size.x * static_cast<double>(across) / 2, (height + (size.y - height) * down) / 2});
    object.base = "text";
    object.props = Json::object({{"text", words},
                                 {"font_size", font_size},
                                 {"color", color_text(tinted(text.color("color").value_or(Color{0, 0, 0}), tint))},
                                 {"align", alignments[across]},
                                 {"bold", text.flag("bold")},
                                 {"wrap_width", text.flag("wrap") ? std::clamp(size.x, 0.0, 1e6) : 0}});
    return writer_->add(std::move(object));
}

std::string ObjectReader::add_shape(HolderWriter::Object object, const Contour& contour, Solidity solidity) {
    object.base = "group";
    if (contour.form == Contour::Form::line) {
        // Tiled's lines are paths for logic to follow, which a player is not meant to see.
        object.base = "shape";
        object.props =
            Json::object({{"shape", "line"}, {"color", "#ffffff00"}, {"points", corners_text(contour.corners)}});
    }
    if (!contour.has_area()) {
        return writer_->add(std::move(object));
    }
    move_within(object, contour.bounds().center());
    const std::string id = writer_->add(std::move(object));
    add_collider(id, contour, {}, solidity);
    return id;
}

void ObjectReader::add_collider(const std::string& owner, const Contour& contour, Vec2 position, Solidity solidity) {
    Json props = contour.collider_props();
    props.set("trigger", solidity != Solidity::solid);
    writer_->add({.id = owner + "-shape",
                  .name = "Collider",
                  .parent = owner,
                  .base = "collider",
                  .position = position,
                  .props = std::move(props)});
}

void read_tiled_template(const Element& document) {
    Parcel& parcel = document.parcel();
    if (!document.has("object")) {
        document.fail("the template holds no object");
    }
    Asset& container = parcel.add(parcel.name(), "container.json", document.file(), "container").asset;
    parcel.main = container.path;
    HolderWriter writer(parcel, container);
    TiledSets sets;
    TileNumbering numbering;
    if (document.has("tileset")) {
        numbering.add(document["tileset"], sets);
    }
    ObjectReader(writer, sets, numbering, {}).read(document["object"], {"", parcel.name()});
    writer.finish();
    // It is placed by its middle, as all else is.
    Records& objects = container.records(Section::objects);
    objects.find(id_of(*objects.begin()))->erase("pos");
}

} // namespace pinwheel
