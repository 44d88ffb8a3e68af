// The functions that scripts can call: those of the API table, and the few that only make sense in Lua.
#pragma once

#include "logic/api/function.h"

struct lua_State; // NOLINT(readability-identifier-naming): the name is Lua's.

namespace pinwheel::lua {

/// A parameter or a result, with its type as Lua's annotations spell it.
struct Typed {
    std::string name;
    std::string type;
    bool is_optional = false;
};

struct LibraryFunction {
    /// `print`, `game.find` or `object:destroy`.
    std::string name;
    std::string_view help;
    /// A method's object is not among them.
    std::vector<Typed> parameters{};
    std::vector<Typed> results{};

    /// Null for one that prelude.lua defines.
    int (*code)(lua_State* state) = nullptr;
    /// Null unless it is bound from the table.
    const Function* function = nullptr;
    /// For each of that one's settings and inputs: the argument that gives it, counting from 1.
    std::vector<int> arguments{};
    /// The outputs that it returns.
    std::vector<std::size_t> outputs{};

    /// `game.find(name)`.
    std::string signature() const;
};

std::span<const LibraryFunction> library();

/// The functions that a script can define, each with `self` as its first parameter.
std::span<const LibraryFunction> handlers();

std::string annotated_type(const Property& property);

} // namespace pinwheel::lua
