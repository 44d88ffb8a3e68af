#include "editor/play/debugger.h"

#include "logic/compiler/machine_code.h"

#include <algorithm>
#include <set>

namespace pinwheel {

void Debugger::toggle_breakpoint(const NodeName& node) {
    if (breakpoints_.erase(node) == 0) {
        breakpoints_.insert(node);
    }
}

std::optional<NodeName> Debugger::take_hit(Game& game) {
    std::optional<NodeName> hit = game.trace().take_hit();
    if (hit) {
        stop_ = *hit;
        stop_tick_ = game.world().tick;
    }
    return hit;
}

Problems Debugger::errors_in(const Asset& graph) const {
    Problems found;
    for (const auto& [error, revision] : errors_) {
        if (error.file == graph.path && revision == graph.revision) {
            found.push_back(error);
        }
    }
    return found;
}

void Debugger::note_error(const Project& project, const Problem& error) {
    if (const Asset* graph = project.find(error.file);
        graph != nullptr && (!error.node.empty() || graph->is(TypeId::script))) {
        std::erase_if(errors_, [&](const auto& known) { return known.first == error; });
        errors_.emplace_back(error, graph->revision);
    }
}

void Debugger::begin_play() {
    errors_.clear();
    stop_tick_ = -1;
}

std::set<std::string_view> current_states(const World& world, std::string_view machine, Entity instance) {
    const std::optional<Symbol> name = world.symbols.find(state_variable(machine));
    std::set<std::string_view> states;
    for (const BehaviorGroup& group : world.behaviors) {
        const auto column =
            std::ranges::find_if(group.variables, [&](const auto& variable) { return variable.name == name; });
        for (std::uint32_t row = 0; row < group.size() && column != group.variables.end(); ++row) {
            if (group.selves[row] == instance || !world.entities.alive(instance)) {
                states.insert(world.symbols.text(from_slot<Symbol>(column->values[row])));
            }
        }
    }
    return states;
}

} // namespace pinwheel
