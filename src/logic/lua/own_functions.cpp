#include "logic/lua/own_functions.h"

#include "logic/api/queries.h"
#include "logic/api/space.h"
#include "logic/lua/objects.h"
#include "logic/lua/values.h"
#include "sim/collision/queries.h"
#include "sim/hierarchy.h"
#include "sim/spatial/places.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

namespace pinwheel::lua {
namespace {

std::int64_t steps_to_walk(const World& world) {
    return 8 * static_cast<std::int64_t>(world.entities.size());
}

/// Whether the call that is about to be made looks at every object. The index of names knows that best, but it is a
/// cache, and what a script is charged must not depend on one.
bool walks_world(Runtime& runtime, const Function& function) {
    const Slot first = runtime.call.in[0];
    if (function.name == "destroy" && runtime.world.exists(from_slot<Entity>(first))) {
        stir_names(runtime, from_slot<Entity>(first));
    }
    return function.name == "tagged" ||
           (function.name == "find" && runtime.stirred_names.erase(from_slot<Symbol>(first)) > 0);
}

const Call& call_with(lua_State* state, const Function& function, std::initializer_list<Slot> arguments) {
    Call& call = Runtime::of(state).call;
    std::ranges::copy(arguments, call.in.begin());
    call_native(state, function);
    return call;
}

int print(lua_State* state) {
    constexpr std::size_t enough = 8192;
    std::string line;
    for (int index = 1, count = lua_gettop(state); index <= count && line.size() < enough; ++index) {
        luaL_tolstring(state, index, nullptr);
        line.append(index > 1 ? "\t" : "").append(text_at(state, -1).substr(0, enough));
        lua_pop(state, 1);
    }
    // A line in the log is no reason to replay a game.
    static const Function& log = *find_function("log");
    Runtime& runtime = Runtime::of(state);
    runtime.steps -= 200 + std::ssize(line);
    call_with(state, log, {to_slot(runtime.world.symbols.intern(line))});
    --runtime.effects;
    return 0;
}

int tagged(lua_State* state) {
    Runtime& runtime = Runtime::of(state);
    const World& world = runtime.world;
    const std::string tag(runtime.call.text(from_slot<Symbol>(check_value(state, 1, {"tag", Kind::text}))));
    runtime.steps -= steps_to_walk(world);
    lua_newtable(state);
    lua_Integer count = 0;
    each_object(world, {}, [&](Entity object) {
        if (world.get<Presence>(object).active && has_tag(world, object, tag)) {
            push_object(state, object);
            lua_rawseti(state, -2, ++count);
        }
    });
    return 1;
}

int push_all(lua_State* state, const std::vector<Entity>& found) {
    Runtime& runtime = Runtime::of(state);
    if (!runtime.call.error.empty()) {
        fail(state, std::exchange(runtime.call.error, {}));
    }
    runtime.steps -= std::exchange(runtime.call.cost, 0);
    lua_newtable(state);
    for (lua_Integer count = 0; const Entity object : found) {
        push_object(state, object);
        lua_rawseti(state, -2, ++count);
    }
    return 1;
}

/// The mask is the argument after the `given` ones.
int push_found(lua_State* state, Vec2 size, double radius, int given) {
    Runtime& runtime = Runtime::of(state);
    const Vec2 center{luaL_checknumber(state, 1), luaL_checknumber(state, 2)};
    const double mask = luaL_optnumber(state, given + 1, all_layers);
    return push_all(state, api::query_area(runtime.call, center, size, radius, mask));
}

int objects_at(lua_State* state) {
    return push_found(state, {}, 0, 2);
}

int objects_in_box(lua_State* state) {
    return push_found(state, {luaL_checknumber(state, 3), luaL_checknumber(state, 4)}, 0, 4);
}

int objects_in_sphere(lua_State* state) {
    const Vec3 center{luaL_checknumber(state, 1), luaL_checknumber(state, 2), luaL_checknumber(state, 3)};
    const double radius = luaL_checknumber(state, 4);
    return push_all(state,
                    api::query_sphere(Runtime::of(state).call, center, radius, luaL_optnumber(state, 5, all_layers)));
}

int objects_in_circle(lua_State* state) {
    return push_found(state, {}, luaL_checknumber(state, 3), 3);
}

bool wants_collisions(lua_State* state, int options) {
    if (lua_isnoneornil(state, options)) {
        return false;
    }
    if (!lua_istable(state, options)) {
        refuse(state, options, "options", "a table such as {collide = true}");
    }
    bool collides = false;
    for (lua_pushnil(state); lua_next(state, options) != 0; lua_pop(state, 1)) {
        if (const std::string_view key = lua_type(state, -2) == LUA_TSTRING ? text_at(state, -2) : "";
            key != "collide") {
            fail(state, fmt::format("move has no option {}{}", in_quotes(key), hint(key, {"collide"})));
        }
        collides = lua_toboolean(state, -1) != 0;
    }
    return collides;
}

/// A move with solids takes as long as there are solids around. To count them takes a while too, so it is done for one
/// move in many.
std::int64_t steps_in_crowd(Runtime& runtime, Entity object, Vec2 step) {
    constexpr std::int64_t sample = 32;
    World& world = runtime.world;
    if (++runtime.solid_moves % sample != 0 || !world.entities.alive(object)) {
        return 0;
    }
    const Rect area =
        Rect::around(world_position(world, object).xy(), Vec2{std::abs(step.x) + 16, std::abs(step.y) + 16} * 2);
    return 20 * sample * std::ranges::count_if(world.solids.near(world, area), [&](Entity other) {
               return world.get<Presence>(other).active && !world.get<Collider>(other).trigger;
           });
}

/// A third number may come before the options.
int move_in_3d(lua_State* state, Entity object, Vec2 step) {
    static const Function& function = *find_function("move_3d");
    const bool has_z = lua_type(state, 4) == LUA_TNUMBER;
    call_with(state, function,
              {to_slot(object), step.x, step.y, has_z ? check_finite(state, 4, "dz") : 0,
               to_slot(wants_collisions(state, has_z ? 5 : 4))});
    push_value(state, Kind::boolean, Runtime::of(state).call.out[0]);
    push_value(state, Kind::boolean, Runtime::of(state).call.out[1]);
    return 2;
}

int move(lua_State* state) {
    static const Function& with_solids = *find_function("move");
    Runtime& runtime = Runtime::of(state);
    const Entity object = check_object(state, 1, "object");
    const Vec2 step{check_finite(state, 2, "dx"), check_finite(state, 3, "dy")};
    if (runtime.world.is_3d && runtime.world.entities.alive(object) && is_in_3d(runtime.world, object)) [[unlikely]] {
        return move_in_3d(state, object, step);
    }
    Position* position = runtime.world.entities.get<Position>(object);
    runtime.call.out = {};
    if (wants_collisions(state, 4) || position == nullptr) {
        runtime.steps -= 200 + steps_in_crowd(runtime, object, step);
        call_with(state, with_solids, {to_slot(object), step.x, step.y});
    } else {
        position->x += step.x;
        position->y += step.y;
        runtime.world.solids.note_change(object);
        ++runtime.effects;
    }
    push_value(state, Kind::boolean, runtime.call.out[0]);
    push_value(state, Kind::boolean, runtime.call.out[1]);
    return 2;
}

/// The message's name stands at `name`, and its value after that.
int send_to(lua_State* state, Entity target, int name) {
    static const Function& function = *find_function("send_message");
    const Runtime& runtime = Runtime::of(state);
    const Slot called = check_value(state, name, {"name", Kind::text});
    // No object arrives as nil in a script, and as nothing in a graph.
    const bool is_bare = lua_isnoneornil(state, name + 1);
    const std::optional<Kind> kind = is_bare ? Kind::object : kind_at(state, name + 1);
    if (!kind) {
        refuse(state, name + 1, "value", "a number, text, boolean, colour, asset, object or table");
    }
    const Slot value = is_bare ? 0 : check_value(state, name + 1, {"value", *kind});
    const Entity actor = runtime.actor.object;
    const Entity sender = actor && !runtime.actor.is_closure ? owner_of(runtime.world, actor) : actor;
    call_with(state, function,
              {to_slot(!target), to_slot(target), to_slot(sender), called, static_cast<Slot>(*kind), value});
    return 0;
}

int send(lua_State* state) {
    const Entity target = check_object(state, 1, "object");
    if (Call& call = Runtime::of(state).call; !call.require(target)) {
        fail(state, std::exchange(call.error, {}));
    }
    return send_to(state, target, 2);
}

int broadcast(lua_State* state) {
    return send_to(state, {}, 1);
}

/// Gives the second argument where there is no value.
template <ValueStore WorldState::* Store>
int get_stored(lua_State* state) {
    World& world = Runtime::of(state).world;
    const auto name = from_slot<Symbol>(check_value(state, 1, {"name", Kind::text}));
    if (const std::optional<Part> value = (world.*Store).find(world.symbols.text(name))) {
        Runtime::of(state).steps -= std::ssize(value->bytes);
        push_value(state, value->kind, to_slot(*value, world.symbols));
    } else {
        lua_settop(state, 2);
    }
    return 1;
}

/// With nil it forgets the name.
int set_stored(lua_State* state, std::string_view set, std::string_view forget) {
    const Slot name = check_value(state, 1, {"name", Kind::text});
    const std::optional<Kind> kind = kind_at(state, 2);
    if (lua_isnoneornil(state, 2)) {
        call_with(state, *find_function(forget), {name});
    } else if (!kind || kind == Kind::object) {
        refuse(state, 2, "value", "a number, text, boolean, colour, asset or table");
    } else {
        call_with(state, *find_function(set),
                  {static_cast<Slot>(*kind), name, check_value(state, 2, {"value", *kind})});
    }
    return 0;
}

int mix(lua_State* state) {
    static const Function& of_colors = *find_function("mix");
    const Kind kind = lua_type(state, 1) == LUA_TNUMBER ? Kind::number : Kind::color;
    const Slot a = check_value(state, 1, {"a", kind});
    const Slot b = check_value(state, 2, {"b", kind});
    const double share = check_finite(state, 3, "share");
    push_value(state, kind,
               kind == Kind::number ? a * (1 - share) + b * share : call_with(state, of_colors, {a, b, share}).out[0]);
    return 1;
}

int random(lua_State* state) {
    const int count = lua_gettop(state);
    if (count == 0) {
        lua_pushnumber(state, random_stream(state).fraction());
        return 1;
    }
    const lua_Integer least = count > 1 ? luaL_checkinteger(state, 1) : 1;
    const lua_Integer most = luaL_checkinteger(state, count > 1 ? 2 : 1);
    const bool is_any = count == 1 && most == 0;
    luaL_argcheck(state, is_any || least <= most, count, "interval is empty");
    const lua_Unsigned span = static_cast<lua_Unsigned>(most) - static_cast<lua_Unsigned>(least) + 1;
    const std::uint64_t bits = random_stream(state).bits();
    lua_pushinteger(state,
                    static_cast<lua_Integer>(static_cast<lua_Unsigned>(least) + (span == 0 ? bits : bits % span)));
    return 1;
}

int seed_random(lua_State* state) {
    if (!lua_isnone(state, 1)) {
        random_stream(state) = {scramble(std::bit_cast<std::uint64_t>(check_finite(state, 1, "seed")))};
    }
    return 0;
}

} // namespace

void call_native(lua_State* state, const Function& function) {
    Runtime& runtime = Runtime::of(state);
    runtime.steps -= 10 + (walks_world(runtime, function) ? steps_to_walk(runtime.world) : 0);
    runtime.call.closure = function.closure;
    function.native(runtime.call);
    runtime.steps -= std::exchange(runtime.call.cost, 0);
    runtime.effects += function.reach == Reach::ordered ? 1 : 0;
    if (!runtime.call.error.empty()) {
        fail(state, std::exchange(runtime.call.error, {}));
    }
}

std::vector<LibraryFunction> own_functions() {
    const Typed seconds{"seconds", "number"};
    const Typed callback{"callback", "fun()"};
    const Typed timer{"timer", "Timer"};
    const Typed name{"name", "string"};
    const Typed value{"value", "any", true};
    const Typed fallback{"default", "any", true};
    // clang-format off
    return {
        {"print", "Writes a line to the console, with tabs between the values.", {{"...", "any"}}, {}, print},
        {"require", "What another script of the project returns. It is run once. `lib.util` is `lib/util.lua`.",
         {{"module", "string"}}, {{"value", "any"}}, require},
        {"color", "Marks a text as a colour, in `vars`, lists and messages.", {{"text", "string"}},
         {{"color", "string"}}, make_color},
        {"asset", "Marks a text as an asset's path, in `vars`, lists and messages.", {{"path", "string"}},
         {{"asset", "string"}}, make_asset_reference},
        {"game.spawn", "Places a new object: an asset, or what a table describes. Its logic starts in the next tick.",
         {{"what", "string|table"}, {"options", "table", true}}, {{"object", "Object"}}, spawn_object},
        {"game.tagged", "The objects with a tag that are switched on, in hierarchy order.", {{"tag", "string"}},
         {{"objects", "Object[]"}}, tagged},
        {"game.objects_at", "What has a collider or a solid tile at a place, oldest first.",
         {{"x", "number"}, {"y", "number"}, {"mask", "number", true}}, {{"objects", "Object[]"}}, objects_at},
        {"game.objects_in_box", "The same in a box around a place.",
         {{"x", "number"}, {"y", "number"}, {"width", "number"}, {"height", "number"}, {"mask", "number", true}},
         {{"objects", "Object[]"}}, objects_in_box},
        {"game.objects_in_circle", "The same in a circle.",
         {{"x", "number"}, {"y", "number"}, {"radius", "number"}, {"mask", "number", true}},
         {{"objects", "Object[]"}}, objects_in_circle},
        {"game.objects_in_sphere", "In 3D, what has a mesh in a ball.",
         {{"x", "number"}, {"y", "number"}, {"z", "number"}, {"radius", "number"}, {"mask", "number", true}},
         {{"objects", "Object[]"}}, objects_in_sphere},
        {"game.after", "Calls a function once, after a while and no sooner than the next tick.", {seconds, callback},
         {timer}, after},
        {"game.every", "Calls a function again and again, until `timer:cancel()`.", {seconds, callback}, {timer}, every},
        {"game.wait", "Goes on after a while, and no sooner than the next tick. The rest of the game does not wait.",
         {{"seconds", "number", true}}, {}, wait},
        {"game.broadcast", find_function("broadcast")->help, {name, value}, {}, broadcast},
        {"game.global", find_function("get_global")->help, {name, fallback}, {{"value", "any"}}, get_stored<&WorldState::globals>},
        {"game.set_global", find_function("set_global")->help, {name, value}, {},
         [](lua_State* state) { return set_stored(state, "set_global", "forget_global"); }},
        {"game.saved", find_function("get_saved")->help, {name, fallback}, {{"value", "any"}}, get_stored<&WorldState::saved>},
        {"game.save", find_function("save")->help, {name, value}, {},
         [](lua_State* state) { return set_stored(state, "save", "forget_saved"); }},
        {"object:send", find_function("send_message")->help, {name, value}, {}, send},
        {"object:move", "Moves it by dx and dy, and in 3D by a dz that comes before the options. With `{collide = true}` it stops at solid colliders, and slides along them.",
         {{"dx", "number"}, {"dy", "number"}, {"options", "number|{collide: boolean}", true}, {"options_3d", "{collide: boolean}", true}},
         {{"blocked_x", "boolean"}, {"blocked_y", "boolean"}}, move},
        {"object:tween", "Changes a number or colour bit by bit, and then calls `done`.",
         {{"property", "string"}, {"to", "number|string"}, seconds, {"ease", R"("linear"|"in"|"out"|"smooth")", true},
          {"done", "fun()", true}}, {timer}},
        {"math.mix", find_function("mix")->help, {{"a", "number|string"}, {"b", "number|string"}, {"share", "number"}},
         {{"result", "any"}}, mix},
        {"math.random", "As in Lua, from the behavior's own stream, which follows the game's seed.",
         {{"least", "integer", true}, {"most", "integer", true}}, {{"value", "number"}}, random},
        {"math.randomseed", "Starts the behavior's stream anew from a number.", {{"seed", "number"}}, {}, seed_random},
    };
    // clang-format on
}

} // namespace pinwheel::lua
