// The few things that need Lua's own headers. `self.speed` and `owner.x` are most of what a script does, and a call of
// `__index` for each would take two thirds of its time.

#include "logic/lua/objects.h"
#include "logic/lua/values.h"
#include "sim/fields.h"

// These define many short macros, so they come last.
#include <lgc.h>
#include <lobject.h>
#include <lstate.h>
#include <ltable.h>

namespace pinwheel::lua {
namespace {

const Handle* handle_in(Udata* userdata) {
    return userdata->nuvalue == 2 ? reinterpret_cast<const Handle*>(getudatamem(userdata)) : nullptr;
}

/// Null if the table has no such entry. This is `luaH_getshortstr`, where the compiler can inline it.
TValue* look_up(Udata* userdata, int user_value, const TString* key) {
    const Table* table = hvalue(&userdata->uv[user_value - 1].uv);
    Node* node = gnode(table, key->hash & ((1U << table->lsizenode) - 1));
    while (!keyisshrstr(node) || keystrval(node) != key) {
        if (gnext(node) == 0) {
            return nullptr;
        }
        node += gnext(node);
    }
    return isempty(gval(node)) ? nullptr : gval(node);
}

/// Lua keeps other things in a value's padding.
void copy(TValue& to, const TValue& from) {
    to.value_ = from.value_;
    to.tt_ = from.tt_;
}

/// Null unless it is a number, of something that is alive.
[[gnu::always_inline]] inline double* address_of(World& world, const Handle& handle, lua_Integer index) {
    if (!handle.is_self) {
        // The first two fields are x and y.
        Position* position = index < 2 ? world.entities.get<Position>(handle.entity) : nullptr;
        return position == nullptr ? number_address(world, handle.entity, fields()[static_cast<std::size_t>(index)])
               : index == 0        ? &position->x
                                   : &position->y;
    }
    const Instance* instance = world.entities.get<Instance>(handle.entity);
    // A `self` that a script has kept from before its file failed may know variables that are gone.
    if (instance == nullptr || index >= std::ssize(world.behaviors[instance->group].variables)) {
        return nullptr;
    }
    BehaviorGroup::Variable& variable = world.behaviors[instance->group].variables[static_cast<std::size_t>(index)];
    return variable.kind == Kind::number ? &variable.values[instance->row] : nullptr;
}

bool get(lua_Host* host, Udata* userdata, TString* key, TValue* value) {
    const Handle* handle = handle_in(userdata);
    if (handle == nullptr) {
        return false;
    }
    if (const TValue* index = look_up(userdata, Handle::names, key)) {
        const double* number = address_of(static_cast<Runtime*>(host)->world, *handle, ivalue(index));
        if (number != nullptr && is_small_integer(*number)) {
            setivalue(value, static_cast<lua_Integer>(*number));
        } else if (number != nullptr) {
            setfltvalue(value, *number);
        }
        return number != nullptr;
    }
    const TValue* kept = handle->is_self ? look_up(userdata, Handle::own, key) : nullptr;
    if (kept == nullptr) {
        return false;
    }
    copy(*value, *kept);
    return true;
}

bool set(lua_Host* host, Udata* userdata, TString* key, const TValue* value) {
    const Handle* handle = handle_in(userdata);
    if (handle == nullptr || !ttisnumber(value)) {
        return false;
    }
    const TValue* index = look_up(userdata, Handle::names, key);
    if (index == nullptr) {
        // A number needs no word to the collector.
        TValue* kept = handle->is_self ? look_up(userdata, Handle::own, key) : nullptr;
        if (kept == nullptr) {
            return false;
        }
        copy(*kept, *value);
        return true;
    }
    Runtime& runtime = *static_cast<Runtime*>(host);
    const double number = ttisinteger(value) ? static_cast<double>(ivalue(value)) : fltvalue(value);
    double* address = std::isfinite(number) ? address_of(runtime.world, *handle, ivalue(index)) : nullptr;
    if (address == nullptr) {
        return false;
    }
    *address = number;
    ++runtime.effects;
    if (!handle->is_self) {
        runtime.world.solids.note_change(handle->entity);
    }
    return true;
}

} // namespace

void open_shortcuts(Runtime& runtime) {
    runtime.get = get;
    runtime.set = set;
}

std::uint32_t last_serial(lua_State* state) {
    return G(state)->serial;
}

bool has_old_functions(lua_State* state, std::string_view path, std::uint32_t serial) {
    for (GCObject* object = G(state)->allgc; object != nullptr; object = object->next) {
        // The numbers wrap round in a long game.
        if (object->tt == LUA_VLCL && static_cast<std::int32_t>(serial - object->serial) >= 0 &&
            std::string_view(getstr(gco2lcl(object)->p->source)).substr(1) == path) {
            return true;
        }
    }
    return false;
}

} // namespace pinwheel::lua
