#include "logic/lua/objects.h"

#include "logic/api/function.h"
#include "logic/lua/values.h"
#include "sim/fields.h"
#include "sim/hierarchy.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel::lua {
namespace {

constexpr std::array<std::string_view, 2> read_only = {"parent", "on_floor"};

bool is_closure_name(std::string_view name) {
    return name.starts_with("on_") && std::ranges::count(closure_events, name, handler_name) > 0;
}

void require_alive(lua_State* state, Entity object, std::string_view name) {
    if (!Runtime::of(state).world.entities.alive(object)) {
        fail(state, fmt::format("cannot reach {}: the object was destroyed", in_quotes(name)));
    }
}

const Field* field_of(const World& world, Entity object, std::string_view name) {
    const Field* field = find_field(name);
    return field != nullptr && property_of(world, object, *field) != nullptr ? field : nullptr;
}

[[noreturn]] void fail_to_find(lua_State* state, Entity object, std::string_view name) {
    const World& world = Runtime::of(state).world;
    const TypeId type = world.get<Presence>(object).type;
    std::vector<std::string_view> known = {"pos", "velocity", "scale", "tags", "parent", "on_floor"};
    std::ranges::transform(closure_events, std::back_inserter(known), handler_name);
    std::ranges::copy(variable_names(world, object), std::back_inserter(known));
    for (const Field& field : fields()) {
        if (field.in(type) != nullptr) {
            known.emplace_back(field.property.name);
        }
    }
    push(state, Shelf::methods);
    for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 1)) {
        known.push_back(text_at(state, -2));
    }
    const auto called = [&](Entity one) { return in_quotes(world.symbols.text(world.get<Identity>(one).name)); };
    std::string advice = wide_hint(name, known);
    each_child(world, object, [&](Entity child) {
        if (field_of(world, child, name) != nullptr) {
            advice = fmt::format("; its child has, so reach it through :child({})", called(child));
        }
    });
    fail(state, fmt::format("the {} {} has no {}{}", type_info(type).name, called(object), in_quotes(name), advice));
}

void push_tags(lua_State* state, const World& world, Entity object) {
    lua_newtable(state);
    for (lua_Integer count = 0; const std::string_view tag : tags_of(world, object)) {
        push_text(state, tag);
        lua_rawseti(state, -2, ++count);
    }
}

void set_tags(lua_State* state, World& world, Entity object, int index) {
    const Json tags = to_json(Kind::list, check_value(state, index, {"tags", Kind::list}), world.symbols);
    if (!std::ranges::all_of(tags.items(), &Json::is_text)) {
        refuse(state, index, "tags", "a list of texts");
    }
    world.get<Identity>(object).tags = world.symbols.intern(tag_text(tags.items()));
    world.solids.note_change(object);
}

void set_closure(lua_State* state, Entity object, std::string_view name, int index) {
    if (!lua_isfunction(state, index) && !lua_isnil(state, index)) {
        refuse(state, index, name, "a function");
    }
    Runtime& runtime = Runtime::of(state);
    push_object(state, object);
    if (Handle& handle = *object_at(state, -1); !std::exchange(handle.has_closures, true)) {
        handle.file = runtime.actor.file;
        handle.since = runtime.world.tick;
        handle.random = {random_stream(state).bits()};
        runtime.closure_holders.push_back(object);
    }
    push_own(state, -1);
    push_text(state, name);
    lua_pushvalue(state, index);
    lua_rawset(state, -3);
    lua_pop(state, 2);
}

std::string_view check_name(lua_State* state) {
    if (lua_type(state, 2) != LUA_TSTRING) {
        refuse(state, 2, "the key", "the name of a property");
    }
    return text_at(state, 2);
}

int index_object(lua_State* state) {
    push(state, Shelf::methods);
    lua_pushvalue(state, 2);
    if (lua_rawget(state, -2) != LUA_TNIL) {
        return 1;
    }
    World& world = Runtime::of(state).world;
    const Entity object = check_object(state, 1, "object");
    const std::string_view name = check_name(state);
    require_alive(state, object, name);
    if (const Field* field = field_of(world, object, name)) {
        push_value(state, field->property.kind, *read_field(world, object, *field));
    } else if (name == "on_floor") {
        lua_pushboolean(state, static_cast<int>(world.get<Presence>(object).on_floor));
    } else if (name == "parent") {
        push_object(state, world.get<Links>(object).parent);
    } else if (name == "tags") {
        push_tags(state, world, object);
    } else if (is_closure_name(name)) {
        push_own(state, 1);
        push_field(state, -1, name);
    } else if (!push_vector(state, object, name) && !push_variable(state, object, name)) {
        fail_to_find(state, object, name);
    }
    return 1;
}

int assign_to_object(lua_State* state) {
    set_property(state, check_object(state, 1, "object"), check_name(state), 3);
    return 0;
}

int object_as_text(lua_State* state) {
    const World& world = Runtime::of(state).world;
    const Identity* identity = world.entities.get<Identity>(check_object(state, 1, "object"));
    push_text(state, identity != nullptr ? world.symbols.text(identity->name) : "(destroyed)");
    return 1;
}

int objects_are_equal(lua_State* state) {
    const Handle* a = object_at(state, 1);
    const Handle* b = object_at(state, 2);
    lua_pushboolean(state, static_cast<int>(a != nullptr && b != nullptr && a->entity == b->entity));
    return 1;
}

} // namespace

std::string_view handler_name(Event event) {
    return function_of(event).name;
}

void open_objects(lua_State* state) {
    define_type(state, Shelf::object_type, "object",
                {{"__index", index_object},
                 {"__newindex", assign_to_object},
                 {"__tostring", object_as_text},
                 {"__eq", objects_are_equal}});
    push(state, Shelf::numbers);
    for (const Field& field : fields()) {
        if (field.is_plain_number()) {
            lua_pushinteger(state, &field - fields().data());
            lua_setfield(state, -2, field.property.name.c_str());
        }
    }
    lua_pop(state, 1);
}

void push_object(lua_State* state, Entity object) {
    if (!object) {
        lua_pushnil(state);
        return;
    }
    push(state, Shelf::objects, object.index);
    if (const auto* known = static_cast<const Handle*>(lua_touserdata(state, -1));
        known != nullptr && known->entity == object) {
        return;
    }
    lua_pop(state, 1);
    new (lua_newuserdatauv(state, sizeof(Handle), 2)) Handle{object};
    push(state, Shelf::numbers);
    lua_setiuservalue(state, -2, Handle::names);
    set_type(state, Shelf::object_type);
    if (Runtime::of(state).world.entities.alive(object)) {
        lua_pushvalue(state, -1);
        shelve(state, Shelf::objects, object.index);
    }
}

Handle* object_at(lua_State* state, int index) {
    return static_cast<Handle*>(userdata_at(state, index, Shelf::object_type));
}

Handle* known_handle(lua_State* state, Entity object) {
    push(state, Shelf::objects, object.index);
    auto* known = static_cast<Handle*>(lua_touserdata(state, -1));
    lua_pop(state, 1);
    return known != nullptr && known->entity == object ? known : nullptr;
}

Entity check_object(lua_State* state, int index, std::string_view name) {
    const Handle* handle = object_at(state, index);
    if (handle == nullptr) {
        refuse(state, index, name,
               userdata_at(state, index, Shelf::self_type) != nullptr ? "an object, such as self.owner"
               : index == 1 ? "an object; a method is called with a colon, as in object:destroy()"
                            : "an object");
    }
    return handle->entity;
}

void push_own(lua_State* state, int index) {
    index = lua_absindex(state, index);
    if (lua_getiuservalue(state, index, Handle::own) == LUA_TNIL) {
        lua_pop(state, 1);
        lua_newtable(state);
        lua_pushvalue(state, -1);
        lua_setiuservalue(state, index, Handle::own);
    }
}

void set_property(lua_State* state, Entity object, std::string_view name, int index) {
    Runtime& runtime = Runtime::of(state);
    World& world = runtime.world;
    index = lua_absindex(state, index);
    require_alive(state, object, name);
    ++runtime.effects;
    if (const Field* field = field_of(world, object, name)) {
        const Property& property = *property_of(world, object, *field);
        const Symbol old_name = world.get<Identity>(object).name;
        write_field(world, object, *field,
                    property.kind == Kind::number ? check_finite(state, index, name)
                                                  : check_value(state, index, property));
        if (field->part == Field::Part::identity) {
            runtime.stirred_names.insert({old_name, world.get<Identity>(object).name});
        }
    } else if (name == "tags") {
        set_tags(state, world, object, index);
    } else if (is_closure_name(name)) {
        set_closure(state, object, name, index);
    } else if (std::ranges::count(read_only, name) > 0) {
        fail(state, fmt::format("{} can be read, but not set", in_quotes(name)));
    } else if (!set_vector(state, object, name, index) && !set_variable(state, object, name, index)) {
        fail_to_find(state, object, name);
    }
}

} // namespace pinwheel::lua
