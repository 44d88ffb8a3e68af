// Named actions, and the keys that a project binds them to.
#pragma once

#include "base/keys.h"
#include "model/project.h"

namespace pinwheel {

constexpr std::size_t max_actions = 256;

struct Action {
    std::string name;
    std::vector<Key> keys;
};

/// The seven that every project has, then the project's own by name. What is malformed is left out and, if there
/// are `problems`, noted there.
std::vector<Action> actions_of(const Project& project, Problems* problems = nullptr);

/// The index of the action with this name, or a message that says there is none.
Result<std::size_t> find_action(std::span<const Action> actions, std::string_view name);

/// As `find_key`, with a message for an unknown name.
Result<Key> key_called(std::string_view name);

} // namespace pinwheel
