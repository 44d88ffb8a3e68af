#include "logic/lua/values.h"

#include "logic/lua/objects.h"
#include "model/check_values.h"
#include "model/schema/compounds.h"

#include <fmt/core.h>

namespace pinwheel::lua {
namespace {

// What `color` and `asset` give is a userdata that holds its kind, with its text as a user value.

std::optional<Kind> tag_at(lua_State* state, int index) {
    const auto* kind = static_cast<const Kind*>(userdata_at(state, index, Shelf::tagged_type));
    return kind != nullptr ? std::optional(*kind) : std::nullopt;
}

/// Of a string, a number or a tagged value.
std::string words_at(lua_State* state, int index) {
    tag_at(state, index) ? void(lua_getiuservalue(state, index, 1)) : lua_pushvalue(state, index);
    std::string words = valid_utf8(text_at(state, -1));
    Sandbox::of(state).steps -= std::ssize(words);
    lua_pop(state, 1);
    return words;
}

int push_tagged(lua_State* state, Kind kind, std::string_view text) {
    *static_cast<Kind*>(lua_newuserdatauv(state, sizeof kind, 1)) = kind;
    push_text(state, text);
    lua_setiuservalue(state, -2, 1);
    set_type(state, Shelf::tagged_type);
    return 1;
}

void push_part(lua_State* state, const Part& part) {
    lua_checkstack(state, 4);
    const Parts parts(is_compound(part.kind) ? part.bytes : std::string_view());
    Sandbox::of(state).steps -= 4 * static_cast<std::int64_t>(parts.size());
    switch (part.kind) {
    case Kind::boolean: lua_pushboolean(state, static_cast<int>(from_slot<bool>(part.number))); break;
    case Kind::text: push_text(state, part.bytes); break;
    case Kind::color: push_tagged(state, part.kind, color_text(from_slot<Color>(part.number))); break;
    case Kind::asset: push_tagged(state, part.kind, part.bytes); break;
    case Kind::list:
        lua_createtable(state, static_cast<int>(parts.size()), 0);
        for (std::size_t index = 0; index < parts.size(); ++index) {
            push_part(state, parts[index]);
            lua_rawseti(state, -2, static_cast<lua_Integer>(index) + 1);
        }
        break;
    case Kind::structure:
        lua_createtable(state, 0, static_cast<int>(parts.size() / 2));
        for (std::size_t index = 0; index < parts.size(); index += 2) {
            push_text(state, parts[index].bytes);
            push_part(state, parts[index + 1]);
            lua_rawset(state, -3);
        }
        break;
    default: push_number(state, part.number); break;
    }
}

/// Turns a table into JSON as a file would state it.
class TableReader {
public:
    explicit TableReader(lua_State* state) : state_(state) {}

    std::string objection;
    std::int64_t parts = 0;

    /// For the value on top of the stack.
    Json read(int depth) {
        const std::optional<Kind> kind = kind_at(state_, -1);
        if (!kind || kind == Kind::object) {
            objection = fmt::format("it holds {}", kind ? "an object" : fmt::format("a {}", luaL_typename(state_, -1)));
        } else if (++parts > 4 * static_cast<std::int64_t>(max_list_items) || depth > 3) {
            objection = "it is too large, or nested too deep";
        } else if (is_compound(*kind)) {
            return read_table(*kind, depth);
        } else {
            return kind == Kind::number    ? Json(lua_tonumber(state_, -1))
                   : kind == Kind::boolean ? Json(lua_toboolean(state_, -1) != 0)
                                           : tagged(*kind, words_at(state_, -1));
        }
        return {};
    }

private:
    Json read_table(Kind kind, int depth) {
        lua_checkstack(state_, 6);
        const int table = lua_gettop(state_);
        Json value = kind_info(kind).zero;
        const auto length = static_cast<lua_Integer>(lua_rawlen(state_, table));
        for (lua_Integer index = 1; index <= length && objection.empty(); ++index) {
            lua_rawgeti(state_, table, index);
            value.push(read(depth + 1));
            lua_pop(state_, 1);
        }
        lua_pushnil(state_);
        for (lua_Integer entries = 1; objection.empty() && lua_next(state_, table) != 0; ++entries) {
            if (kind == Kind::structure && lua_type(state_, -2) == LUA_TSTRING &&
                value.members().size() < max_struct_fields) {
                value.set(words_at(state_, -2), read(depth + 1));
            } else if (entries > length) {
                objection = "its keys are neither 1, 2, 3… nor a few names";
            }
            lua_pop(state_, 1);
        }
        lua_settop(state_, table);
        return value;
    }

    lua_State* state_;
};

Slot check_text(lua_State* state, int index, const Property& property) {
    Call& call = Runtime::of(state).call;
    if (lua_type(state, index) != LUA_TSTRING && !tag_at(state, index) &&
        (property.kind != Kind::text || lua_type(state, index) != LUA_TNUMBER)) {
        refuse(state, index, property.name, kind_info(property.kind).expected);
    }
    const std::string words = words_at(state, index);
    if (const std::optional<Color> color = property.kind == Kind::color ? read_color(words) : std::nullopt) {
        return to_slot(*color);
    }
    if (property.kind != Kind::text || !property.choices.empty() || property.form != nullptr) {
        Sandbox::of(state).steps -= 50;
        if (const std::string objection = value_objection(*call.world.project, property, words); !objection.empty()) {
            fail(state, objection);
        }
    }
    const Slot value = to_slot(call.make_text(words));
    if (!call.error.empty()) {
        fail(state, std::exchange(call.error, {}));
    }
    return value;
}

int make_tagged(lua_State* state, Kind kind) {
    const Slot value = check_value(state, 1, {std::string(kind_info(kind).name), kind});
    push_part(state, to_part(kind, value, Runtime::of(state).world.symbols));
    return 1;
}

} // namespace

void push_number(lua_State* state, double number) {
    is_small_integer(number) ? lua_pushinteger(state, static_cast<lua_Integer>(number)) : lua_pushnumber(state, number);
}

void push_value(lua_State* state, Kind kind, Slot value) {
    if (kind == Kind::number) {
        push_number(state, value);
    } else if (kind == Kind::object) {
        push_object(state, from_slot<Entity>(value));
    } else if (kind == Kind::color) {
        push_text(state, color_text(from_slot<Color>(value)));
    } else {
        push_part(state, to_part(kind == Kind::asset ? Kind::text : kind, value, Runtime::of(state).world.symbols));
    }
}

void refuse(lua_State* state, int index, std::string_view name, std::string_view expected) {
    const std::optional<Kind> kind = kind_at(state, index);
    const std::string given = lua_isnoneornil(state, index) ? "nil"
                              : kind == Kind::number        ? words_at(state, index)
                              : kind == Kind::text          ? "the text " + in_quotes(words_at(state, index))
                              : kind == Kind::object        ? "an object"
                                                            : fmt::format("a {}", luaL_typename(state, index));
    bool is_library = false;
    for (const char* library : {"game", "input", "sound", "draw", "vector", "math"}) {
        lua_getglobal(state, library);
        is_library = is_library || (index == 1 && lua_gettop(state) > 1 && lua_rawequal(state, 1, -1) != 0);
        lua_pop(state, 1);
    }
    fail(state, is_library ? "this function is called with a dot, not a colon"
                           : fmt::format("{} is {}; expected {}", in_quotes(name), given, expected));
}

double check_finite(lua_State* state, int index, std::string_view name) {
    if (lua_type(state, index) != LUA_TNUMBER || !std::isfinite(lua_tonumber(state, index))) {
        refuse(state, index, name, "a number");
    }
    return lua_tonumber(state, index);
}

Slot check_value(lua_State* state, int index, const Property& property) {
    switch (property.kind) {
    case Kind::number:
        return lua_type(state, index) == LUA_TNUMBER ? lua_tonumber(state, index)
                                                     : check_finite(state, index, property.name);
    case Kind::boolean:
        if (!lua_isboolean(state, index)) {
            refuse(state, index, property.name, "true or false");
        }
        return lua_toboolean(state, index);
    case Kind::object:
        return to_slot(lua_isnoneornil(state, index) ? Entity() : check_object(state, index, property.name));
    case Kind::list:
    case Kind::structure: break;
    default: return check_text(state, index, property);
    }
    if (!lua_istable(state, index)) {
        refuse(state, index, property.name, "a table");
    }
    const Result<Slot> packed = pack_table(state, index, property.kind);
    if (!packed) {
        fail(state, fmt::format("the table for {} is no {}: {}", in_quotes(property.name),
                                kind_info(property.kind).name, packed.problem().message));
    }
    return *packed;
}

std::optional<Kind> kind_at(lua_State* state, int index) {
    index = lua_absindex(state, index);
    switch (lua_type(state, index)) {
    case LUA_TNUMBER: return Kind::number;
    case LUA_TBOOLEAN: return Kind::boolean;
    case LUA_TSTRING: return Kind::text;
    case LUA_TUSERDATA: return object_at(state, index) != nullptr ? Kind::object : tag_at(state, index);
    case LUA_TTABLE: break;
    default: return std::nullopt;
    }
    lua_pushnil(state);
    if (lua_rawlen(state, index) > 0 || lua_next(state, index) == 0) {
        lua_pop(state, lua_rawlen(state, index) > 0 ? 1 : 0);
        return Kind::list;
    }
    lua_pop(state, 2);
    return Kind::structure;
}

Result<Slot> pack_table(lua_State* state, int index, Kind kind) {
    Call& call = Runtime::of(state).call;
    TableReader reader(state);
    lua_pushvalue(state, index);
    Json value = reader.read(1);
    lua_pop(state, 1);
    Sandbox::of(state).steps -= 60 * reader.parts;
    if (!reader.objection.empty()) {
        return Problem{reader.objection};
    }
    if (value == Json::array()) {
        value = kind_info(kind).zero;
    }
    if (const Property rule{std::string(kind_info(kind).name), kind}; !rule.accepts(value)) {
        return Problem{rule.objection(value)};
    }
    const Symbol symbol = call.make_text(packed(value));
    return call.error.empty() ? Result<Slot>(to_slot(symbol)) : Problem{std::exchange(call.error, {})};
}

void* userdata_at(lua_State* state, int index, Shelf type) {
    void* block = lua_touserdata(state, index);
    if (block == nullptr || lua_getmetatable(state, index) == 0) {
        return nullptr;
    }
    push(state, type);
    const bool is_same = lua_rawequal(state, -1, -2) != 0;
    lua_pop(state, 2);
    return is_same ? block : nullptr;
}

void define_type(lua_State* state, Shelf type, const char* name, std::initializer_list<luaL_Reg> methods) {
    lua_newtable(state);
    for (const char* key : {"__name", "__metatable"}) {
        lua_pushstring(state, name);
        lua_setfield(state, -2, key);
    }
    for (const luaL_Reg& method : methods) {
        lua_pushcfunction(state, method.func);
        lua_setfield(state, -2, method.name);
    }
    shelve(state, type);
}

void set_type(lua_State* state, Shelf type) {
    push(state, type);
    lua_setmetatable(state, -2);
}

void open_tagged_values(lua_State* state) {
    const auto to_string = [](lua_State* own) { return push_text(own, words_at(own, 1)), 1; };
    const auto join = [](lua_State* own) { return push_text(own, words_at(own, 1).append(words_at(own, 2))), 1; };
    const auto equal = [](lua_State* own) {
        lua_pushboolean(own,
                        static_cast<int>(tag_at(own, 1) == tag_at(own, 2) && words_at(own, 1) == words_at(own, 2)));
        return 1;
    };
    define_type(state, Shelf::tagged_type, "color or asset",
                {{"__tostring", to_string}, {"__concat", join}, {"__eq", equal}});
}

int make_color(lua_State* state) {
    return make_tagged(state, Kind::color);
}

int make_asset_reference(lua_State* state) {
    return make_tagged(state, Kind::asset);
}

} // namespace pinwheel::lua
