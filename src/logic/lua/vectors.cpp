// An object's `pos`, `velocity`, `scale` and `rot`, and a mesh's `size`. What a script reads is a copy, whose parts are
// `x`, `y`, `z` or 1, 2, 3. Setting a part of the copy sets the object's too, so `object.velocity.y = -300` does what
// it says.

#include "logic/lua/objects.h"
#include "logic/lua/values.h"
#include "sim/fields.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel::lua {
namespace {

struct Triple {
    std::string_view name;
    /// The field of each part.
    std::array<std::string_view, 3> fields;
};

constexpr std::array<Triple, 5> triples = {{{"pos", {"x", "y", "z"}},
                                            {"velocity", {"velocity_x", "velocity_y", "velocity_z"}},
                                            {"scale", {"scale_x", "scale_y", "scale_z"}},
                                            {"size", {"width", "height", "depth"}},
                                            {"rot", {"rotation_x", "rotation_y", "rotation"}}}};
constexpr std::array<std::string_view, 3> axes = {"x", "y", "z"};

struct Copy {
    Entity object;
    const Triple* of;
    std::array<double, 3> parts;
};

/// In a flat scene, `rot` and `size` are left to variables.
const Triple* find_triple(const World& world, Entity object, std::string_view name) {
    for (const Triple& triple : triples) {
        if (triple.name == name && (name != "rot" || world.is_3d) &&
            (name != "size" || world.get<Presence>(object).type == TypeId::mesh)) {
            return &triple;
        }
    }
    return nullptr;
}

Copy& copy_at(lua_State* state) {
    return *static_cast<Copy*>(lua_touserdata(state, 1));
}

/// 3 if the key is none of them.
std::size_t axis_of_key(lua_State* state) {
    const lua_Integer number = lua_isinteger(state, 2) != 0 ? lua_tointeger(state, 2) : 0;
    return number >= 1 && number <= 3
               ? static_cast<std::size_t>(number - 1)
               : static_cast<std::size_t>(std::ranges::find(axes, text_at(state, 2)) - axes.begin());
}

int index_vector(lua_State* state) {
    const std::size_t axis = axis_of_key(state);
    axis < axes.size() ? push_number(state, copy_at(state).parts[axis]) : lua_pushnil(state);
    return 1;
}

int assign_to_vector(lua_State* state) {
    Copy& copy = copy_at(state);
    const std::size_t axis = axis_of_key(state);
    if (axis == axes.size()) {
        fail(state, fmt::format("{} has no part {} to set", in_quotes(copy.of->name), in_quotes(text_at(state, 2))));
    }
    set_property(state, copy.object, copy.of->fields[axis], 3);
    copy.parts[axis] = lua_tonumber(state, 3);
    return 0;
}

int vector_as_text(lua_State* state) {
    const auto [x, y, z] = copy_at(state).parts;
    push_text(state, json_line(to_json(Vec3{x, y, z})));
    return 1;
}

} // namespace

void open_vectors(lua_State* state) {
    const auto length = [](lua_State* own) { return lua_pushinteger(own, axes.size()), 1; };
    const auto equal = [](lua_State* own) {
        const auto* a = static_cast<const Copy*>(userdata_at(own, 1, Shelf::vector_type));
        const auto* b = static_cast<const Copy*>(userdata_at(own, 2, Shelf::vector_type));
        return lua_pushboolean(own, static_cast<int>(a != nullptr && b != nullptr && a->parts == b->parts)), 1;
    };
    define_type(state, Shelf::vector_type, "vector",
                {{"__index", index_vector},
                 {"__newindex", assign_to_vector},
                 {"__len", length},
                 {"__eq", equal},
                 {"__tostring", vector_as_text}});
}

bool push_vector(lua_State* state, Entity object, std::string_view name) {
    const Triple* triple = find_triple(Runtime::of(state).world, object, name);
    if (triple == nullptr) {
        return false;
    }
    Copy& copy = *new (lua_newuserdatauv(state, sizeof(Copy), 0)) Copy{object, triple, {}};
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        copy.parts[axis] = *read_field(Runtime::of(state).world, object, *find_field(triple->fields[axis]));
    }
    set_type(state, Shelf::vector_type);
    return true;
}

bool set_vector(lua_State* state, Entity object, std::string_view name, int index) {
    const Triple* triple = find_triple(Runtime::of(state).world, object, name);
    if (triple == nullptr) {
        return false;
    }
    const bool is_uniform = (name == "scale" || name == "size") && lua_type(state, index) == LUA_TNUMBER;
    if (!is_uniform && !lua_istable(state, index) && userdata_at(state, index, Shelf::vector_type) == nullptr) {
        refuse(state, index, name, "{x, y}");
    }
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        if (is_uniform) {
            lua_pushvalue(state, index);
        } else if (lua_geti(state, index, static_cast<lua_Integer>(axis) + 1) == LUA_TNIL) {
            lua_pop(state, 1);
            lua_getfield(state, index,
                         axes[axis].data()); // NOLINT(bugprone-suspicious-stringview-data-usage): a literal
        }
        if (axis < 2 || (!lua_isnil(state, -1) && (!is_uniform || Runtime::of(state).world.is_3d))) {
            set_property(state, object, triple->fields[axis], -1);
        }
        lua_pop(state, 1);
    }
    return true;
}

} // namespace pinwheel::lua
