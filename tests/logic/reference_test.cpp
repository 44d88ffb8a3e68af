// docs/reference.md is written from the tables. Run this with PINWHEEL_UPDATE_DOCS=1 to write it again.
#include "base/files.h"
#include "logic/api/function.h"
#include "logic/lua/library.h"
#include "support/source_dir.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

namespace pinwheel {
namespace {

std::string property_rows(std::span<const Property> properties) {
    std::string text = "| Name | Kind | Default | Meaning |\n| --- | --- | --- | --- |\n";
    for (const Property& property : properties) {
        text += fmt::format("| `{}` | {} | `{}` | {} |\n", property.name,
                            property.choices.empty() ? std::string(kind_info(property.kind).name)
                                                     : listed(property.choices),
                            json_line(property.default_value()), property.help);
    }
    return text;
}

std::string codes(const std::vector<std::string_view>& names) {
    std::string text;
    for (const std::string_view name : names) {
        text += fmt::format("{}`{}`", text.empty() ? "" : ", ", name);
    }
    return text;
}

std::string ports(std::span<const Property> properties, bool with_defaults) {
    std::string text;
    for (const Property& port : properties) {
        const bool notable = with_defaults && port.default_value() != kind_info(port.kind).zero;
        text += fmt::format("{}`{}` {}{}", text.empty() ? "" : ", ", port.name, kind_info(port.kind).name,
                            notable ? " = " + json_line(port.default_value()) : "");
    }
    return text;
}

std::string types_part() {
    std::string text =
        "## Objects\n\nEvery object has these beside its `props`:\n\n" + property_rows(placement_properties());
    text += "\nAnd these in its `props`:\n\n" + property_rows(common_properties()) + "\n## Types\n";
    for (const Type& type : types()) {
        text += fmt::format("\n### `{}`\n\n{}\n", type.name, type.help);
        const std::span<const Property> own =
            std::span(type.properties).subspan(type.placeable ? common_properties().size() : 0);
        if (!type.settings.empty()) {
            text += "\nAt the top of its file:\n\n" + property_rows(type.settings);
        }
        if (!own.empty()) {
            text += (type.settings.empty() ? "\n" : "\nIn its `props`:\n\n") + property_rows(own);
        }
        if (!type.presets.empty()) {
            text += "\nPresets: " + codes(names_of(type.presets, &Preset::name)) + ".\n";
        }
        for (const StepType& step : type.steps) {
            text += fmt::format("\n#### `{}`\n\n{}\n\n{}", step.name, step.help, property_rows(step.properties));
        }
    }
    return text;
}

std::string input_part() {
    std::string text = "\n## Input\n\n[input.md](input.md) explains these. An action has, beside its `bindings`:\n\n" +
                       property_rows(action_settings()) + "\nA context has:\n\n" + property_rows(context_settings()) +
                       "\nThe controls: " + codes(names_of(named_controls(), &NamedControl::name)) +
                       ".\n\n| Shorthand | Stands for |\n| --- | --- |\n";
    for (const Shorthand& shorthand : shorthands()) {
        text += fmt::format("| `{}` | {} |\n", shorthand.name, codes(words_of(shorthand.meaning)));
    }
    return text;
}

std::string in_lua(const Function& function) {
    std::string text = function.in_lua.empty() ? "" : fmt::format("`{}`", function.in_lua);
    for (const std::span<const lua::LibraryFunction> table : {lua::library(), lua::handlers()}) {
        for (const lua::LibraryFunction& bound : table) {
            if (bound.function == &function) {
                text += fmt::format("{}`{}`", text.empty() ? "" : ", ", bound.signature());
            }
        }
    }
    return text;
}

std::string lua_part() {
    std::vector<lua::LibraryFunction> sorted(lua::library().begin(), lua::library().end());
    std::ranges::sort(sorted, {}, &lua::LibraryFunction::name);
    std::string text =
        "\n## Lua\n\n[scripts.md](scripts.md) explains these. The handlers stand with the events above.\n\n"
        "| Function | Returns | Does |\n| --- | --- | --- |\n";
    for (const lua::LibraryFunction& function : sorted) {
        std::string results;
        for (const lua::Typed& result : function.results) {
            results += (results.empty() ? "" : ", ") + result.name;
        }
        text += fmt::format("| `{}` | {} | {} |\n", function.signature(), results, function.help);
    }
    return text;
}

std::string nodes_part() {
    std::string text = "\n## Nodes\n\nAn event or action passes flow on by `then`, unless its row names other exits.\n";
    std::optional<Category> category;
    for (const Function& function : functions()) {
        if (std::exchange(category, function.category) != function.category) {
            text += fmt::format("\n### {}\n\n| Node | Does | Settings | Inputs | Outputs | In Lua |\n| --- | --- | --- "
                                "| --- | --- | --- |\n",
                                category_title(function.category));
        }
        const bool has_own_exits =
            function.exits.size() > 1 || (function.exits.size() == 1 && function.exits[0] != "then");
        const std::string exits = (has_own_exits ? " Exits: " + listed(names_of(function.exits)) + "." : "") +
                                  (function.home == TypeId::statemachine ? " Only in a state machine." : "");
        text += fmt::format("| {} `{}` | {}{} | {} | {} | {} | {} |\n", function.title, function.name, function.help,
                            exits, ports(function.settings, true), ports(function.inputs, true),
                            ports(function.outputs, false), in_lua(function));
    }
    text += "\nThe Properties node reaches the properties of the types above, and also:";
    for (const Field& field : fields()) {
        text += field.part != Field::Part::own ? " `" + field.property.name + "`," : "";
    }
    text.back() = '.';
    return text + '\n';
}

TEST(Reference, EveryNodeHasItsWayInLua) {
    for (const Function& function : functions()) {
        EXPECT_NE(in_lua(function), "") << function.name;
    }
}

TEST(Reference, TheDocsSayWhatTheTablesSay) {
    const std::string path = join_path(std::string(source_dir()), "docs/reference.md");
    const std::string text =
        "# Reference\n\nWritten from the program's own tables; [contributing.md](contributing.md) says how.\n\n" +
        types_part() + input_part() + nodes_part() + lua_part();
    if (std::getenv("PINWHEEL_UPDATE_DOCS") != nullptr) {
        ASSERT_TRUE(write_file(path, text));
    }
    EXPECT_EQ(*read_file(path), text) << "run this test with PINWHEEL_UPDATE_DOCS=1";
}

} // namespace
} // namespace pinwheel
