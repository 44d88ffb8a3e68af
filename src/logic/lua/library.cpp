#include "logic/lua/library.h"

#include "embedded/lua_prelude.h"
#include "logic/api/table.h"
#include "logic/lua/objects.h"
#include "logic/lua/own_functions.h"
#include "logic/lua/values.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel::lua {
namespace {

constexpr std::string_view method_prefix = "object:";

/// A choice goes to the function as its index.
Slot check_setting(lua_State* state, int index, const Function& function, const Property& setting) {
    const bool is_action = function.derive == api::pick_actions;
    if (function.derive == api::pick_contexts) {
        const std::string_view name =
            Runtime::of(state).call.text(from_slot<Symbol>(check_value(state, index, setting)));
        const std::vector<std::string_view> known = names_of(Runtime::of(state).world.contexts, &InputContext::name);
        const auto context = std::ranges::find(known, name);
        if (context == known.end()) {
            fail(state, fmt::format("there is no context {}{}", in_quotes(name), hint(name, known)));
        }
        return static_cast<Slot>(context - known.begin());
    }
    if (!is_action && setting.choices.empty()) {
        return check_value(state, index, setting);
    }
    if (!lua_isnone(state, index) && lua_type(state, index) != LUA_TSTRING) {
        refuse(state, index, setting.name, "a text");
    }
    const std::string_view name = lua_isnone(state, index) ? setting.default_value().text() : text_at(state, index);
    if (is_action) {
        const Result<std::size_t> action = find_action(Runtime::of(state).world.actions, name);
        if (!action) {
            fail(state, action.problem().message);
        }
        return static_cast<Slot>(*action);
    }
    const auto choice = std::ranges::find(setting.choices, name);
    if (choice == setting.choices.end()) {
        const std::string objection = setting.objection(name);
        fail(state, setting.name == "key" && objection.find(';') == std::string::npos
                        ? objection + R"(; a key is called "KeyW", "Digit1", "ArrowUp", "Space" or the like)"
                        : objection);
    }
    return static_cast<Slot>(choice - setting.choices.begin());
}

bool has_preset(const Property& input) {
    return input.is_optional || (input.kind == Kind::number && input.default_value().number() != 0);
}

Slot check_input(lua_State* state, int index, const Function& function, const Property& input) {
    if (lua_isnoneornil(state, index) && (input.is_optional || (lua_isnone(state, index) && has_preset(input)))) {
        return to_slot(input.kind, input.default_value(), Runtime::of(state).world.symbols);
    }
    return input.kind == Kind::object ? to_slot(check_object(state, index, input.name))
           : input.kind == Kind::number && function.reach == Reach::ordered ? check_finite(state, index, input.name)
                                                                            : check_value(state, index, input);
}

int call_bound(lua_State* state) {
    const LibraryFunction& bound = library()[static_cast<std::size_t>(lua_tointeger(state, lua_upvalueindex(1)))];
    const Function& function = *bound.function;
    Call& call = Runtime::of(state).call;
    const std::size_t settings = function.settings.size();
    for (std::size_t at = 0; at < bound.arguments.size(); ++at) {
        call.in[at] = at < settings ? check_setting(state, bound.arguments[at], function, function.settings[at])
                                    : check_input(state, bound.arguments[at], function, function.inputs[at - settings]);
    }
    if (function.op) {
        call.out[0] = arithmetic_info(*function.op)->compute(call.in[0], call.in[1], call.in[2]);
    } else {
        call_native(state, function);
    }
    for (const std::size_t output : bound.outputs) {
        push_value(state, function.outputs[output].kind, call.out[output]);
    }
    return static_cast<int>(bound.outputs.size());
}

LibraryFunction bind(const Function& function, const Binding& binding) {
    LibraryFunction bound{.name = binding.name,
                          .help = binding.help.empty() ? function.help : binding.help,
                          .code = call_bound,
                          .function = &function};
    const bool is_method = binding.name.starts_with(method_prefix);
    int next = is_method ? 2 : 1;
    for (const Property& setting : function.settings) {
        bound.arguments.push_back(next++);
        bound.parameters.push_back({setting.name, annotated_type(setting), function.settings.size() > 2});
    }
    for (const Property& input : function.inputs) {
        const bool is_subject = is_method && input.name == "object";
        bound.arguments.push_back(is_subject ? 1 : next++);
        if (!is_subject) {
            bound.parameters.push_back({input.name, annotated_type(input), has_preset(input)});
        }
    }
    for (std::size_t index = 0; index < function.outputs.size(); ++index) {
        const Property& output = function.outputs[index];
        if (binding.outputs.empty() || std::ranges::count(binding.outputs, output.name) > 0) {
            bound.outputs.push_back(index);
            bound.results.push_back({output.name, annotated_type(output)});
        }
    }
    return bound;
}

/// Pushes the table that the function goes into, and returns its name there.
std::string push_home(lua_State* state, const std::string& name) {
    const std::size_t joint = name.find_first_of(".:");
    if (name.starts_with(method_prefix)) {
        push(state, Shelf::methods);
        return name.substr(joint + 1);
    }
    lua_pushglobaltable(state);
    if (joint == std::string::npos) {
        return name;
    }
    luaL_getsubtable(state, -1, name.substr(0, joint).c_str());
    lua_replace(state, -2);
    return name.substr(joint + 1);
}

/// What prelude.lua gets of the debug library's powers.
void push_inside(lua_State* state) {
    static constexpr auto functions = std::to_array<luaL_Reg>({
        {"upvalue",
         [](lua_State* own) {
             const auto index = static_cast<int>(lua_tointeger(own, 2));
             const char* name = lua_getupvalue(own, 1, index);
             lua_pushstring(own, name);
             lua_rotate(own, -2, 1);
             lua_pushlightuserdata(own, lua_upvalueid(own, 1, index));
             return name != nullptr ? 3 : 0;
         }},
        {"set_upvalue",
         [](lua_State* own) { return lua_setupvalue(own, 1, static_cast<int>(lua_tointeger(own, 2))), 0; }},
        {"source",
         [](lua_State* own) {
             lua_Debug about;
             lua_getinfo(own, ">S", &about);
             return lua_pushstring(own, about.source), 1;
         }},
        {"metatable", [](lua_State* own) { return lua_getmetatable(own, 1) != 0 ? 1 : (lua_pushnil(own), 1); }},
        {"set_metatable",
         [](lua_State* own) { return lua_istable(own, 2) || lua_isnil(own, 2) ? lua_setmetatable(own, 1), 0 : 0; }},
        {nullptr, nullptr},
    });
    lua_newtable(state);
    luaL_setfuncs(state, functions.data(), 0);
}

} // namespace

std::string LibraryFunction::signature() const {
    std::string text;
    for (const Typed& parameter : parameters) {
        text.append(text.empty() ? "" : ", ").append(parameter.name);
    }
    return fmt::format("{}({})", name, text);
}

std::string annotated_type(const Property& property) {
    std::string choices;
    for (const std::string_view choice : property.choices) {
        choices += fmt::format(R"({}"{}")", choices.empty() ? "" : "|", choice);
    }
    switch (property.kind) {
    case Kind::number:
    case Kind::boolean: return std::string(kind_info(property.kind).name);
    case Kind::object: return "Object";
    case Kind::vector: return "Vector";
    case Kind::list:
    case Kind::structure: return "table";
    default: return choices.empty() ? "string" : choices;
    }
}

std::span<const LibraryFunction> library() {
    static const std::vector<LibraryFunction> all = [] {
        std::vector<LibraryFunction> table = own_functions();
        for (const Function& function : functions()) {
            for (const Binding& binding : function.bindings) {
                table.push_back(bind(function, binding));
            }
        }
        return table;
    }();
    return all;
}

std::span<const LibraryFunction> handlers() {
    static const std::vector<LibraryFunction> all = [] {
        std::vector<LibraryFunction> table;
        for (const Function& event : functions()) {
            if (!event.event || !event.in_lua.empty()) {
                continue;
            }
            LibraryFunction& handler = table.emplace_back(
                LibraryFunction{.name = std::string(event.name), .help = event.help, .function = &event});
            handler.parameters.push_back({"self", "Self"});
            // What a node is set to listen for, a handler is told. An object has its tags already.
            if (!event.settings.empty() && event.settings[0].name != "tag") {
                handler.parameters.push_back({event.settings[0].name, "string"});
            }
            for (const Property& output : event.outputs) {
                const bool is_generic = std::ranges::count(event.generic, output.name) > 0;
                handler.parameters.push_back({output.name, is_generic ? "any" : annotated_type(output)});
            }
        }
        return table;
    }();
    return all;
}

void open_runtime(Runtime& runtime) {
    lua_State* state = runtime.open();
    runtime.open_libraries();
    for (const Shelf shelf :
         {Shelf::objects, Shelf::selves, Shelf::files, Shelf::tasks, Shelf::numbers, Shelf::methods}) {
        lua_newtable(state);
        shelve(state, shelf);
    }
    lua_newthread(state);
    shelve(state, Shelf::worker);
    for (const auto open : {open_objects, open_selves, open_vectors, open_tagged_values, open_timers}) {
        open(state);
    }
    for (lua_Integer index = 0; const LibraryFunction& function : library()) {
        if (function.code != nullptr) {
            const std::string name = push_home(state, function.name);
            lua_pushinteger(state, index);
            lua_pushcclosure(state, function.code, 1);
            lua_setfield(state, -2, name.c_str());
            lua_pop(state, 1);
        }
        ++index;
    }
    const std::string_view prelude = embedded_lua_prelude().front().content();
    PINWHEEL_ASSERT(luaL_loadbufferx(state, prelude.data(), prelude.size(), "=pinwheel", "t") == LUA_OK);
    push(state, Shelf::files);
    push(state, Shelf::methods);
    push_inside(state);
    lua_call(state, 3, 1);
    shelve(state, Shelf::prelude);
}

} // namespace pinwheel::lua
