#pragma once

#include "logic/lua/library.h"

namespace pinwheel::lua {

/// The part of the library that takes functions, tables, or values of any kind.
std::vector<LibraryFunction> own_functions();

/// Calls one of the table's functions with what `call.in` holds. Its error becomes Lua's.
void call_native(lua_State* state, const Function& function);

} // namespace pinwheel::lua
