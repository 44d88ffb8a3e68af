#include "model/tiles/tile_set.h"

#include "model/check.h"
#include "model/check_values.h"
#include "model/tiles/tile.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

using Polygons = std::vector<std::vector<Vec2>>;

std::optional<Polygons> read_polygons(std::string_view text) {
    constexpr std::size_t most = 64;
    Polygons polygons;
    for (const std::string_view part : words_of(text, ";")) {
        if (polygons.emplace_back(read_points(part)).size() < 3 || polygons.size() > most) {
            return std::nullopt;
        }
    }
    return polygons;
}

std::optional<std::vector<TileInfo::Frame>> read_animation(std::string_view text) {
    std::vector<TileInfo::Frame> frames;
    for (const std::string_view word : words_of(text)) {
        const std::size_t colon = word.find(':');
        const std::optional<int> number = tile_number(word.substr(0, colon));
        const double seconds =
            colon == std::string_view::npos ? 0.1 : parse_number(word.substr(colon + 1)).value_or(-1);
        if (!number || seconds < 0 || seconds > 1e6) {
            return std::nullopt;
        }
        frames.push_back({*number, (frames.empty() ? 0 : frames.back().end) + seconds});
    }
    return frames;
}

std::optional<unsigned> read_joins(std::string_view text) {
    unsigned joins = 0;
    for (const std::string_view word : words_of(text)) {
        const auto name = std::ranges::find(join_names, word);
        if (name == join_names.end()) {
            return std::nullopt;
        }
        joins |= 1U << static_cast<unsigned>(name - join_names.begin());
    }
    return joins;
}

Polygons named_polygons(std::string_view name, Vec2 size) {
    const auto [right, bottom] = size;
    if (name.starts_with("slope")) {
        return {{{0, bottom}, {name == "slope_up" ? right : 0, 0}, size}};
    }
    if (name.ends_with("half")) {
        const double top = name == "top_half" ? 0 : bottom / 2;
        return {{{0, top}, {right, top}, {right, top + bottom / 2}, {0, top + bottom / 2}}};
    }
    return {};
}

TileInfo read_tile(const Json& record, const TileInfo& plain) {
    const auto value = [&](std::string_view name) -> const Json& {
        return find_property(tile_properties(), name)->or_default(record[name]);
    };
    TileInfo info{plain.size, std::string(value("texture").text())};
    if (!info.texture.empty()) {
        info.size = {value("width").number() > 0 ? value("width").number() : plain.size.x,
                     value("height").number() > 0 ? value("height").number() : plain.size.y};
    }
    const std::string_view collision = value("collision").text();
    info.is_box = collision == "box" || (collision == "default" && plain.is_box);
    info.polygons =
        collision == "polygon" ? *read_polygons(value("points").text()) : named_polygons(collision, info.size);
    info.one_way = value("one_way").boolean();
    for (const std::string_view tag : words_of(value("tags").text(), " ,")) {
        info.tags.emplace_back(tag);
    }
    info.animation = *read_animation(value("animation").text());
    info.terrain = value("terrain").text();
    info.joins = *read_joins(value("joins").text());
    return info;
}

} // namespace

const TextForm polygons_form = {R"(polygons of three points or more, such as "0,0 16,0 8,8; 0,16 8,8 16,16")",
                                [](std::string_view text) { return read_polygons(text).has_value(); }};
const TextForm tile_animation_form = {R"(tiles with their seconds, such as "4:0.2 5:0.2")",
                                      [](std::string_view text) { return read_animation(text).has_value(); }};
const TextForm joins_form = {"some of n, ne, e, se, s, sw, w and nw",
                             [](std::string_view text) { return read_joins(text).has_value(); }};

std::string joins_text(unsigned joins) {
    std::string text;
    for (std::size_t bit = 0; bit < join_names.size(); ++bit) {
        if ((joins >> bit & 1U) != 0) {
            text.append(text.empty() ? "" : " ").append(join_names[bit]);
        }
    }
    return text;
}

std::optional<int> tile_number(std::string_view id) {
    const double number = parse_number(id).value_or(-1);
    const bool is_one = number >= 0 && number <= Tile::max_number && id == std::to_string(static_cast<int>(number));
    return is_one ? std::optional(static_cast<int>(number)) : std::nullopt;
}

TileSet::TileSet(const Asset& asset)
    : path(asset.path), texture(asset.value("texture").text()),
      margin(static_cast<int>(asset.value("margin").number())),
      spacing(static_cast<int>(asset.value("spacing").number())),
      offset{asset.value("offset_x").number(), asset.value("offset_y").number()},
      plain{.size = {asset.value("tile_width").number(), asset.value("tile_height").number()},
            .is_box = asset.value("collision").text() == "box"} {
    for (const Json& record : asset.records(Section::tiles)) {
        if (const std::optional<int> number = tile_number(id_of(record))) {
            tiles.emplace(*number, read_tile(record, plain));
        }
    }
}

const TileInfo& TileSet::info(int number) const {
    const auto found = tiles.find(number);
    return found == tiles.end() ? plain : found->second;
}

PixelSize TileSet::layout_of(PixelSize sheet) const {
    const auto fitting = [&](int room, double size) {
        return size > 0 ? std::max((room - margin + spacing) / (static_cast<int>(size) + spacing), 0) : 0;
    };
    return {fitting(sheet.width, plain.size.x), fitting(sheet.height, plain.size.y)};
}

std::optional<PixelRect> TileSet::source_of(int number, PixelSize sheet) const {
    const PixelSize layout = layout_of(sheet);
    if (layout.empty() || number < 0 || number / layout.width >= layout.height) {
        return std::nullopt;
    }
    const auto width = static_cast<int>(plain.size.x);
    const auto height = static_cast<int>(plain.size.y);
    return PixelRect{margin + number % layout.width * (width + spacing),
                     margin + number / layout.width * (height + spacing), width, height};
}

int TileSet::shown_at(int number, double seconds) const {
    const std::vector<TileInfo::Frame>& frames = info(number).animation;
    if (frames.empty() || frames.back().end <= 0) {
        return frames.empty() ? number : frames.front().number;
    }
    // Sums of seconds are a hair off, and a frame must not last a tick longer for that.
    const double moment = std::fmod(seconds + 1e-9, frames.back().end);
    return std::ranges::upper_bound(frames, moment, {}, &TileInfo::Frame::end)->number;
}

void check_tile_set(const Project& project, const Asset& asset, Problems& problems) {
    std::vector<std::string_view> known = names_of(tile_properties(), &Property::name);
    known.insert(known.end(), {"id", "props"});
    for (const Json& record : asset.records(Section::tiles)) {
        if (!tile_number(id_of(record))) {
            problems.push_back(
                {fmt::format(R"(a tile's id is its number, such as "12", and not {})", in_quotes(id_of(record))),
                 asset.path, record.line()});
        }
        for (const Property& property : tile_properties()) {
            const Json* value = record.find(property.name);
            if (std::string objection = value != nullptr ? value_objection(project, property, *value) : "";
                !objection.empty()) {
                problems.push_back({std::move(objection), asset.path, record.line()});
            }
        }
        warn_of_unknown_keys(record, known, "key", asset.path, problems);
    }
}

} // namespace pinwheel
