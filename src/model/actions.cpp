#include "model/actions.h"

#include "model/files/document.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

Action bound(std::string name, std::initializer_list<std::string_view> keys) {
    Action action{std::move(name), {}};
    for (const std::string_view key : keys) {
        action.keys.push_back(*key_called(key));
    }
    return action;
}

} // namespace

std::vector<Action> actions_of(const Project& project, Problems* problems) {
    std::vector<Action> actions = {
        bound("left", {"ArrowLeft", "KeyA"}),
        bound("right", {"ArrowRight", "KeyD"}),
        bound("up", {"ArrowUp", "KeyW"}),
        bound("down", {"ArrowDown", "KeyS"}),
        bound("jump", {"Space"}),
        bound("action", {"Enter", "KeyE"}),
        bound("pause", {"KeyP"}),
    };
    const auto complain = [&](const Json& where, std::string message) {
        if (problems != nullptr) {
            problems->push_back({std::move(message), std::string(project_file), where.line()});
        }
    };
    Json stated = project.settings().fields["actions"];
    if (!stated.is_null() && !stated.is_object()) {
        complain(stated,
                 fmt::format(R"("actions" is {}; expected {{"jump": ["Space"]}} or the like)", describe(stated)));
    }
    sort_members(stated);
    for (const auto& [name, keys] : stated.members()) {
        if (!keys.is_array()) {
            complain(keys,
                     fmt::format("the action {} is {}; expected a list of keys", in_quotes(name), describe(keys)));
            continue;
        }
        auto action = std::ranges::find(actions, name, &Action::name);
        if (action == actions.end() && actions.size() == max_actions) {
            complain(keys, fmt::format("a project may have {} actions at most", max_actions));
            break;
        }
        std::vector<Key>& bindings =
            action != actions.end() ? action->keys : actions.emplace_back(Action{name, {}}).keys;
        bindings.clear();
        for (const Json& key_name : keys.items()) {
            if (const Result<Key> key = key_called(key_name.is_text() ? key_name.text() : json_line(key_name))) {
                bindings.push_back(*key);
            } else {
                complain(key_name, key.problem().message);
            }
        }
    }
    return actions;
}

Result<std::size_t> find_action(std::span<const Action> actions, std::string_view name) {
    const auto found = std::ranges::find(actions, name, &Action::name);
    if (found == actions.end()) {
        return Problem{
            fmt::format("there is no action {}{}", in_quotes(name), hint(name, names_of(actions, &Action::name)))};
    }
    return static_cast<std::size_t>(found - actions.begin());
}

Result<Key> key_called(std::string_view name) {
    if (const std::optional<Key> key = find_key(name)) {
        return *key;
    }
    const std::string near = hint(name, names_of(key_names(), &KeyName::name));
    return Problem{fmt::format("there is no key {}{}", in_quotes(name),
                               near.empty() ? "; expected a name such as KeyW, ArrowLeft or Space" : near)};
}

} // namespace pinwheel
