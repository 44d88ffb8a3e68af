#include "model/actions.h"

#include "base/pads.h"
#include "model/check.h"
#include "model/files/document.h"
#include "model/schema/type_table.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

constexpr std::size_t max_bindings = 64;

Json standard_actions() {
    return Json::object({{"left", Json::array({"ArrowLeft", "KeyA", "PadLeft", "LeftStickLeft"})},
                         {"right", Json::array({"ArrowRight", "KeyD", "PadRight", "LeftStickRight"})},
                         {"up", Json::array({"ArrowUp", "KeyW", "PadUp", "LeftStickUp"})},
                         {"down", Json::array({"ArrowDown", "KeyS", "PadDown", "LeftStickDown"})},
                         {"jump", Json::array({"Space", "PadA"})},
                         {"action", Json::array({"Enter", "KeyE", "PadX"})},
                         {"pause", Json::array({"KeyP", "PadStart"})}});
}

class ControlsReader {
public:
    explicit ControlsReader(Problems& problems) : problems_(problems) {}

    Controls read(const Json& fields) && {
        const Json standard = standard_actions();
        for (const auto& [name, bindings] : standard.members()) {
            read_action(name, bindings);
        }
        const Json actions = sorted(fields, "actions", R"({"jump": ["Space"]})");
        for (const auto& [name, stated] : actions.members()) {
            read_action(name, stated);
        }
        const Json contexts = sorted(fields, "contexts", R"({"menu": {"priority": 10}})");
        for (const auto& [name, stated] : contexts.members()) {
            read_context(name, stated);
        }
        for (const Action& action : controls_.actions) {
            if (!action.context.empty() &&
                std::ranges::count(controls_.contexts, action.context, &InputContext::name) == 0) {
                read_context(action.context, Json::object());
            }
        }
        std::ranges::sort(controls_.contexts, {}, &InputContext::name);
        return std::move(controls_);
    }

private:
    void complain(const Json& where, std::string message) {
        problems_.push_back({std::move(message), std::string(project_file), where.line()});
    }

    Json sorted(const Json& fields, std::string_view key, std::string_view example) {
        Json stated = fields[key];
        if (!stated.is_null() && !stated.is_object()) {
            complain(stated, fmt::format(R"("{}" is {}; expected {} or the like)", key, describe(stated), example));
        }
        sort_members(stated);
        return stated;
    }

    void check_settings(const Json& stated, std::span<const Property> settings, std::vector<std::string_view> known) {
        for (const Property& setting : settings) {
            known.emplace_back(setting.name);
            if (const Json* value = stated.find(setting.name); value != nullptr && !setting.accepts(*value)) {
                complain(*value, setting.objection(*value));
            }
        }
        warn_of_unknown_keys(stated, known, "key", std::string(project_file), problems_);
    }

    void read_context(const std::string& name, const Json& stated) {
        if (!stated.is_object()) {
            complain(stated, fmt::format("the context {} is {}; expected an object in braces", in_quotes(name),
                                         describe(stated)));
        }
        check_settings(stated, context_settings(), {});
        const auto value = [&](std::string_view key) {
            return find_property(context_settings(), key)->or_default(stated[key]);
        };
        controls_.contexts.push_back({name, value("priority").number(), value("blocks").boolean()});
    }

    void read_action(const std::string& name, const Json& stated) {
        const Json& bindings = stated.is_object() ? stated["bindings"] : stated;
        if (!bindings.is_array() && !(stated.is_object() && bindings.is_null())) {
            complain(bindings,
                     fmt::format("the action {} is {}; expected a list of keys", in_quotes(name), describe(bindings)));
            return;
        }
        std::vector<Action>& actions = controls_.actions;
        const auto known = std::ranges::find(actions, name, &Action::name);
        if (known == actions.end() && actions.size() == max_actions) {
            complain(stated, fmt::format("a project may have {} actions at most", max_actions));
            return;
        }
        Action& action = known != actions.end() ? *known : actions.emplace_back(Action{name});
        // Settings alone leave a standard action's bindings as they are.
        const Json listed = bindings.is_null() ? action.stated["bindings"] : bindings;
        action.stated = stated.is_object() ? stated : Json::object();
        action.stated.set("bindings", listed.is_array() ? listed : Json::array());
        action.unbind();
        for (const Json& spelling : listed.items()) {
            if (const Status bound =
                    action.bind(spelling.is_text() ? spelling.text() : '(' + json_line(spelling) + ')');
                !bound) {
                complain(spelling, bound.problem().message);
            }
        }
        check_settings(stated, action_settings(), {"bindings"});
        read_settings(action);
    }

    static void read_settings(Action& action) {
        const auto value = [&](std::string_view key) -> const Json& {
            return find_property(action_settings(), key)->or_default(action.stated[key]);
        };
        const auto sign = [&](std::string_view key) { return value(key).boolean() ? -1.0 : 1.0; };
        action.is_vector = value("kind").text() == "vector";
        action.context = value("context").text();
        action.pad = static_cast<std::size_t>(value("pad").number());
        action.dead_zone = value("dead_zone").number();
        action.threshold = value("threshold").number();
        action.scale = Vec2{sign("invert_x"), sign("invert_y")} * value("scale").number();
        action.smooth = value("smooth").number();
    }

    Controls controls_;
    Problems& problems_;
};

} // namespace

Status Action::bind(std::string_view spelling) {
    const Result<std::vector<ActionBinding>> read = read_binding(spelling);
    if (!read) {
        return read.problem();
    }
    if (spellings.size() == max_bindings) {
        return Problem{fmt::format("an action may have {} bindings at most", max_bindings)};
    }
    std::erase(spellings.emplace_back(spelling), ' ');
    bindings.insert(bindings.end(), read->begin(), read->end());
    return {};
}

void Action::unbind() {
    spellings.clear();
    bindings.clear();
}

std::span<const Property> action_settings() {
    static const std::vector<Property> table = {
        choice("kind", {"digital", "vector"}, "Whether it is on or off, or points somewhere."),
        {"context", Kind::text, "", "If given, it counts only while logic has pushed this context."},
        ranged("pad", 0, 0, max_pads, "The gamepad that it listens to, from 1. With 0 it is any.").whole_number(),
        ranged("threshold", 0.5, 0.01, 1, "How far a stick or trigger must go for it to be down."),
        ranged("dead_zone", 0.2, 0, 0.95, "How far a stick or trigger may go and still give 0."),
        ranged("scale", 1, 0, 1000, "Multiplies its value."),
        {"invert_x", Kind::boolean, false, "Swaps left and right, or makes its strength negative."},
        {"invert_y", Kind::boolean, false, "Swaps up and down."},
        ranged("smooth", 0, 0, 10, "The seconds that its value takes from rest to full."),
    };
    return table;
}

std::span<const Property> context_settings() {
    static const std::vector<Property> table = {
        ranged("priority", 0, -1000, 1000,
               "A higher one lies above, and so does a later one of the same. With no context it is 0."),
        {"blocks", Kind::boolean, true, "Whether the actions below it rest while it is pushed."},
    };
    return table;
}

Controls read_controls(const Project& project, Problems* problems) {
    Problems unheard;
    return ControlsReader(problems != nullptr ? *problems : unheard).read(project.settings().fields);
}

Result<std::size_t> find_action(std::span<const Action> actions, std::string_view name) {
    const auto found = std::ranges::find(actions, name, &Action::name);
    if (found == actions.end()) {
        return Problem{
            fmt::format("there is no action {}{}", in_quotes(name), hint(name, names_of(actions, &Action::name)))};
    }
    return static_cast<std::size_t>(found - actions.begin());
}

} // namespace pinwheel
