#include "logic/lua/annotations.h"

#include "logic/lua/library.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

constexpr std::string_view settings = R"({
  "runtime.version": "Lua 5.4",
  "runtime.builtin": {"io": "disable", "os": "disable", "debug": "disable", "package": "disable"},
  "workspace.library": [".lua-api"],
  "diagnostics.disable": ["lowercase-global"]
}
)";

constexpr std::string_view opening = R"(---@meta
-- Pinwheel's API, for editors. `pinwheel fmt` writes this file anew.

---@class Vector
---@field x number
---@field y number
---@field z number
---@field [integer] number

---@class Timer
---@field cancel fun(timer: Timer)

---@class Self
---@field owner Object The object that this behavior acts on: its parent.
---@field object Object This behavior's own object.
---@field [string] any

---The variables that the inspector shows, with their defaults.
---@type table<string, any>
vars = {}

game = {}
input = {}
sound = {}
draw = {}
vector = {}

---@class Object
---@field pos Vector|number[] Its centre, from its parent's.
---@field velocity Vector|number[] Pixels a second, applied every tick.
---@field scale Vector|number[]|number
---@field tags string[] A copy. Assign a whole list to change them.
---@field parent Object?
---@field on_floor boolean Whether a solid stopped its last move with solids on the way down.
---@field on_update fun(object: Object, dt: number)?
---@field on_click fun(object: Object, x: number, y: number)?
---@field on_collision_enter fun(object: Object, other: Object)?
---@field on_collision_stay fun(object: Object, other: Object)?
---@field on_collision_exit fun(object: Object, other: Object)?
---@field [string] any The variables of its behaviors.
)";

std::string api_text() {
    std::string text(opening);
    for (const Field& field : fields()) {
        text += fmt::format("---@field {} {} {}\n", field.property.name, lua::annotated_type(field.property),
                            field.property.help);
    }
    text += "local object = {}\n";
    for (const lua::LibraryFunction& function : lua::library()) {
        text += fmt::format("\n---{}\n", function.help);
        for (const lua::Typed& parameter : function.parameters) {
            text +=
                fmt::format("---@param {}{} {}\n", parameter.name, parameter.is_optional ? "?" : "", parameter.type);
        }
        for (const lua::Typed& result : function.results) {
            text += fmt::format("---@return {} {}\n", result.type, result.name);
        }
        text += fmt::format("function {} end\n", function.signature());
    }
    for (const lua::LibraryFunction& handler : lua::handlers()) {
        std::string parameters;
        for (const lua::Typed& parameter : handler.parameters) {
            parameters += fmt::format("{}{}: {}", parameters.empty() ? "" : ", ", parameter.name, parameter.type);
        }
        text += fmt::format("\n---{}\n---@type fun({})\n{} = nil\n", handler.help, parameters, handler.name);
    }
    return text;
}

} // namespace

std::map<std::string, std::string> annotation_files() {
    return {{".luarc.json", std::string(settings)}, {std::string(annotations_file), api_text()}};
}

} // namespace pinwheel
