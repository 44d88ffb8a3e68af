#include "editor/input/action_edits.h"

#include "sim/input/input.h"

namespace pinwheel {
namespace {

Address settings_address() {
    return {std::string(project_file)};
}

/// Gives `change` the action's long form, and stores the shortest form of what it makes of that.
void change_action(Transaction& transaction, const std::string& name, const std::function<void(Json&)>& change) {
    const std::vector<Action> actions = actions_of(transaction.project());
    const auto action = std::ranges::find(actions, name, &Action::name);
    if (action == actions.end()) {
        return;
    }
    Json stated = action->stated;
    change(stated);
    for (const Property& setting : action_settings()) {
        if (stated[setting.name] == setting.default_value()) {
            stated.erase(setting.name);
        }
    }
    transaction.set(settings_address(), {"actions", name}, stated.members().size() == 1 ? stated["bindings"] : stated);
}

} // namespace

Status add_action(Session& session, const std::string& name) {
    if (!is_identifier(name)) {
        return Problem{"Name it with letters, digits and _."};
    }
    if (find_action(actions_of(session.project()), name)) {
        return Problem{"There already is such an action."};
    }
    session.edit("Add action", [name](Transaction& transaction) {
        transaction.set(settings_address(), {"actions", name}, Json::array());
        return Status();
    });
    return {};
}

void remove_action(Session& session, const std::string& name) {
    session.edit("Remove action", [name](Transaction& transaction) {
        transaction.erase(settings_address(), {"actions", name});
        return Status();
    });
}

void add_binding(Session& session, const std::string& action, const std::string& spelling) {
    session.edit("Add binding", [action, spelling](Transaction& transaction) -> Status {
        const Result<std::vector<ActionBinding>> read = read_binding(spelling);
        if (!read) {
            return read.problem();
        }
        change_action(transaction, action, [&](Json& stated) {
            Json& bindings = *stated.find("bindings");
            // What points four ways is meant for a vector.
            if (bindings.items().empty() && read->front().size() > 1) {
                stated.set("kind", "vector");
            }
            if (std::ranges::count(stated["bindings"].items(), Json(spelling)) == 0) {
                stated.find("bindings")->push(spelling);
            }
        });
        return {};
    });
}

void remove_binding(Session& session, const std::string& action, std::size_t index) {
    session.edit("Remove binding", [action, index](Transaction& transaction) {
        change_action(transaction, action, [index](Json& stated) {
            Json::Array kept(stated["bindings"].items().begin(), stated["bindings"].items().end());
            if (index < kept.size()) {
                kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(index));
            }
            stated.set("bindings", std::move(kept));
        });
        return Status();
    });
}

void edit_action_setting(Session& session, const FieldEdit& field, const std::string& action, const Property& setting) {
    session.follow(field, "Change " + setting.name,
                   [action, key = setting.name](Transaction& transaction, const Json& value) {
                       change_action(transaction, action, [&](Json& stated) { stated.set(key, value); });
                       return Status();
                   });
}

void edit_context_setting(Session& session, const FieldEdit& field, const std::string& context,
                          const Property& setting) {
    session.follow(field, "Change " + setting.name,
                   [context, key = setting.name](Transaction& transaction, const Json& value) {
                       transaction.set(settings_address(), {"contexts", context, key}, value);
                       return Status();
                   });
}

std::string control_pressed_by(const WindowEvent& event) {
    using enum InputEvent::Type;
    std::vector<InputEvent> events;
    if (const auto* key = std::get_if<KeyEvent>(&event); key != nullptr && key->down) {
        events.push_back({.type = key_down, .key = key->key});
    } else if (const auto* button = std::get_if<PointerButtonEvent>(&event);
               button != nullptr && button->down && button->button != PointerButton::left) {
        events.push_back({.type = mouse_down, .code = static_cast<std::uint32_t>(button->button)});
    } else if (const auto* turn = std::get_if<WheelEvent>(&event)) {
        events.push_back({.type = wheel, .point = turn->notches});
    } else if (const auto* control = std::get_if<PadEvent>(&event)) {
        events.push_back({.type = pad, .code = control->control, .value = control->value});
    }
    Input input;
    input.begin_tick(events, {});
    return input.last_pressed ? std::string(control_name(*input.last_pressed)) : "";
}

} // namespace pinwheel
