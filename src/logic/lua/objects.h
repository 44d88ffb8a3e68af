// Objects and `self` as scripts see them. Each is a userdata that holds a handle, so one that outlives its object can
// only give an error.
#pragma once

#include "logic/lua/runtime.h"

namespace pinwheel::lua {

struct Handle {
    /// Its user values. The first maps names to the numbers that shortcuts.cpp reaches: fields of an object, variables
    /// of `self`. The second holds an object's closures and lent tables, or whatever else a script keeps in `self`.
    static constexpr int names = 1;
    static constexpr int own = 2;

    Entity entity;
    bool is_self = false;

    // Of an object's closures.
    bool has_closures = false;
    bool failed = false;
    std::uint32_t file = 0;
    /// The tick in which it was given the first.
    std::int64_t since = 0;
    Random random{};
};

/// The events that an object can have a closure for.
inline constexpr std::array closure_events = {Event::collision_enter, Event::collision_stay, Event::collision_exit,
                                              Event::click, Event::update};
/// `on_update` and so on.
std::string_view handler_name(Event event);

void open_objects(lua_State* state);

/// Pushes nil for none. A living object always gives the same userdata, so it can be a key.
void push_object(lua_State* state, Entity object);
/// Null if the value is no object, and if Lua has not met the object.
Handle* object_at(lua_State* state, int index);
Handle* known_handle(lua_State* state, Entity object);
Entity check_object(lua_State* state, int index, std::string_view name);
/// Pushes the second user value of the handle at `index`, which is made if need be.
void push_own(lua_State* state, int index);

/// `object[name] = value`, with the value at `index`.
void set_property(lua_State* state, Entity object, std::string_view name, int index);

// In vectors.cpp.

void open_vectors(lua_State* state);
/// `pos`, `velocity` and `scale`. These return false for any other name.
bool push_vector(lua_State* state, Entity object, std::string_view name);
bool set_vector(lua_State* state, Entity object, std::string_view name, int index);

// In variables.cpp.

void open_selves(lua_State* state);
/// Makes the instance's `self` anew, and pushes it.
void push_new_self(lua_State* state, Instance instance, std::uint32_t file);
/// False, with nothing pushed, if the behaviour has none.
bool push_self(lua_State* state, Entity behavior);
/// A variable of the object, if it is a behaviour, or of one of its behaviours. These return false if there is none.
bool push_variable(lua_State* state, Entity object, std::string_view name);
bool set_variable(lua_State* state, Entity object, std::string_view name, int index);
std::vector<std::string_view> variable_names(const World& world, Entity object);
/// Writes what has become of the lent tables back to their variables, as far as it fits them.
void settle_loans(Runtime& runtime);

// In spawning.cpp.
int spawn_object(lua_State* state);

// In shortcuts.cpp, which knows Lua from the inside.

void open_shortcuts(Runtime& runtime);
/// Counts up with everything that Lua makes.
std::uint32_t last_serial(lua_State* state);
/// Whether a function of this file that is no newer than `serial` can still be reached. Collect garbage first.
bool has_old_functions(lua_State* state, std::string_view path, std::uint32_t serial);

} // namespace pinwheel::lua
