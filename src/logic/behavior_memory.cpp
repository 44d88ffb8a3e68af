// What outlasts a pulse: the states of machines, flows that wait, messages and notices.

#include "logic/api/function.h"
#include "logic/behavior_runner.h"
#include "sim/hierarchy.h"
#include "sim/packed.h"
#include "sim/scenes.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {

/// Only the program knows which there are, and it may have been compiled anew since the group was made.
void BehaviorRunner::provide_hidden_variables(BehaviorGroup& group) {
    using Variable = BehaviorGroup::Variable;
    const Behavior& behavior = behaviors_.at(group.asset);
    const Program& program = behavior.program;
    const std::span<Variable> present = std::span(group.variables).subspan(program.declared_count);
    const std::span<const Program::Variable> wanted = std::span(program.variables).subspan(program.declared_count);
    // A graph that is broken for a moment does not lose its states.
    if (program.handlers.empty() ||
        (std::ranges::equal(present, behavior.hidden_names, {}, &Variable::name) &&
         std::ranges::equal(present, wanted, {}, &Variable::kind, &Program::Variable::kind))) {
        return;
    }
    const std::vector<Variable> before(present.begin(), present.end());
    group.variables.resize(program.declared_count);
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        const auto old = std::ranges::find(before, behavior.hidden_names[i], &Variable::name);
        const bool is_kept = old != before.end() && old->kind == wanted[i].kind;
        group.variables.push_back(
            {behavior.hidden_names[i], wanted[i].kind, is_kept ? old->values : std::vector<Slot>(group.size()), true});
    }
}

void BehaviorRunner::resume_waits() {
    waits_.clear();
    std::swap(waits_, world_.waits);
    for (Wait wait : waits_.flows) {
        const Instance* instance = world_.exists(wait.self) ? world_.entities.get<Instance>(wait.self) : nullptr;
        const std::uint8_t flags = instance != nullptr ? world_.behaviors[instance->group].flags[instance->row] : 0;
        if (instance == nullptr || (flags & BehaviorGroup::failed) != 0) {
            continue;
        }
        // Time stands still for what is switched off.
        wait.due += flags == BehaviorGroup::started ? 0 : 1;
        if (wait.due <= world_.tick) {
            resume(wait, *instance);
            continue;
        }
        const std::span<const SavedValue> values = waits_.values_of(wait);
        wait.first_value = static_cast<std::uint32_t>(world_.waits.values.size());
        world_.waits.values.insert(world_.waits.values.end(), values.begin(), values.end());
        world_.waits.flows.push_back(wait);
    }
}

void BehaviorRunner::resume(const Wait& wait, Instance instance) {
    Behavior& behavior = behavior_of(instance.group);
    // An edit may have taken away the node that it waited at.
    if (const auto place = behavior.resumptions.find(wait.key); place != behavior.resumptions.end()) {
        const auto [handler, at] = place->second;
        const Timed timed = time_behavior(world_, instance.group);
        act_for(world_, wait.self);
        if (std::optional<Fault> fault =
                behavior.runnables[handler].single.resume(call_, instance, at, waits_.values_of(wait), steps_left_)) {
            report(instance.group, std::move(*fault));
        }
    }
}

void BehaviorRunner::deliver_messages() {
    std::vector<Message> held;
    deliver_notices();
    // The list grows as handlers answer.
    for (std::size_t next = 0; next < world_.messages.size(); deliver_notices()) {
        const Message message = world_.messages[next++];
        world_.note("message", message.name);
        hearers_.clear();
        if (world_.exists(message.target)) {
            each_object(world_, message.target, [&](Entity object) {
                const Instance* instance = world_.entities.get<Instance>(object);
                if (instance == nullptr || (message.was_held && object != message.target)) {
                    return;
                }
                hearers_.push_back(*instance);
                if (world_.behaviors[instance->group].flags[instance->row] == 0 && held.size() < Message::max_a_tick &&
                    behavior_of(instance->group).handles(Event::message)) {
                    held.push_back({object, message.sender, message.name, message.kind, message.value, true});
                }
            });
        }
        for (std::uint32_t group = 0; group < world_.behaviors.size() && !message.target; ++group) {
            const std::uint32_t rows = behavior_of(group).handles(Event::message) ? world_.behaviors[group].size() : 0;
            for (std::uint32_t row = 0; row < rows; ++row) {
                hearers_.push_back({group, row});
            }
        }
        for (const Instance hearer : hearers_) {
            deliver(message, hearer);
        }
        // Each delivery is a step, since messages that answer each other are a loop too.
        steps_left_ -= std::ssize(hearers_);
        if (steps_left_ < 0) {
            break;
        }
    }
    world_.messages.assign(held.begin(), held.end());
}

void BehaviorRunner::deliver(const Message& message, Instance instance) {
    if (behavior_of(instance.group).is_script) {
        scripts_.tell(instance, Event::message,
                      {{{Kind::text, to_slot(message.name)},
                        {message.kind, message.value},
                        {Kind::object, to_slot(message.sender)}}});
    }
    for (Runnable& runnable : behavior_of(instance.group).runnables) {
        const Handler& handler = *runnable.handler;
        if (handler.event != Event::message || from_slot<Symbol>(handler.settings[0]) != message.name) {
            continue;
        }
        const bool fits = part_as({message.kind}, from_slot<Kind>(handler.settings[1])).has_value();
        if (steps_left_ < std::ssize(hearers_)) {
            report(instance.group,
                   {instance.row, handler.node, "messages took too many steps in one tick, and were stopped"});
        }
        run_one(instance, runnable, std::array{fits ? message.value : 0, to_slot(message.sender)});
    }
}

void BehaviorRunner::deliver_notices() {
    // The list grows as handlers answer. What they can add is limited where they add it.
    for (std::size_t next = 0; next < world_.notices.size() && steps_left_ >= 0;) {
        deliver(Notice(world_.notices[next++]));
    }
    world_.notices.clear();
}

void BehaviorRunner::deliver(const Notice& notice) {
    const Function& event = function_of(notice.event);
    const std::span<const Argument> outputs = std::span(notice.arguments).subspan(event.settings.empty() ? 0 : 1);
    const auto listens = [&](const Handler& handler) {
        if (handler.event != notice.event || event.settings.empty()) {
            return handler.event == notice.event;
        }
        const auto subject = from_slot<Symbol>(notice.arguments[0].value);
        const std::vector<std::string_view>& choices = event.settings[0].choices;
        return choices.empty() ? handler.settings[0] == 0 || from_slot<Symbol>(handler.settings[0]) == subject
                               : choices[from_slot<std::size_t>(handler.settings[0])] == world_.symbols.text(subject);
    };
    const auto each_listener = [&](std::uint32_t group, const auto& visit) {
        for (std::uint32_t row = 0, rows = world_.behaviors[group].size(); row < rows; ++row, --steps_left_) {
            if (!notice.level || world_.get<Presence>(world_.behaviors[group].selves[row]).level == notice.level) {
                visit(Instance{group, row});
            }
        }
    };
    for (std::uint32_t group = 0; group < world_.behaviors.size(); ++group) {
        if (behavior_of(group).is_script && scripts_.handles(group, notice.event)) {
            each_listener(group, [&](Instance instance) { scripts_.tell(instance, notice.event, notice.arguments); });
        }
        for (Runnable& runnable : behavior_of(group).runnables) {
            if (!listens(*runnable.handler)) {
                continue;
            }
            std::array<Slot, max_call_slots> values{};
            std::ranges::transform(outputs, values.begin(), &Argument::value);
            if (!event.generic.empty() && !part_as({outputs[0].kind}, from_slot<Kind>(runnable.handler->settings[1]))) {
                values[0] = 0;
            }
            each_listener(group, [&](Instance instance) {
                run_one(instance, runnable, std::span(values).first(outputs.size()));
            });
        }
    }
}

std::vector<Entity> BehaviorRunner::instances_running(std::string_view graph) const {
    std::vector<Entity> instances;
    for (const BehaviorGroup& group : world_.behaviors) {
        const Program& program = behaviors_.at(group.asset).program;
        if (program.file == graph || std::ranges::count(program.nodes, graph, &Program::Source::file) > 0) {
            instances.insert(instances.end(), group.selves.begin(), group.selves.end());
        }
    }
    return instances;
}

} // namespace pinwheel
