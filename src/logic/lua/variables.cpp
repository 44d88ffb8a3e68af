// `self`, and the variables of behaviours. Those that are declared live in the world, where graphs, the inspector and
// the hash see them. A list or struct is lent to Lua as a table, which can be changed in place like any other.

#include "logic/lua/objects.h"
#include "logic/lua/values.h"
#include "sim/hierarchy.h"

#include <fmt/core.h>

namespace pinwheel::lua {
namespace {

/// What an object's own table holds under the symbol of a lent variable's name.
enum Lent : std::uint8_t { lent_table = 1, lent_hash, lent_is_noted };

struct Cell {
    const BehaviorGroup::Variable& variable;
    Slot& value;
};

Cell cell_of(World& world, const Loan& place) {
    const Instance& instance = world.get<Instance>(place.behavior);
    BehaviorGroup::Variable& variable = world.behaviors[instance.group].variables[place.variable];
    return {variable, variable.values[instance.row]};
}

template <typename Visit>
void each_variable(const World& world, Entity object, Visit visit) {
    const auto visit_own = [&](Entity behavior) {
        const Instance* instance = world.entities.get<Instance>(behavior);
        for (std::uint32_t index = 0; instance != nullptr && index < world.behaviors[instance->group].variables.size();
             ++index) {
            if (const auto& variable = world.behaviors[instance->group].variables[index]; !variable.is_hidden) {
                visit(world.symbols.text(variable.name), Loan{behavior, index});
            }
        }
    };
    visit_own(object);
    each_child(world, object, visit_own);
}

std::optional<Loan> find_variable(lua_State* state, Entity object, std::string_view name) {
    Runtime& runtime = Runtime::of(state);
    std::optional<Loan> found;
    each_variable(runtime.world, object, [&](std::string_view own, Loan place) {
        runtime.steps -= 2;
        found = !found && own == name ? place : found;
    });
    return found;
}

lua_Integer hash_of(const World& world, Slot value) {
    return static_cast<lua_Integer>(world.symbols.hash(from_slot<Symbol>(value)));
}

void push_lent_entry(lua_State* state, const Loan& place) {
    const auto key = static_cast<lua_Integer>(cell_of(Runtime::of(state).world, place).variable.name);
    push_object(state, place.behavior);
    push_own(state, -1);
    if (lua_rawgeti(state, -1, key) == LUA_TNIL) {
        lua_pop(state, 1);
        lua_createtable(state, 3, 0);
        lua_pushvalue(state, -1);
        lua_rawseti(state, -3, key);
    }
    lua_replace(state, -3);
    lua_pop(state, 1);
}

/// Pushes the variable's table: the one at `replacement`, or else the last one unless the variable has been set since.
void lend(lua_State* state, const Loan& place, int replacement = 0) {
    Runtime& runtime = Runtime::of(state);
    const auto [variable, value] = cell_of(runtime.world, place);
    push_lent_entry(state, place);
    const int entry = lua_gettop(state);
    if (lua_rawgeti(state, entry, lent_hash) == LUA_TNIL || lua_tointeger(state, -1) != hash_of(runtime.world, value) ||
        replacement != 0) {
        replacement != 0 ? lua_pushvalue(state, replacement) : push_value(state, variable.kind, value);
        lua_rawseti(state, entry, lent_table);
        lua_pushinteger(state, hash_of(runtime.world, value));
        lua_rawseti(state, entry, lent_hash);
    }
    if (lua_rawgeti(state, entry, lent_is_noted) == LUA_TNIL) {
        runtime.loans.push_back(place);
        lua_pushboolean(state, 1);
        lua_rawseti(state, entry, lent_is_noted);
    }
    lua_rawgeti(state, entry, lent_table);
    lua_replace(state, entry);
    lua_settop(state, entry);
}

void push_cell(lua_State* state, const Loan& place) {
    const auto [variable, value] = cell_of(Runtime::of(state).world, place);
    is_compound(variable.kind) ? lend(state, place) : push_value(state, variable.kind, value);
}

void set_cell(lua_State* state, const Loan& place, int index) {
    Runtime& runtime = Runtime::of(state);
    const Cell cell = cell_of(runtime.world, place);
    ++runtime.effects;
    if (is_compound(cell.variable.kind) && lua_istable(state, index)) {
        lend(state, place, index);
        lua_pop(state, 1);
    } else {
        cell.value =
            check_value(state, index, {std::string(runtime.call.text(cell.variable.name)), cell.variable.kind});
    }
}

/// For `self` and a key on the stack.
std::optional<Loan> declared(lua_State* state) {
    const Entity behavior = static_cast<const Handle*>(lua_touserdata(state, 1))->entity;
    lua_getiuservalue(state, 1, Handle::names);
    lua_pushvalue(state, 2);
    if (lua_rawget(state, -2) != LUA_TNUMBER) {
        return std::nullopt;
    }
    if (!Runtime::of(state).world.entities.alive(behavior)) {
        fail(state, fmt::format("cannot reach {}: the behavior was destroyed", in_quotes(text_at(state, 2))));
    }
    return find_variable(state, behavior, text_at(state, 2));
}

int index_self(lua_State* state) {
    if (const std::optional<Loan> place = declared(state)) {
        push_cell(state, *place);
    } else if (lua_type(state, 2) == LUA_TSTRING && text_at(state, 2) == "object") {
        push_object(state, static_cast<const Handle*>(lua_touserdata(state, 1))->entity);
    } else {
        push_own(state, 1);
        lua_pushvalue(state, 2);
        lua_rawget(state, -2);
    }
    return 1;
}

int assign_to_self(lua_State* state) {
    if (const std::optional<Loan> place = declared(state)) {
        set_cell(state, *place, 3);
    } else {
        push_own(state, 1);
        lua_pushvalue(state, 2);
        lua_pushvalue(state, 3);
        lua_rawset(state, -3);
    }
    return 0;
}

/// Walks a copy, which holds the declared variables too.
int pairs_of_self(lua_State* state) {
    lua_getglobal(state, "next");
    lua_newtable(state);
    for (const int part : {Handle::names, Handle::own}) {
        lua_getiuservalue(state, 1, part);
        for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 1)) {
            lua_pushvalue(state, -2);
            lua_pushvalue(state, -1);
            lua_gettable(state, 1);
            lua_rawset(state, 3);
        }
        lua_pop(state, 1);
    }
    return 2;
}

} // namespace

void open_selves(lua_State* state) {
    define_type(state, Shelf::self_type, "self",
                {{"__index", index_self}, {"__newindex", assign_to_self}, {"__pairs", pairs_of_self}});
}

void push_new_self(lua_State* state, Instance instance, std::uint32_t file) {
    const BehaviorGroup& group = Runtime::of(state).world.behaviors[instance.group];
    new (lua_newuserdatauv(state, sizeof(Handle), 2)) Handle{group.selves[instance.row], true};
    set_type(state, Shelf::self_type);
    push_of_file(state, file, "names");
    lua_setiuservalue(state, -2, Handle::names);
    push_own(state, -1);
    push_object(state, group.owners[instance.row]);
    lua_setfield(state, -2, "owner");
    lua_pop(state, 1);
    lua_pushvalue(state, -1);
    shelve(state, Shelf::selves, group.selves[instance.row].index);
}

bool push_self(lua_State* state, Entity behavior) {
    push(state, Shelf::selves, behavior.index);
    const auto* known = static_cast<const Handle*>(lua_touserdata(state, -1));
    if (known == nullptr || known->entity != behavior) {
        lua_pop(state, 1);
        return false;
    }
    return true;
}

bool push_variable(lua_State* state, Entity object, std::string_view name) {
    const std::optional<Loan> place = find_variable(state, object, name);
    if (place) {
        push_cell(state, *place);
    }
    return place.has_value();
}

bool set_variable(lua_State* state, Entity object, std::string_view name, int index) {
    const std::optional<Loan> place = find_variable(state, object, name);
    if (place) {
        set_cell(state, *place, index);
    }
    return place.has_value();
}

std::vector<std::string_view> variable_names(const World& world, Entity object) {
    std::vector<std::string_view> names;
    each_variable(world, object, [&](std::string_view name, Loan) { names.push_back(name); });
    return names;
}

void settle_loans(Runtime& runtime) {
    lua_State* state = runtime.state();
    for (const Loan& place : runtime.loans) {
        const auto [variable, value] = cell_of(runtime.world, place);
        push_lent_entry(state, place);
        lua_rawgeti(state, -1, lent_table);
        if (const Result<Slot> packed = pack_table(state, -1, variable.kind)) {
            value = *packed;
        }
        lua_pushinteger(state, hash_of(runtime.world, value));
        lua_rawseti(state, -3, lent_hash);
        lua_pushnil(state);
        lua_rawseti(state, -3, lent_is_noted);
        lua_pop(state, 2);
    }
    runtime.loans.clear();
}

} // namespace pinwheel::lua
