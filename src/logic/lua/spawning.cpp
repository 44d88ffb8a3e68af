// `game.spawn`, which takes an asset's path or a table that describes an object.

#include "logic/lua/objects.h"
#include "logic/lua/values.h"
#include "sim/fields.h"
#include "sim/lifecycle.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel::lua {
namespace {

constexpr std::int64_t steps_an_object = 400;

/// The keys that are no properties. They are dealt with in this order, which a table does not have.
constexpr std::array<std::string_view, 6> special_keys = {"asset", "type", "parent", "props", "collider", "children"};

Entity made(lua_State* state, const std::function<Result<Entity>(World&)>& make) {
    Runtime& runtime = Runtime::of(state);
    const std::uint64_t before = runtime.world.last_serial;
    const Result<Entity> object = make(runtime.world);
    if (!object) {
        fail(state, object.problem().message);
    }
    ++runtime.effects;
    stir_names(runtime, *object);
    runtime.steps -= steps_an_object * static_cast<std::int64_t>(runtime.world.last_serial - before);
    return *object;
}

Entity from_asset(lua_State* state, int path, Entity parent) {
    const auto symbol = from_slot<Symbol>(check_value(state, path, {"asset", Kind::text}));
    return made(state, [&](World& world) { return spawn(world, std::string(world.symbols.text(symbol)), {}, parent); });
}

Entity from_type(lua_State* state, std::string_view name, Entity parent) {
    std::vector<std::string_view> bare;
    for (const Type& type : types()) {
        if (type.stands_alone()) {
            bare.push_back(type.name);
        }
    }
    if (std::ranges::count(bare, name) == 0) {
        fail(state, fmt::format("{} is no type of object{}", in_quotes(name), wide_hint(name, bare)));
    }
    return made(state, [&](World& world) { return spawn(world, *find_type(name), {}, parent); });
}

void require_table(lua_State* state, int index, std::string_view name) {
    if (!lua_istable(state, index)) {
        refuse(state, index, name, "a table");
    }
}

void set_properties(lua_State* state, Entity object, int table) {
    for (lua_pushnil(state); lua_next(state, table) != 0; lua_pop(state, 1)) {
        if (lua_type(state, -2) != LUA_TSTRING) {
            refuse(state, -2, "a key of the table", "the name of a property");
        }
        if (const std::string_view key = text_at(state, -2); std::ranges::count(special_keys, key) == 0) {
            set_property(state, object, key == "rot" && lua_type(state, -1) == LUA_TNUMBER ? "rotation" : key, -1);
        }
    }
}

/// It is as large as the sprite, unless it says otherwise.
void add_collider(lua_State* state, Entity object, int description) {
    World& world = Runtime::of(state).world;
    const Entity collider = from_type(state, "collider", object);
    if (const Sprite* sprite = world.entities.get<Sprite>(object)) {
        Collider& shape = world.get<Collider>(collider);
        shape.width = sprite->width;
        shape.height = sprite->height;
        shape.radius = std::min(sprite->width, sprite->height) / 2;
    }
    if (!lua_isboolean(state, description)) {
        require_table(state, description, "collider");
        set_properties(state, collider, description);
    }
}

/// `path` is where the asset's path stands on the stack, or 0 if the table says what to make.
Entity build(lua_State* state, int table, int path, Entity parent) {
    require_table(state, table, path != 0 ? "options" : "the object to spawn");
    luaL_checkstack(state, LUA_MINSTACK, nullptr);
    const int top = lua_gettop(state);
    const auto given = [&](std::string_view key) {
        push_field(state, table, key);
        return lua_toboolean(state, -1) != 0 ? lua_gettop(state) : 0;
    };
    const World& world = Runtime::of(state).world;
    const std::string_view usual_type = world.is_3d ? "mesh" : "sprite";
    const int above = parent ? 0 : given("parent");
    parent = above != 0 ? check_object(state, above, "parent") : parent;
    path = path != 0 ? path : given("asset");
    const Entity object = path != 0 ? from_asset(state, path, parent)
                                    : from_type(state, given("type") != 0 ? text_at(state, -1) : usual_type, parent);
    if (given("hp") != 0 && property_of(world, object, *find_field("hp")) == nullptr && path == 0) {
        from_type(state, "health", object);
    }
    set_properties(state, object, table);
    if (const int props = given("props")) {
        require_table(state, props, "props");
        set_properties(state, object, props);
    }
    if (const int collider = given("collider")) {
        add_collider(state, object, collider);
    }
    if (const int children = given("children")) {
        require_table(state, children, "children");
        for (lua_Integer index = 1; lua_geti(state, children, index) != LUA_TNIL; ++index) {
            lua_type(state, -1) == LUA_TSTRING ? from_asset(state, -1, object)
                                               : build(state, lua_gettop(state), 0, object);
            lua_pop(state, 1);
        }
    }
    lua_settop(state, top);
    return object;
}

} // namespace

int spawn_object(lua_State* state) {
    push_object(state, lua_istable(state, 1)       ? build(state, 1, 0, {})
                       : lua_isnoneornil(state, 2) ? from_asset(state, 1, {})
                                                   : build(state, 2, 1, {}));
    return 1;
}

} // namespace pinwheel::lua
