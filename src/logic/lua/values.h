// Values on their way between a world and Lua.
#pragma once

#include "logic/lua/runtime.h"

#include <cmath>

namespace pinwheel::lua {

/// A whole number goes to Lua as an integer, so that it prints as `3`. Past this size it stays a float, as integers
/// wrap round when they are multiplied.
inline bool is_small_integer(double number) {
    return std::abs(number) < 0x1p31 && static_cast<double>(static_cast<std::int32_t>(number)) == number;
}

void push_number(lua_State* state, double number);
/// Colours and assets become plain texts, and lists and structs new tables.
void push_value(lua_State* state, Kind kind, Slot value);

/// The value at `index` as `property` holds it; a choice as its text. Raises an error that names the property if it
/// does not fit.
Slot check_value(lua_State* state, int index, const Property& property);
/// The same for a number that must be finite.
double check_finite(lua_State* state, int index, std::string_view name);
/// Raises an error that says what the value is, and what was `expected`.
[[noreturn]] void refuse(lua_State* state, int index, std::string_view name, std::string_view expected);

/// The kind that a value has by itself; nothing for a function or the like.
std::optional<Kind> kind_at(lua_State* state, int index);
/// The table at `index` as a list or struct, or what keeps it from being one. Raises no error.
Result<Slot> pack_table(lua_State* state, int index, Kind kind);

/// The userdata at `index` if it has that metatable, else null.
void* userdata_at(lua_State* state, int index, Shelf type);
/// Makes a metatable that scripts cannot get at.
void define_type(lua_State* state, Shelf type, const char* name, std::initializer_list<luaL_Reg> methods);
void set_type(lua_State* state, Shelf type);

void open_tagged_values(lua_State* state);
int make_color(lua_State* state);
int make_asset_reference(lua_State* state);

} // namespace pinwheel::lua
