// One case or more for every entry of the API table.
#include "logic/api/function.h"
#include "playing.h"

#include <algorithm>

namespace pinwheel {
namespace {

using namespace std::string_literals;

/// The node under test is called "it". Tick 1 has no input; `events` come before tick 2, and `later` before tick 3.
struct Case {
    std::string type;
    /// The rest of the node's record.
    std::string rest;
    /// The outputs to log, of "it" or of the other nodes: after an event or action has run, or in tick 2 for a value.
    std::vector<std::string> shown;
    std::string expected;
    std::string events{};
    std::string later{};
};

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

/// What the nodes of these parts bring about is for their own tests. Here each is compiled, run and read from.
std::vector<Case> device_cases() {
    return {
        {"on_gesture", "", {"it.x", "it.y"}, "10 20", R"("touch": [0, 330, 200])", R"("touch_end": 0)"},
        {"on_pad", "", {"it.pad", "it.connected"}, "2 true 2 false", R"("pad_in": 2)", R"("pad_out": 2)"},
        {"on_text", "", {"it.text"}, "é", R"("text": "é")"},
        {"action_value", "", {"it.strength"}, "1", R"("key_down": "Space")"},
        {"take_press", "", {"it.pressed"}, "false"},
        {"push_context", R"("context": "menu")", {"vars.a"}, "1"},
        {"pop_context", R"("context": "menu")", {"vars.a"}, "1"},
        {"bindings", "", {"it.bindings"}, "Space PadA"},
        {"rebind", R"("in": {"bindings": "KeyJ  PadB"})", {"bound.bindings"}, "KeyJ PadB"},
        {"last_pressed", "", {"it.control"}, "PadY", R"("pad": [1, "PadY", 1])"},
        {"control", "", {"it.strength"}, "0.25", R"("pad": [3, "PadRT", 0.25])"},
        {"pad", "", {"it.connected", "it.right_y"}, "true -0.5", R"("pad_in": 1, "pad": [1, "RightStickY", -0.5])"},
        {"wheel", "", {"it.x", "it.y"}, "0 -2", R"("wheel": [0, -2])"},
        {"touch", "", {"it.count", "it.x", "it.y", "it.id"}, "1 -320 -180 7", R"("touch": [7, 0, 0])"},
        {"pen", "", {"it.pressure", "it.tilt_x", "it.tilt_y"}, "0.5 10 -20", R"("pen": [0.5, 10, -20])"},
        {"text_entry", "", {"vars.a"}, "1"},
        {"composing", "", {"it.text"}, "に", R"("compose": "に")"},
        {"convert_point", R"("in": {"x": 1280, "y": 0})", {"it.x", "it.y"}, "320 -180", R"("screen": [1280, 720])"},
    };
}

std::vector<Case> sound_and_look_cases() {
    const std::string tick = R"("in": {"sound": "tick.synth.json"})";
    const std::string spin = R"("in": {"animation": "spin.animation.json"})";
    return {
        {"on_sound_finished", R"("sound": "tick.synth.json")", {"it.voice"}, "1"},
        {"beep", "", {"it.voice", "first.length"}, "1 0.305"},
        {"play_sound", tick, {"it.voice", "first.playing"}, "1 true"},
        {"play_sound_at", tick, {"it.voice"}, "1"},
        {"play_music", tick, {"first.playing"}, "true"},
        {"sound_state", R"("in": {"voice": 1})", {"it.playing", "it.length"}, "true 0.03"},
        {"stop_sound", "", {"vars.a"}, "1"},
        {"fade_sound", "", {"vars.a"}, "1"},
        {"tune_sound", "", {"vars.a"}, "1"},
        {"pause_sound", "", {"vars.a"}, "1"},
        {"set_group_volume", "", {"vars.a"}, "1"},
        {"pause_group", "", {"vars.a"}, "1"},
        {"play_animation", spin, {"worn.texture"}, "spin.animation.json"},
        {"play_once", spin, {"worn.texture"}, "spin.animation.json"},
        {"queue_animation", spin, {"worn.texture"}, "spin.animation.json"},
        {"force_animation", spin, {"worn.texture"}, "spin.animation.json"},
        {"burst", R"("in": {"object": {"from": "puff.object"}})", {"vars.a"}, "1"},
        {"particle_count", R"("in": {"object": {"from": "puff.object"}})", {"it.count"}, "3"},
        {"play_clip", R"("in": {"object": {"from": "bones.object"}, "clip": "Run"})", {"posed.clip"}, "Run"},
        {"clip_pose", R"("in": {"clip": "Run", "seconds": 2})", {"it.pose"}, R"(["Run", 2, 1])"},
        {"mix_poses",
         R"("in": {"a": ["Walk", 1, 1], "b": ["Run", 2, 1], "share": 0.25})",
         {"it.pose"},
         R"(["Walk", 1, 0.75, "Run", 2, 0.25])"},
        {"set_pose",
         R"("in": {"object": {"from": "bones.object"}, "pose": ["Run", 2, 1]})",
         {"posed.pose"},
         R"(["Run", 2, 1])"},
        {"draw_circle", "", {"vars.a"}, "1"},
        {"draw_box", "", {"vars.a"}, "1"},
        {"draw_line", "", {"vars.a"}, "1"},
        {"draw_polygon", R"("in": {"points": [0, 0, 9, 0, 0, 9]})", {"vars.a"}, "1"},
        {"draw_text", "", {"vars.a"}, "1"},
        {"shake_camera", "", {"vars.a"}, "1"},
        {"read_color", R"-("in": {"text": "rgb(255, 136, 0)"})-", {"it.color", "it.found"}, "#ff8800 true"},
    };
}

/// A spin shows only after the next step: tests/player/bodies has that.
std::vector<Case> body_cases() {
    const auto on_crate = [](const std::string& rest) {
        return R"("in": {"object": {"from": "crate.object"}, )" + rest + "}";
    };
    const std::vector<std::string> pace = {"pace.velocity_x", "pace.velocity_y"};
    return {
        {"apply_force", on_crate(R"("x": 120, "y": -240)"), pace, "1 -2"},
        {"apply_force_at", on_crate(R"("x": 120, "at_y": 490)"), pace, "1 0"},
        {"apply_impulse", on_crate(R"("x": 6, "y": -8)"), pace, "3 -4"},
        {"apply_impulse_at", on_crate(R"("y": 8, "at_x": 10)"), pace, "0 4"},
        {"apply_force_at_3d", on_crate(R"("x": 120, "z": 9, "at_y": 490)"), pace, "1 0"},
        {"apply_impulse_at_3d", on_crate(R"("y": 8, "z": 9, "at_x": 10)"), pace, "0 4"},
        {"apply_torque_3d", on_crate(R"("z": 100)"), pace, "0 0"},
        {"apply_angular_impulse_3d", on_crate(R"("z": 100)"), pace, "0 0"},
        {"explode", R"("in": {"x": -10, "y": 500, "radius": 40, "strength": 8})", pace, "3 0"},
        {"apply_torque", on_crate(R"("torque": 100)"), pace, "0 0"},
        {"apply_angular_impulse", on_crate(R"("impulse": 100)"), pace, "0 0"},
    };
}

std::vector<Case> level_cases() {
    const auto of = [](const std::string& who, const std::string& more = "") {
        return R"("in": {"object": {"from": ")" + who + R"(.object"}, )" + more + "}";
    };
    return {
        {"walk", R"("in": {"dx": 500})", {"it.blocked_x", "own.x"}, "true 68"},
        {"walk_towards", R"("in": {"x": 104, "y": 4, "speed": 600})", {"it.arrived", "own.x"}, "true 4"},
        {"jump", of("elf"), {"urge.buffer_left"}, "0.116666666667"},
        {"fire", of("elf"), {"it.bullet"}, "Bullet"},
        {"damage", of("elf"), {"it.done", "hp.hp"}, "true 2"},
        {"health_of", of("elf"), {"it.hp"}, "3"},
        {"collect", of("elf", R"("points": 5)"), {"game.score"}, "5"},
        {"get_tile", of("map", R"("column": 1)"), {"it.tile", "it.solid"}, "1 true"},
        {"set_tile", of("map", R"("tile": 3)"), {"corner.tile"}, "3"},
        {"tile_has_tag", of("map", R"("tag": "ice")"), {"it.result"}, "true"},
        {"tile_property", of("map", R"("name": "grip")"), {"it.text", "it.number"}, "2 2"},
        {"cell_at", of("map", R"("x": 20, "y": 899)"), {"it.column", "it.row"}, "1 -1"},
        {"cell_position", of("map"), {"it.x", "it.y"}, "8 908"},
        {"map_extent", of("map"), {"it.last_column"}, "1"},
        {"find_path", R"("in": {"x": 40, "y": 908, "to_x": 56, "to_y": 908})", {"it.path"}, R"([{"x": 56, "y": 908}])"},
        {"objects_at", R"("in": {"x": 200})", {"it.object", "it.count"}, "wall 1"},
        {"objects_in_box", R"("in": {"x": 150, "width": 100, "index": 1})", {"it.object"}, "wall"},
        {"objects_in_circle", R"("in": {"y": 890, "radius": 11})", {"it.object"}, "map"},
        {"raycast", R"("in": {"x": 103, "to_x": 900})", {"it.object", "it.hit_x", "it.normal_x"}, "wall 184 -1"},
    };
}

/// The camera looks at the slab.
std::vector<Case> space_cases() {
    const std::string way = R"("in": {"z": -5, "to_z": -20})";
    return {
        {"move_3d", R"("in": {"dx": 1, "dy": 2})", {"own.x", "own.y"}, "4 6"},
        {"look_at", R"("in": {"x": 200, "y": 4})", {"front.x"}, "1"},
        {"forward", "", {"it.x", "it.z"}, "0 1"},
        {"attach", R"("in": {"carrier": {"from": "wall.object"}})", {"own.x", "own.y"}, "-97 4"},
        {"detach", "", {"own.x", "own.y"}, "103 4"},
        {"raycast_3d", way, {"it.object", "it.normal_z"}, "slab 1"},
        {"cast_sphere", R"("in": {"x": 0.9, "z": -5, "to_x": 0.9, "to_z": -20})", {"it.object"}, "slab"},
        {"cast_box", R"("in": {"x": 0.9, "z": -5, "to_x": 0.9, "to_z": -20})", {"it.object"}, "slab"},
        {"pointed_at", "", {"it.object"}, "slab"},
        {"objects_in_sphere", R"("in": {"z": -8})", {"it.object", "it.count"}, "slab 1"},
        {"screen_position", R"("in": {"z": -5})", {"it.screen_x", "it.in_front"}, "0 true"},
    };
}

std::vector<Case> scene_cases() {
    return {
        {"on_scene", "", {"vars.a"}, "1"},
        {"on_cell", R"("name": "hall")", {"it.loaded"}, ""},
        {"on_timer_done", R"("name": "egg")", {"vars.a"}, "1"},
        {"on_global_changed", R"("name": "coins")", {"it.value"}, "7"},
        {"push_scene", R"("in": {"scene": "menu.scene.json"})", {"vars.a"}, "1"},
        {"pop_scene", "", {"vars.a"}, "1"},
        {"replace_scene", R"("in": {"scene": "main.scene.json"})", {"vars.a"}, "1 1 1"},
        {"top_scene", "", {"it.scene", "it.count"}, "main.scene.json 1"},
        {"start_timer", R"("in": {"seconds": 2})", {"left.seconds"}, "2"},
        {"stop_timer", "", {"left.seconds"}, "0"},
        {"timer_left", R"("in": {"name": "hour"})", {"it.seconds"}, "3599.98333333"},
        {"get_global", R"("in": {"name": "coins", "default": 3})", {"it.value", "it.found"}, "7 true"},
        {"get_global", R"("kind": "text", "in": {"default": "none"})", {"it.value", "it.found"}, "none false"},
        {"set_global", R"("in": {"value": 3})", {"lives.value"}, "3"},
        {"forget_global", "", {"lives.found"}, "false"},
        {"get_saved", R"("in": {"default": 4})", {"it.value", "it.found"}, "4 false"},
        {"save", R"("in": {"value": 9})", {"best.value", "best.found"}, "9 true"},
        {"forget_saved", "", {"best.found"}, "false"},
        {"objects_to_json",
         R"("in": {"tag": "nothing"})",
         {"it.json"},
         R"({"format": 1, "scene": "main.scene.json", "tag": "nothing", "objects": []})"},
        {"objects_from_json",
         R"("in": {"json": "{\"format\": 1, \"tag\": \"solid\", \"objects\": []}"})",
         {"wall.found"},
         "false"},
    };
}

std::vector<Case> basic_cases() {
    return {
        {"on_start", "", {"vars.a"}, "1"},
        {"on_update", "", {"it.dt"}, "0.0166666666667 0.0166666666667 0.0166666666667"},
        {"on_action_pressed", R"("action": "up")", {"vars.a"}, "1", R"("key_down": "KeyW")"},
        {"on_action_released", "", {"vars.a"}, "1", R"("press": "jump")", R"("release": "jump")"},
        {"on_key_down", R"("key": "KeyQ")", {"vars.a"}, "1", R"("key_down": "KeyQ")", R"("key_down": "KeyR")"},
        {"on_key_up", "", {"vars.a"}, "1", R"("key_down": "Space")", R"("key_up": "Space")"},
        {"on_click", "", {"it.x", "it.y"}, "110 5", R"("click": [110, 5])", R"("click": [0, 0])"},
        {"on_timer", R"("seconds": 0.05)", {"vars.a"}, "1"},
        {"on_animation_finished", "", {"it.object"}, "hero"},
        {"on_collision_enter", "", {"it.other", "it.other_collider", "it.collider"}, "dart dart box"},
        {"on_collision_enter", R"("tag": "solid")", {"it.other"}, ""},
        {"on_collision_stay", R"("tag": "sharp")", {"it.other"}, "dart"},
        {"on_collision_exit", "", {"it.other"}, "dart"},

        {"move",
         R"("in": {"dx": 2, "dy": -1, "scale": 10, "dt": 0.5})",
         {"own.x", "own.y", "it.blocked_x"},
         "13 -1 false"},
        {"move", R"("collide": true, "in": {"dx": 500})", {"own.x", "it.blocked_x", "it.blocked_y"}, "68 true false"},
        {"set_position", R"("in": {"x": {"from": "own.y"}, "y": {"from": "own.x"}})", {"own.x", "own.y"}, "4 3"},
        {"spawn", R"("in": {"asset": "wall.collider.json"})", {"it.object"}, "wall"},
        {"destroy", R"("in": {"object": {"from": "wall.object"}})", {"wall.found"}, "false"},
        {"restart_animation", "", {"vars.a"}, "1"},
        {"log", R"("in": {"message": "hi"})", {}, "hi"},
        {"branch", R"("in": {"condition": {"from": "wall.found"}})", {"vars.a"}, "1"},
        {"sequence", "", {"vars.a"}, "1"},
        {"repeat", R"("in": {"count": 3.9})", {"it.index"}, "0 1 2"},
        {"variables",
         R"("set": ["a", "b"], "in": {"a": {"from": "vars.b"}, "b": {"from": "vars.a"}})",
         {"vars.a", "vars.b"},
         "2 1"},
        {"properties",
         R"("set": ["width"], "get": ["color"], "in": {"width": 9})",
         {"own.width", "it.color"},
         "9 #ffffff"},
        {"properties",
         R"("behavior": "a.behavior.json", "set": ["a"], "get": ["b"], "in": {"a": 5})",
         {"vars.a", "it.b"},
         "5 2"},
        {"add_score", R"("in": {"points": 2.5})", {"game.score"}, "2.5"},
        {"win_game", "", {"game.running"}, "false"},
        {"lose_game", "", {"game.running"}, "false"},
        {"stop_game", "", {"game.running"}, "false"},
        {"restart_game", "", {"vars.a"}, "1 1 1"},

        {"number", R"("value": 0.1)", {"it.value"}, "0.1"},
        {"text", R"("value": "héllo")", {"it.value"}, "héllo"},
        {"boolean", R"("value": true)", {"it.value"}, "true"},
        {"join_text", R"("in": {"a": "a=", "b": {"from": "vars.a"}, "c": "!"})", {"it.text"}, "a=1!"},
        {"owner", "", {"it.object"}, "hero"},
        {"self", "", {"it.object"}, "logic"},
        {"child", R"("in": {"name": "box"})", {"it.child", "it.found"}, "box true"},
        {"child", R"("in": {"name": "wall"})", {"it.found"}, "false"},
        {"hud", R"("place": "bottom", "in": {"text": "Go"})", {"it.object"}, "HUD bottom"},
        {"action_edges", "", {"it.pressed", "it.released"}, "true false", R"("press": "jump")"},
        {"parent", "", {"it.parent"}, "root"},
        {"find", R"("in": {"name": "nobody"})", {"it.found", "wall.found"}, "false true"},
        {"has_tag", R"("in": {"tag": "player"})", {"it.result"}, "true"},
        {"is_asset",
         R"("in": {"object": {"from": "wall.object"}, "asset": "wall.collider.json"})",
         {"it.result"},
         "true"},
        {"is_asset", R"("in": {"asset": "wall.collider.json"})", {"it.result"}, "false"},
        {"is_enabled", "", {"it.result"}, "true"},
        {"distance_to", R"("in": {"other": {"from": "peg.object"}})", {"it.distance"}, "5"},
        {"next_level", "", {"game.running"}, "false"},
        {"is_touching", R"("in": {"other": {"from": "dart.object"}})", {"it.result"}, "true"},
        {"is_touching", R"("in": {"other": {"from": "wall.object"}})", {"it.result"}, "false"},
        {"get_position", "", {"it.x", "it.y", "it.world_x", "it.world_y"}, "3 4 103 4"},
        {"axis_input",
         "",
         {"it.x", "it.y"},
         "0.707106781187 -0.707106781187",
         R"("press": "right", "key_down": "KeyW")"},
        {"axis", "", {"it.value"}, "-1", R"("press": "left")"},
        {"action_is_down", "", {"it.down"}, "true", R"("key_down": "Space")"},
        {"key_is_down", R"("key": "KeyZ")", {"it.down"}, "true", R"("key_down": "KeyZ")"},
        {"pointer", "", {"it.x", "it.y", "it.down"}, "7 8 true", R"("pointer_down": [7, 8])"},
        {"is_hovered", "", {"it.result"}, "true", R"("pointer": [100, 0])"},
        {"expression", R"("formula": "a + b * c", "in": {"c": {"from": "own.x"}})", {"it.result"}, "7"},
        {"add", R"("in": {"a": 0.1, "b": 0.2})", {"it.result"}, "0.3"},
        {"subtract", R"("in": {"a": 5, "b": 7})", {"it.result"}, "-2"},
        {"multiply", R"("in": {"a": {"from": "own.x"}, "b": 7})", {"it.result"}, "21"},
        {"divide", R"("in": {"a": {"from": "own.x"}, "b": 2})", {"it.result"}, "1.5"},
        {"min", R"("in": {"a": 5, "b": 7})", {"it.result"}, "5"},
        {"max", R"("in": {"a": 5, "b": 7})", {"it.result"}, "7"},
        {"abs", R"("in": {"value": -5})", {"it.result"}, "5"},
        {"round", R"("in": {"value": 2.5})", {"it.result"}, "3"},
        {"clamp", R"("in": {"value": 9, "min": 2, "max": 4})", {"it.result"}, "4"},
        {"random", R"("in": {"min": 6, "max": 6})", {"it.value"}, "6"},
        {"compare", R"("is": "<=", "in": {"a": 2, "b": 2})", {"it.result"}, "true"},
        {"and", R"("in": {"a": true})", {"it.result"}, "false"},
        {"or", R"("in": {"a": true})", {"it.result"}, "true"},
        {"not", "", {"it.result"}, "true"},
        {"time", "", {"it.seconds"}, "0.0333333333333"},
        {"on_key_held", "", {"vars.a"}, "1 1", R"("key_down": "Space")"},
        {"on_message", "", {"it.value"}, ""},
        {"send_message", R"("in": {"value": 3})", {}, "3"},
        {"send_message", R"("in": {"object": {"from": "wall.object"}})", {}, ""},
        {"broadcast", R"("in": {"value": 4})", {}, "4"},
        {"while", "", {"vars.a"}, ""},
        {"for_each",
         R"("kind": "text", "in": {"list": {"from": "few.value"}})",
         {"it.index", "it.item"},
         R"(0 4 1 five 2 {"x": 6})"},
        {"for_each_tagged", R"("in": {"tag": "solid"})", {"it.object"}, "wall"},
        {"switch", "", {"vars.a"}, "1"},
        {"select",
         R"("kind": "text", "in": {"condition": {"from": "wall.found"}, "yes": "y", "no": "n"})",
         {"it.result"},
         "y"},
        {"comment", R"("text": "Nothing happens")", {"vars.a"}, "1"},
        {"wait", R"("in": {"seconds": 0.03})", {"game.running"}, "true"},
        {"wait", R"("in": {"seconds": 0.05})", {"game.running"}, ""},
        {"tween", R"("in": {"to": 9})", {"own.x"}, "3"},
        {"run_behavior", R"("behavior": "double.behavior.json", "in": {"n": 21})", {"it.twice"}, "42"},
        {"start", "", {"vars.a"}, ""},
        {"end", "", {}, ""},
        {"color", R"("value": "#ff000080")", {"it.value"}, "#ff000080"},
        {"asset", R"("value": "a.png")", {"it.value"}, "a.png"},
        {"list", R"("value": [1, true])", {"it.value"}, "[1, true]"},
        {"equals",
         R"("kind": "list", "in": {"a": {"from": "few.value"}, "b": [4, "five", {"x": 6}]})",
         {"it.result"},
         "true"},
        {"equals", R"("kind": "text", "in": {"a": "x", "b": "X"})", {"it.result"}, "false"},
        {"name_of", "", {"it.name"}, "hero"},
        {"tagged", R"("in": {"tag": "solid"})", {"it.count", "it.nearest"}, "1 wall"},
        {"exists", R"("in": {"object": {"from": "wall.object"}})", {"it.result"}, "true"},
        {"floor", R"("in": {"value": -1.5})", {"it.result"}, "-2"},
        {"ceil", R"("in": {"value": 1.2})", {"it.result"}, "2"},
        {"sign", R"("in": {"value": -7})", {"it.result"}, "-1"},
        {"sqrt", R"("in": {"value": 81})", {"it.result"}, "9"},
        {"power", R"("in": {"a": 2, "b": 10})", {"it.result"}, "1024"},
        {"modulo", R"("in": {"a": -1, "b": 4})", {"it.result"}, "3"},
        {"mix", R"("in": {"a": 10, "b": 20, "share": 0.25})", {"it.result"}, "12.5"},
        {"mix", R"("kind": "color", "in": {"a": "#000000", "b": "#80ff00"})", {"it.result"}, "#408000"},
        {"length", R"("in": {"x": {"from": "own.x"}, "y": {"from": "own.y"}})", {"it.result"}, "5"},
        {"distance", R"("in": {"x1": 1, "y1": 1, "x2": 6, "y2": 13})", {"it.result"}, "13"},
        {"normalize", R"("in": {"x": 3, "y": -4})", {"it.x", "it.y"}, "0.6 -0.8"},
        {"normalize", "", {"it.x"}, "0"},
        {"dot", R"("in": {"x1": 1, "y1": 2, "x2": 3, "y2": 4})", {"it.result"}, "11"},
        {"angle", R"("in": {"y": 5})", {"it.degrees"}, "90"},
        {"direction", R"("in": {"degrees": 90, "length": 2})", {"it.x", "it.y"}, "0 2"},
        {"rotate", R"("in": {"x": 1, "y": 2, "degrees": 90})", {"it.x", "it.y"}, "-2 1"},
        {"sin", R"("in": {"degrees": 30})", {"it.result"}, "0.5"},
        {"cos", R"("in": {"degrees": 180})", {"it.result"}, "-1"},
        {"tan", R"("in": {"degrees": 45})", {"it.result"}, "1"},
        {"asin", R"("in": {"value": 2})", {"it.result"}, "90"},
        {"acos", R"("in": {"value": 0.5})", {"it.result"}, "60"},
        {"to_text", R"("in": {"value": {"from": "wall.found"}})", {"it.text"}, "true"},
        {"to_number", R"("in": {"text": " -1.5 "})", {"it.number", "it.valid"}, "-1.5 true"},
        {"to_number", R"("in": {"text": "1x"})", {"it.number", "it.valid"}, "0 false"},
        {"text_length", R"("in": {"text": "héé"})", {"it.result"}, "3"},
        {"substring", R"("in": {"text": "héllö!", "start": 1, "count": 4})", {"it.text"}, "éllö"},
        {"find_text", R"("in": {"text": "héllo", "part": "lo"})", {"it.index", "it.found"}, "3 true"},
        {"count", R"("in": {"list": {"from": "few.value"}})", {"it.result"}, "3"},
        {"item_at", R"("in": {"list": [7, 8], "index": 1})", {"it.item", "it.found"}, "8 true"},
        {"item_at", R"("in": {"list": [7, 8], "index": -1})", {"it.item", "it.found"}, "0 false"},
        {"index_of", R"("kind": "text", "in": {"list": {"from": "few.value"}, "item": "five"})", {"it.index"}, "1"},
        {"fill",
         R"("kind": "color", "in": {"item": "#ff0000", "count": 1})",
         {"it.list"},
         R"([{"$color": "#ff0000"}])"},
        {"set_item",
         R"("in": {"list": {"from": "few.value"}, "index": 2, "item": 0})",
         {"it.list", "third.item"},
         R"([4, "five", 0] {"x": 6})"},
        {"add_item", R"("kind": "struct", "in": {"item": {"from": "third.item"}})", {"it.list"}, R"([{"x": 6}])"},
        {"remove_item", R"("in": {"list": [7, 8, 9], "index": 1})", {"it.list"}, "[7, 9]"},
        {"sub_list", R"("in": {"list": [7, 8, 9], "start": 1, "count": 5})", {"it.list"}, "[8, 9]"},
        {"join_lists", R"("in": {"a": ["a"], "b": ["b", 1]})", {"it.list"}, R"(["a", "b", 1])"},
        {"pack",
         R"("ports": {"y": "text", "x": "list"}, "in": {"y": "why", "x": [1]})",
         {"it.struct"},
         R"({"x": [1], "y": "why"})"},
        {"expand",
         R"("ports": {"x": "number", "y": "number"}, "in": {"struct": {"from": "third.item"}})",
         {"it.x", "it.y"},
         "6 0"},
        {"run_machine", R"("machine": "door.statemachine.json")", {"it.state", "it.value"}, "Open 6"},
        {"state_branch", R"("machine": "door.statemachine.json")", {"vars.a"}, "1"},
        {"set_state", R"("machine": "door.statemachine.json")", {"vars.a"}, "1"},
        {"load_scene", R"("in": {"scene": "main.scene.json"})", {"vars.a"}, "1 1 1"},
        {"game_state", "", {"it.score", "it.running"}, "0 true"},
    };
}

std::vector<Case> cases() {
    std::vector<Case> all;
    for (const auto part :
         {basic_cases, device_cases, sound_and_look_cases, body_cases, level_cases, space_cases, scene_cases}) {
        std::ranges::move(part(), std::back_inserter(all));
    }
    return all;
}

std::string graph_for(const Case& tested) {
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
    for (const Case& tested : cases()) {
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
        playing.world().is_3d = std::ranges::count(space_cases(), tested.type, &Case::type) > 0;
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
    const std::vector<Case> all = cases();
    for (const Function& function : functions()) {
        // The nodes of machines have their case in the machine that the others run.
        const bool is_in_door =
            std::string_view(door).find(R"("type": ")" + std::string(function.name) + '"') != std::string_view::npos;
        EXPECT_TRUE(function.home == TypeId::statemachine ? is_in_door
                                                          : std::ranges::count(all, function.name, &Case::type) > 0)
            << function.name;
        EXPECT_TRUE(function.help.ends_with('.')) << function.name;
        EXPECT_EQ(find_function(function.name), &function) << function.name << " is in the table twice";
    }
}

} // namespace
} // namespace pinwheel
