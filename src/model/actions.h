// Named actions, what a project binds them to, and the contexts that they belong to.
#pragma once

#include "model/controls.h"
#include "model/project.h"

namespace pinwheel {

constexpr std::size_t max_actions = 256;
constexpr std::size_t standard_action_count = 7;

struct Action {
    std::string name;
    /// As `project.json` has it, in the long form: `bindings` and the `action_settings`.
    Json stated = Json::object();

    /// Those that are well-formed, as they are spelled and as they are read.
    std::vector<std::string> spellings{};
    std::vector<ActionBinding> bindings{};
    bool is_vector = false;
    std::string context{};
    /// From 1; 0 for any.
    std::size_t pad = 0;
    double dead_zone = 0;
    double threshold = 0;
    /// With the inversions in its signs.
    Vec2 scale{1, 1};
    double smooth = 0;

    /// Fails, and adds nothing, if the binding is malformed.
    Status bind(std::string_view spelling);
    void unbind();
};

struct InputContext {
    std::string name;
    double priority = 0;
    bool blocks = true;
};

struct Controls {
    /// The seven that every project has, then the project's own by name.
    std::vector<Action> actions;
    /// Those that the project describes or an action names, by name.
    std::vector<InputContext> contexts;
};

std::span<const Property> action_settings();
std::span<const Property> context_settings();

/// What is malformed is left out and, if there are `problems`, noted there.
Controls read_controls(const Project& project, Problems* problems = nullptr);
inline std::vector<Action> actions_of(const Project& project) {
    return read_controls(project).actions;
}

/// The index of the action with this name, or a message that says there is none.
Result<std::size_t> find_action(std::span<const Action> actions, std::string_view name);

} // namespace pinwheel
