// Runs each of the node cases in a graph of its own.
#include "logic/api/function.h"
#include "node_cases.h"
#include "playing.h"

#include <algorithm>

namespace pinwheel {
namespace {

using namespace std::string_literals;

constexpr const char* scene = R"(
    {"id": "root", "type": "group", "pos": [100, 0]},
    {"id": "hero", "parent": "root", "type": "sprite", "pos": [3, 4], "tags": ["player"],
     "props": {"texture": "blink.animation.json"}},
    {"id": "box", "parent": "hero", "type": "collider"},
    {"id": "logic", "parent": "hero", "asset": "a.behavior.json"},
    {"id": "wall", "asset": "wall.collider.json", "pos": [200, 0], "tags": ["solid"]},
    {"id": "puff", "type": "particles", "props": {"rate": 0, "burst": 3}}, {"id": "room", "type": "cell"},
    {"id": "doll", "type": "mesh"}, {"id": "bones", "parent": "doll", "type": "skeleton"},
    {"id": "crate", "type": "sprite", "pos": [0, 500]},
    {"id": "weight", "parent": "crate", "type": "body", "props": {"mass": 2, "gravity_scale": 0, "spin_damping": 0}},
    {"id": "map", "asset": "a.tilemap.json", "pos": [0, 900]}, {"id": "elf", "type": "sprite", "pos": [900, 0]},
    {"id": "legs", "parent": "elf", "type": "platformer", "props": {"air_jumps": 1}},
    {"id": "bow", "parent": "elf", "type": "shoot", "props": {"automatic": false}}, {"id": "life", "parent": "elf", "type": "health"},
    {"id": "slab", "type": "mesh", "pos": [0, 0, -9]}, {"id": "peg", "type": "group", "pos": [100, 0, 7]},
    {"id": "host", "asset": "host.lua"}, {"id": "bell", "type": "speaker", "props": {"sound": "tick.synth.json"}},
    {"id": "dart", "type": "collider", "pos": [103, -70], "tags": ["sharp"], "props": {"trigger": true, "velocity": [0, 2700]}})";

constexpr const char* blink =
    R"({"props": {"playback": "once"}, "pictures": [{"id": "1", "texture": "a.png", "seconds": 0.03}]})";

constexpr const char* others = R"(
    {"id": "wall", "type": "find", "in": {"name": "wall"}}, {"id": "dart", "type": "find", "in": {"name": "dart"}},
    {"id": "puff", "type": "find", "in": {"name": "puff"}}, {"id": "worn", "type": "properties", "get": ["texture"]},
    {"id": "bones", "type": "find", "in": {"name": "bones"}},
    {"id": "posed", "type": "properties", "get": ["clip", "pose"], "in": {"object": {"from": "bones.object"}}},
    {"id": "lives", "type": "get_global"}, {"id": "best", "type": "get_saved"}, {"id": "bound", "type": "bindings"},
    {"id": "left", "type": "timer_left"}, {"id": "first", "type": "sound_state", "in": {"voice": 1}},
    {"id": "own", "type": "properties", "get": ["x", "y", "width"]}, {"id": "game", "type": "game_state"},
    {"id": "vars", "type": "variables", "get": ["a", "b"]}, {"id": "crate", "type": "find", "in": {"name": "crate"}},
    {"id": "pace", "type": "properties", "get": ["velocity_x", "velocity_y"], "in": {"object": {"from": "crate.object"}}},
    {"id": "map", "type": "find", "in": {"name": "map"}}, {"id": "elf", "type": "find", "in": {"name": "elf"}},
    {"id": "legs", "type": "find", "in": {"name": "legs"}}, {"id": "hp", "type": "health_of", "in": {"object": {"from": "elf.object"}}},
    {"id": "urge", "type": "properties", "get": ["buffer_left"], "in": {"object": {"from": "legs.object"}}},
    {"id": "corner", "type": "get_tile", "in": {"object": {"from": "map.object"}}},
    {"id": "front", "type": "forward"}, {"id": "peg", "type": "find", "in": {"name": "peg"}},
    {"id": "few", "type": "list", "value": [4, "five", {"x": 6}]},
    {"id": "third", "type": "item_at", "kind": "struct", "in": {"list": {"from": "few.value"}, "index": 2}},)";

constexpr const char* doubler =
    R"({"nodes": [{"id": "s", "type": "start", "ports": {"n": "number"}, "next": {"then": "e"}},
    {"id": "x", "type": "multiply", "in": {"a": {"from": "s.n"}, "b": 2}},
    {"id": "e", "type": "end", "ports": {"twice": "number"}, "in": {"twice": {"from": "x.result"}}}]})";

/// It gives the nodes of timers and globals something to hear of.
constexpr const char* host = R"(function on_start()
    game.start_timer("egg", 0.02) game.start_timer("hour", 3600) game.set_global("coins", 7) input.text_entry() end)";

/// In its first tick it goes from `shut` to `open`, and is a quarter of the way from one's value to the other's.
constexpr const char* door = R"({"nodes": [{"id": "shut", "type": "state", "start": true, "in": {"value": 8}},
    {"id": "any", "type": "any_state", "next": {"way1": "go"}}, {"id": "age", "type": "state_time"}, {"id": "both", "type": "blend"},
    {"id": "mix", "type": "mix", "in": {"a": {"from": "both.from"}, "b": {"from": "both.to"}, "share": {"from": "both.progress"}}},
    {"id": "go", "type": "transition", "seconds": 0.067, "in": {"condition": true, "mix": {"from": "mix.result"}}, "next": {"to": "open"}},
    {"id": "open", "type": "state", "name": "Open", "in": {"value": {"from": "age.seconds"}}}]})";

std::string graph_for(const NodeCase& tested) {
    const Function& function = *find_function(tested.type);
    const bool acts = function.has_entry || tested.rest.find("\"set\"") != std::string::npos;
    const std::string exit = tested.type == "switch"         ? "0"
                             : tested.type == "state_branch" ? "shut"
                             : function.exits.empty()        ? "then"
                                                             : function.exits[0];
    const auto next = [&](const std::string& by, std::size_t line) {
        return line < tested.shown.size() ? R"("next": {")" + by + R"(": "log)" + std::to_string(line) + "\"}" : "";
    };
    std::string nodes = others;
    nodes += R"({"id": "it", "type": ")" + tested.type + "\", " + tested.rest + (tested.rest.empty() ? "" : ", ");
    nodes += (acts || function.event ? next(exit, 0) : "") + "},";
    if (acts) {
        nodes += R"({"id": "start", "type": "on_start", "next": {"then": ")" +
                 (tested.type == "pop_scene" ? "push"s : "it"s) +
                 std::string(tested.type == "set_state" ? ".open" : "") + R"("}},)";
        if (tested.type == "pop_scene") {
            nodes +=
                R"({"id": "push", "type": "push_scene", "in": {"scene": "menu.scene.json"}, "next": {"then": "it"}},)";
        }
        nodes += R"({"id": "heard", "type": "on_message", "next": {"then": "say"}},
                    {"id": "say", "type": "log", "in": {"message": {"from": "heard.value"}}},)";
    } else if (!function.event) {
        nodes += R"({"id": "second", "type": "on_timer", "seconds": 0.033, )" + next("then", 0) + "},";
    }
    for (std::size_t i = 0; i < tested.shown.size(); ++i) {
        nodes += R"({"type": "log", "id": "log)" + std::to_string(i) + R"(", "in": {"message": {"from": ")" +
                 tested.shown[i] + "\"}}, " + next("then", i + 1) + "},";
    }
    return graph(nodes, R"({"id": "a", "kind": "number", "value": 1}, {"id": "b", "kind": "number", "value": 2})");
}

TEST(Nodes, EachDoesWhatItsCaseSays) {
    for (const NodeCase& tested : node_cases()) {
        SCOPED_TRACE(tested.type + ' ' + tested.rest);
        Playing playing(
            scene, {{"a.behavior.json", graph_for(tested)},
                    {"wall.collider.json", "{}"},
                    {"a.png", "{}"},
                    {"double.behavior.json", doubler},
                    {"door.statemachine.json", door},
                    {"blink.animation.json", blink},
                    {"spin.animation.json", blink},
                    {"tick.synth.json", R"({"props": {"attack": 0, "hold": 0.02, "decay": 0.01}})"},
                    {"menu.scene.json", "{}"},
                    {"host.lua", host},
                    {"a.tileset.json", R"({"tiles": [{"id": "7", "tags": "ice", "props": {"grip": 2}}]})"},
                    {"a.tilemap.json", R"({"tilesets": ["a.tileset.json"], "rows": [{"id": "0", "cells": "7 1"}]})"},
                    {"project.json", R"({"format": 1, "contexts": {"menu": {}}})"}});
        playing.world().is_3d = std::ranges::count(space_node_cases(), tested.type, &NodeCase::type) > 0;
        std::string log;
        for (const std::string& events : {std::string(), tested.events, tested.later}) {
            const std::string lines = playing.tick(1, events);
            log += (log.empty() || lines.empty() ? "" : " ") + lines;
        }
        EXPECT_EQ(log, tested.expected);
        EXPECT_THAT(playing.errors(), testing::IsEmpty());
    }
}

TEST(Nodes, EachHasACaseAndALineOfHelp) {
    const std::vector<NodeCase> all = node_cases();
    for (const Function& function : functions()) {
        // The nodes of machines have their case in the machine that the others run.
        const bool is_in_door =
            std::string_view(door).find(R"("type": ")" + std::string(function.name) + '"') != std::string_view::npos;
        EXPECT_TRUE(function.home == TypeId::statemachine ? is_in_door
                                                          : std::ranges::count(all, function.name, &NodeCase::type) > 0)
            << function.name;
        EXPECT_TRUE(function.help.ends_with('.')) << function.name;
        EXPECT_EQ(find_function(function.name), &function) << function.name << " is in the table twice";
    }
}

} // namespace
} // namespace pinwheel
