#include "importer/entity_scene/entity_scene.h"

#include "base/text.h"
#include "base/trig.h"
#include "importer/entity_scene/entities.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

constexpr int newest_version = 1;

/// A part that holds the keys `known`, or nothing.
Element section(const Element& owner, std::string_view key, std::string_view known) {
    Element part = owner[key];
    if (part && !part.json().is_object()) {
        part.fail(fmt::format("{} is {}; expected an object in braces", in_quotes(key), describe(part.json())));
    }
    part.warn_of_others(known, in_quotes(key));
    return part;
}

void add_environment(LevelWriter& level, const Element& world) {
    const Element sky = section(world, "sky", "top bottom");
    Piece& environment = level.add(TypeId::environment, "Environment");
    environment.color("sky_top", sky, "top")
        .color("sky_bottom", sky, "bottom")
        .number("fog", world, "fog", 0)
        .set("ground", world.has("ground"))
        .number("ground_y", world, "ground", 0)
        .set("lighting", world.flag("lights", true))
        .set("shadows", world.flag("shadows", true))
        .number("stars", world, "stars", -1);
    if (const Element clock = section(world, "daynight", "len time frozen")) {
        environment.number("time_of_day", clock, "time", 12)
            .set("day_length", clock.flag("frozen") ? 0 : clock.number("len", 120), clock, "len");
    }
}

void add_terrain(LevelWriter& level, const Element& world) {
    const Element land = section(world, "terrain", "file res sx sy sz noise seed");
    const Element paint = section(world, "paint", "low mid high rock mid_y high_y slope");
    if (!land) {
        return;
    }
    level.add(TypeId::terrain, "Terrain")
        .number("width", land, "sx", 120)
        .number("height", land, "sy", 14)
        .number("depth", land, "sz", 120)
        .set("height_map", land.has("file") ? bring_file(land, "file", TypeId::texture) : "")
        .number("resolution", land, "res", 129)
        .number("noise", land, "noise", 4.5)
        .number("seed", land, "seed", 1)
        .color("low_color", paint, "low")
        .color("mid_color", paint, "mid")
        .color("high_color", paint, "high")
        .color("rock_color", paint, "rock")
        .number("mid_height", paint, "mid_y", 5)
        .number("high_height", paint, "high_y", 9)
        .number("rock_slope", paint, "slope", 42);
}

void add_water(LevelWriter& level, const Element& world) {
    if (const Element water = section(world, "water", "y color alpha physics")) {
        const Color usual = *parse_color(find_property(type_info(TypeId::water).properties, "color")->preset.text());
        Color color = color_in(water, "color").value_or(usual);
        color.a = static_cast<std::uint8_t>(water.whole("alpha", 0, 255, 150));
        level.add(TypeId::water, "Water")
            .place("pos", to_json({0, water.length("y")}))
            .set("color", color_text(color))
            .set("buoyant", water.flag("physics", true));
    }
}

/// With no target, it looks at the origin.
void add_camera(LevelWriter& level, const Element& world) {
    constexpr std::array<std::string_view, 3> views = {"orbit", "follow", "first_person"};
    const Element camera = section(world, "camera", "mode target dist height eye fov collide lock");
    const std::string_view view = views[camera.choice("mode", {"orbit", "follow", "fps"})];
    const std::string target = camera.text("target");
    if (!target.empty() && !level.has(target)) {
        camera["target"].warn(fmt::format("no entity is called {}, so the camera stands still", in_quotes(target)));
    }
    const Vec2 offset{camera.length("dist", 12), camera.length("height", 8)};
    level.add(TypeId::camera, "Camera")
        .place("pos", to_json({0, offset.y, offset.x}))
        .place("rot_x", 0 - std::round(trig::atan2(offset.y, offset.x) * 180'000 / trig::pi) / 1000)
        .number("width", world, "w", 960)
        .number("height", world, "h", 560)
        .set("follow", target)
        .set("view", view)
        .number("distance", camera, "dist", 12)
        .number("rise", camera, "height", 8)
        .set("eye_height", view == "first_person" ? camera.number("eye") : 0, camera, "eye")
        .number("fov", camera, "fov", 45)
        .set("avoids", camera.flag("collide", true))
        .set("lock_cursor", camera.flag("lock"));
}

/// What stands at the top of the file is in every level.
void write_level(Asset& scene, const Element& document, const Element& own) {
    const Element world =
        section(own.has("world") ? own : document, "world",
                "title w h sky fog ground gravity lights shadows daynight stars terrain paint water slope camera");
    section(world, "slope", "limit slide");
    own.warn_of_others("name world entities rules zones", "a level");
    LevelWriter level;
    add_environment(level, world);
    add_terrain(level, world);
    add_water(level, world);
    add_entities(level, document, world);
    add_entities(level, own, world);
    add_camera(level, world);
    level.add(TypeId::scoreboard, "Scoreboard");
    scene.fields.set("space", "3d");
    scene.fields.set("gravity", to_json({0, 0 - gravity_in(world)}));
    level.write_into(scene);
}

} // namespace

bool is_entity_scene(const Json& document) {
    constexpr std::array keys = {"v", "world", "entities", "levels", "rules", "zones"};
    // LDtk's files have levels too.
    constexpr std::array foreign_keys = {"type", "objects", "format", "jsonVersion"};
    const auto is_there = [&](const char* key) { return document.find(key) != nullptr; };
    return std::ranges::any_of(keys, is_there) && std::ranges::none_of(foreign_keys, is_there);
}

void read_entity_scene(const Element& document) {
    Parcel& parcel = document.parcel();
    if (const int version = document.whole("v", 1, 1'000'000, 1); version > newest_version) {
        document["v"].fail(
            fmt::format("\"v\" is {}, which is newer than this Pinwheel reads; expected {}", version, newest_version));
        return;
    }
    document.warn_of_others("v world entities rules zones levels", "a scene");
    parcel.title = document["world"].text("title");
    std::vector<Element> levels = document.list("levels");
    if (levels.empty()) {
        levels.push_back(document["levels"]);
    }
    std::string name = parcel.name();
    name.resize(name.size() - (name.ends_with("-scene") ? std::string_view("-scene").size() : 0));
    Asset* before = nullptr;
    for (std::size_t index = 0; index < levels.size() && !parcel.failure(); ++index) {
        const std::string number = index > 0 ? std::to_string(index + 1) : "";
        Asset& scene =
            parcel.add(index > 0 ? fmt::format("{}-{}", name, number) : name, "scene.json", document.file(), number)
                .asset;
        write_level(scene, document, levels[index]);
        if (before != nullptr) {
            before->fields.set("next", scene.path);
        } else {
            parcel.main = scene.path;
        }
        before = &scene;
    }
}

} // namespace pinwheel
