#include "importer/entity_scene/entities.h"

#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

/// The first is the default.
std::string one_of(const Element& from, std::string_view key, const std::vector<std::string_view>& choices) {
    return std::string(choices[from.choice(key, choices)]);
}

std::string tag_in(const Element& from, std::string_view key, std::string_view preset) {
    std::vector<std::string_view> tags = {"player", "item", "wall", "enemy", "bullet", "prop"};
    std::ranges::stable_partition(tags, [&](std::string_view tag) { return tag == preset; });
    return one_of(from, key, tags);
}

Vec3 position_in(const Element& from) {
    return {from.length("x"), from.length("y"), from.length("z")};
}

void take_size(Piece& mesh, const Element& from) {
    mesh.number("width", from, "sx", 1).number("height", from, "sy", 1).number("depth", from, "sz", 1);
}

/// Its jump is a speed, and it starts, stops and jumps in full at once.
void add_move(Piece& walker, const Element& move, const Element& world) {
    constexpr double any_slope = 80;
    const double gravity = gravity_in(world);
    const double jump = move.number("jump");
    const double limit = world["slope"].number("limit");
    walker.number("speed", move, "speed", 8)
        .set("acceleration", 0)
        .set("gravity", gravity, world, "gravity")
        .set("jump_height", gravity > 0 ? jump * std::abs(jump) / (2 * gravity) : 0, move, "jump")
        .set("short_jump", 1)
        .set("max_slope", limit == 0 ? any_slope : std::min(limit, 89.0), world["slope"], "limit")
        .number("slide", world["slope"], "slide", 18);
}

void add_behavior(LevelWriter& level, const std::string& owner, const Element& behavior, Vec3 home,
                  const Element& world) {
    const std::string type = one_of(behavior, "type", {"move", "chase", "patrol", "spin", "bob", "shoot"});
    const auto add = [&](TypeId id, std::string_view keys) -> Piece& {
        behavior.warn_of_others(fmt::format("type speed {}", keys), "a behavior");
        return level.add(id, type, owner);
    };
    if (!behavior.has("type")) {
        behavior.fail(R"(a behavior needs a "type": move, chase, patrol, spin, bob or shoot)");
    } else if (type == "move") {
        add_move(add(TypeId::platformer, "jump"), behavior, world);
    } else if (type == "chase") {
        add(TypeId::chase, "target range")
            .set("target", tag_in(behavior, "target", "player"))
            .number("speed", behavior, "speed", 5)
            .number("range", behavior, "range", 0);
    } else if (type == "patrol") {
        const auto point = [&](std::string_view x, std::string_view z) {
            return number_text(behavior.length(x) - home.x) + ',' + number_text(behavior.length(z) - home.z);
        };
        add(TypeId::patrol, "x1 z1 x2 z2")
            .set("points", point("x1", "z1") + ' ' + point("x2", "z2"), behavior, "x1")
            .number("speed", behavior, "speed", 4)
            .set("walks", true);
    } else if (type == "spin") {
        add(TypeId::spin, "").number("speed", behavior, "speed", 90);
    } else if (type == "bob") {
        add(TypeId::bob, "height").number("height", behavior, "height", 0.3).number("speed", behavior, "speed", 1);
    } else {
        add(TypeId::shoot, "interval life target range")
            .number("interval", behavior, "interval", 1)
            .number("speed", behavior, "speed", 20)
            .number("lifetime", behavior, "life", 2)
            .set("target", behavior.text("target").empty() ? "" : tag_in(behavior, "target", "player"))
            .number("range", behavior, "range", 0);
    }
}

void add_model(LevelWriter& level, Piece& mesh, const Element& entity) {
    mesh.set("model", bring_file(entity, "model_src", TypeId::model)).set("collides_as", "box");
    const auto clip = [&](std::string_view key) {
        const int number = entity.whole(key, -1, 1'000'000, -1);
        return number < 0 ? "" : std::to_string(number);
    };
    if (!clip("anim_idle").empty() || !clip("anim_run").empty()) {
        level.add(TypeId::skeleton, "animation", mesh.id())
            .set("idle_clip", clip("anim_idle"))
            .set("move_clip", clip("anim_run"));
    }
}

void add_entity(LevelWriter& level, const Element& entity, const Element& world) {
    entity.warn_of_others("name tag shape x y z sx sy sz color yaw solid hp behaviors model_src anim_idle anim_run",
                          "an entity");
    const std::string tag = tag_in(entity, "tag", "prop");
    const std::string shape = one_of(entity, "shape", {"cube", "sphere", "cyl", "ramp", "model"});
    const std::string name = entity.text("name");
    Piece& mesh = level.add(TypeId::mesh, name.empty() ? level.numbered(tag) : name);
    mesh.place("pos", to_json(position_in(entity)))
        .place("rot_y", entity.length("yaw"))
        .place("tags", Json::array({tag}));
    mesh.set("shape", shape == "cyl" ? "cylinder" : shape).color("color", entity, "color");
    take_size(mesh, entity);
    if (entity.has("solid")) {
        mesh.set("collision", entity.flag("solid") ? "solid" : "trigger");
    }
    if (shape == "model") {
        add_model(level, mesh, entity);
    }
    if (entity.number("hp") != 0) {
        level.add(TypeId::health, "health", mesh.id()).number("hp", entity, "hp", 0).set("recovery", 0);
    }
    for (const Element& behavior : entity.list("behaviors")) {
        add_behavior(level, mesh.id(), behavior, position_in(entity), world);
    }
}

std::string action_in(const Element& from) {
    return one_of(from, "do", {"collect", "kill", "damage", "hurt", "win", "lose", "score", "next_level"});
}

void add_zone(LevelWriter& level, const Element& zone) {
    zone.warn_of_others("name tag shape r x y z sx sy sz once on do amount sound", "a zone");
    const std::string name = zone.text("name").empty() ? level.numbered("zone") : zone.text("name");
    Piece& mesh = level.add(TypeId::mesh, name).place("pos", to_json(position_in(zone)));
    mesh.set("enabled", zone.flag("on", true)).set("color", "#ffffff00").set("collision", "trigger");
    if (one_of(zone, "shape", {"box", "cube", "sphere"}) == "sphere") {
        mesh.set("shape", "sphere");
        for (const std::string_view side : {"width", "height", "depth"}) {
            mesh.set(side, 2 * zone.number("r", 1), zone, "r");
        }
    } else {
        take_size(mesh, zone);
    }
    // Whatever it does, it does to what enters.
    const std::string action = zone.has("do") ? action_in(zone) : "nothing";
    const std::string tag = tag_in(zone, "tag", "player");
    const bool is_on_other = action == "collect" || action == "kill" || action == "hurt";
    level.add(TypeId::rule, "rule", mesh.id())
        .set("me", is_on_other ? name : tag)
        .set("other", is_on_other ? tag : "")
        .set("action", action)
        .number("amount", zone, "amount", 0)
        .set("once", zone.flag("once"))
        .set("needs_health", true)
        .set("sound", bring_sound(zone));
}

void add_rule(LevelWriter& level, const Element& rule) {
    rule.warn_of_others("on a b tag do n sound", "a rule");
    const std::string when = one_of(rule, "on", {"hit", "cleared"});
    level.add(TypeId::rule, level.numbered("rule"))
        .set("when", when)
        .set("me", tag_in(rule, "a", "player"))
        .set("other", tag_in(rule, when == "hit" ? "b" : "tag", "item"))
        .set("action", action_in(rule))
        .number("amount", rule, "n", 0)
        .set("needs_health", true)
        .set("sound", bring_sound(rule));
}

} // namespace

double gravity_in(const Element& world) {
    return world.length("gravity", 26);
}

void add_entities(LevelWriter& level, const Element& owner, const Element& world) {
    for (const Element& entity : owner.list("entities")) {
        add_entity(level, entity, world);
    }
    for (const Element& zone : owner.list("zones")) {
        add_zone(level, zone);
    }
    for (const Element& rule : owner.list("rules")) {
        add_rule(level, rule);
    }
}

} // namespace pinwheel
