#include "logic/behavior_runner.h"

#include "logic/compiler/compile.h"
#include "sim/hierarchy.h"
#include "sim/scenes.h"
#include "sim/view.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace pinwheel {
namespace {

/// Whether a period of a timer ends with the tick that makes it `age` ticks old.
bool timer_fires(double period_ticks, std::uint32_t age) {
    constexpr double slack = 1e-6; // For periods such as 0.35 s, which a double holds a hair too long or short.
    return std::floor((age + slack) / period_ticks) > std::floor((age - 1 + slack) / period_ticks);
}

bool is_pressed_or_repeats(const Button& button, const Handler& handler) {
    const auto ticks = [](double milliseconds) {
        return static_cast<std::uint32_t>(std::max(std::round(milliseconds * ticks_per_second / 1000), 1.0));
    };
    const std::uint32_t first = ticks(handler.settings[1]);
    return button.pressed ||
           (handler.settings[1] > 0 && button.held >= first && (button.held - first) % ticks(handler.settings[2]) == 0);
}

} // namespace

bool BehaviorRunner::Behavior::handles(Event event) const {
    return is_script ? event != Event::timer
                     : std::ranges::find(program.handlers, event, &Handler::event) != program.handlers.end();
}

BehaviorRunner::BehaviorRunner(World& world, Scripts& scripts, VmMode mode, Trace* trace)
    : world_(world), scripts_(scripts), mode_(mode), call_{world} {
    Problems problems;
    for (const auto& [path, asset] : world.project->assets) {
        if (!asset.is_behavior()) {
            continue;
        }
        Behavior& behavior = behaviors_[world.symbols.intern_for_good(path)];
        behavior.is_script = asset.is(TypeId::script);
        if (!behavior.is_script) {
            behavior.program = compile(read_graph(*world.project, asset), world.symbols, problems, trace);
        }
        for (const Handler& handler : behavior.program.handlers) {
            for (const Resumption& resumption : handler.resumptions) {
                behavior.resumptions[resumption.key] = {behavior.runnables.size(), resumption.at};
            }
            behavior.runnables.push_back({&handler, SingleVm(handler)});
        }
        for (const Program::Variable& hidden :
             std::span(behavior.program.variables).subspan(behavior.program.declared_count)) {
            behavior.hidden_names.push_back(world.symbols.intern_for_good(hidden.name));
        }
        for (const ContactPhase phase : {ContactPhase::enter, ContactPhase::stay, ContactPhase::exit}) {
            phase_is_handled_[static_cast<std::size_t>(phase)] |= behavior.handles(event_of(phase));
        }
    }
}

BehaviorRunner::Behavior& BehaviorRunner::behavior_of(std::uint32_t group) {
    return behaviors_.at(world_.behaviors[group].asset);
}

template <typename Visit>
void BehaviorRunner::each_handler(std::uint32_t group, Event first, Event last, Visit visit) {
    for (Runnable& runnable : behavior_of(group).runnables) {
        if (runnable.handler->event >= first && runnable.handler->event <= last) {
            visit(runnable);
        }
    }
}

template <typename Visit>
void BehaviorRunner::each_hearer(std::uint32_t group, std::span<const FinishedAnimation> events, Visit visit) {
    for (std::uint32_t row = 0; row < world_.behaviors[group].size(); ++row) {
        const Slot owner = to_slot(world_.get<Links>(world_.behaviors[group].selves[row]).parent);
        for (const auto& [hearer, index] :
             std::ranges::equal_range(audience_, owner, {}, &std::pair<Slot, std::size_t>::first)) {
            visit(Instance{group, row}, events[index]);
        }
    }
}

template <typename Visit>
void BehaviorRunner::each_click(std::uint32_t group, Visit visit) {
    for (const Vec2 click : world_.input.clicks) {
        for (std::uint32_t row = 0; row < world_.behaviors[group].size(); ++row) {
            const Entity owner = world_.behaviors[group].owners[row];
            if (owner == world_.behaviors[group].selves[row] || is_hit(world_, owner, click)) {
                visit(Instance{group, row}, in_scene(world_, world_.get<Presence>(owner).level, click));
            }
        }
    }
}

void BehaviorRunner::start() {
    steps_left_ = max_steps_a_tick;
    bool any = false;
    for (BehaviorGroup& group : world_.behaviors) {
        provide_hidden_variables(group);
        if (group.size() > 0 && std::memchr(group.flags.data(), 0, group.size()) != nullptr) {
            std::ranges::replace(group.flags, std::uint8_t{0}, BehaviorGroup::starting);
            any = true;
        }
    }
    if (!any) {
        return;
    }
    for (std::uint32_t group = 0; group < world_.behaviors.size(); ++group) {
        // One that an earlier group has just switched off waits for its next chance.
        for (std::uint8_t& flags : world_.behaviors[group].flags) {
            flags = flags == (BehaviorGroup::starting | BehaviorGroup::asleep) ? BehaviorGroup::asleep : flags;
        }
        if (behavior_of(group).is_script) {
            scripts_.start(group);
        }
        each_handler(group, Event::start, Event::start,
                     [&](Runnable& runnable) { run_all(group, runnable, {BehaviorGroup::starting}); });
        for (std::uint8_t& flags : world_.behaviors[group].flags) {
            if ((flags & BehaviorGroup::starting) != 0) {
                flags ^= BehaviorGroup::starting | BehaviorGroup::started;
            }
        }
    }
}

void BehaviorRunner::deliver(std::span<const FinishedAnimation> events) {
    if (events.empty()) {
        return;
    }
    audience_.clear();
    for (std::size_t i = 0; i < events.size(); ++i) {
        audience_.emplace_back(to_slot(Entity()), i);
        for (Entity owner = events[i].sprite; owner; owner = world_.get<Links>(owner).parent) {
            audience_.emplace_back(to_slot(owner), i);
        }
    }
    std::ranges::sort(audience_);
    for (std::uint32_t group = 0; group < world_.behaviors.size(); ++group) {
        if (behavior_of(group).is_script) {
            each_hearer(group, events, [&](Instance hearer, const FinishedAnimation& event) {
                scripts_.tell(hearer, Event::animation_finished,
                              {{{Kind::asset, to_slot(event.animation)}, {Kind::object, to_slot(event.sprite)}}});
            });
        }
        each_handler(group, Event::animation_finished, Event::animation_finished, [&](Runnable& runnable) {
            const auto wanted = from_slot<Symbol>(runnable.handler->settings[0]);
            each_hearer(group, events, [&](Instance hearer, const FinishedAnimation& event) {
                if (wanted == Symbol::empty || wanted == event.animation) {
                    run_one(hearer, runnable, std::array{to_slot(event.sprite)});
                }
            });
        });
    }
}

void BehaviorRunner::address(const ContactEvent& event, std::uint32_t index) {
    for (std::uint32_t side = 0; side < 2; ++side) {
        const auto offer = [&](Entity object) {
            if (const Instance* instance = world_.entities.get<Instance>(object)) {
                deliveries_.push_back({*instance, index, side});
            }
        };
        const auto [serial, collider, body] = event.contact.sides[side];
        if (world_.entities.alive(body)) {
            each_child(world_, body, offer);
            if (owner_of(world_, body) == body) {
                offer(body);
            }
        }
        if (collider != body && world_.entities.alive(collider)) {
            each_child(world_, collider, offer);
        }
    }
}

void BehaviorRunner::deliver(std::span<const ContactEvent> events) {
    deliveries_.clear();
    for (std::uint32_t i = 0; i < events.size(); ++i) {
        if (phase_is_handled_[static_cast<std::size_t>(events[i].phase)]) {
            address(events[i], i);
        }
    }
    std::ranges::sort(deliveries_, {}, &Delivery::order);
    for (const Delivery& delivery : deliveries_) {
        const ContactEvent& event = events[delivery.event];
        const Contact::Side& own = event.contact.sides[delivery.side];
        const Contact::Side& other = event.contact.sides[1 - delivery.side];
        Behavior& behavior = behavior_of(delivery.instance.group);
        if (behavior.is_script) {
            scripts_.tell(delivery.instance, event_of(event.phase), contact_arguments(own, other));
        }
        for (Runnable& runnable : behavior.runnables) {
            if (runnable.handler->event != event_of(event.phase)) {
                continue;
            }
            const std::string_view tag = world_.symbols.text(from_slot<Symbol>(runnable.handler->settings[0]));
            const auto tagged = [&](Entity object) {
                return world_.entities.alive(object) && has_tag(world_, object, tag);
            };
            if (tag.empty() || tagged(other.body) || tagged(other.collider)) {
                run_one(delivery.instance, runnable,
                        std::array{to_slot(other.body), to_slot(other.collider), to_slot(own.collider)});
            }
        }
    }
}

void BehaviorRunner::run_timers() {
    resume_waits();
    for (std::uint32_t index = 0; index < world_.behaviors.size(); ++index) {
        BehaviorGroup& group = world_.behaviors[index];
        for (std::uint32_t row = 0, rows = behavior_of(index).handles(Event::timer) ? group.size() : 0; row < rows;
             ++row) {
            group.ages[row] += group.flags[row] == BehaviorGroup::started ? 1 : 0;
        }
    }
    for (std::uint32_t index = 0; index < world_.behaviors.size(); ++index) {
        each_handler(index, Event::timer, Event::timer, [&](Runnable& runnable) {
            const BehaviorGroup& group = world_.behaviors[index];
            const double period = runnable.handler->settings[0] * ticks_per_second;
            chosen_.resize(group.size());
            for (std::uint32_t row = 0; row < group.size(); ++row) {
                chosen_[row] = timer_fires(period, group.ages[row]) ? group.flags[row] : 0;
            }
            run_all(index, runnable, {BehaviorGroup::started, true});
        });
    }
}

void BehaviorRunner::update() {
    for (std::uint32_t group = 0; group < world_.behaviors.size(); ++group) {
        if (behavior_of(group).is_script) {
            update_script(group);
        }
        each_handler(group, Event::action_pressed, Event::update, [&](Runnable& runnable) {
            if (runnable.handler->event == Event::click) {
                each_click(group, [&](Instance hit, Vec2 at) { run_one(hit, runnable, std::array{at.x, at.y}); });
            } else if (is_due(*runnable.handler)) {
                run_all(group, runnable, {BehaviorGroup::started});
            }
        });
    }
}

/// In the order of `Event`, as for a graph.
void BehaviorRunner::update_script(std::uint32_t group) {
    const Argument dt{Kind::number, tick_seconds};
    const auto text = [&](std::string_view name) { return Argument{Kind::text, to_slot(world_.symbols.intern(name))}; };
    const auto tell_of_actions = [&](Event event, bool Button::* edge) {
        for (std::size_t action = 0; action < world_.actions.size(); ++action) {
            if (world_.input.actions[action].button.*edge) {
                scripts_.tell_all(group, event, {{text(world_.actions[action].name)}});
            }
        }
    };
    const auto tell_of_keys = [&](Event event, bool Button::* state) {
        for (const KeyName& key : key_names()) {
            if (world_.input.key(key.key).*state) {
                const std::array arguments = {text(key.name), dt};
                scripts_.tell_all(group, event, std::span(arguments).first(event == Event::key_held ? 2 : 1));
            }
        }
    };
    tell_of_actions(Event::action_pressed, &Button::pressed);
    tell_of_keys(Event::key_down, &Button::pressed);
    tell_of_keys(Event::key_held, &Button::down);
    tell_of_actions(Event::action_released, &Button::released);
    tell_of_keys(Event::key_up, &Button::released);
    each_click(group, [&](Instance hit, Vec2 at) {
        scripts_.tell(hit, Event::click, {{{Kind::number, at.x}, {Kind::number, at.y}}});
    });
    scripts_.tell_all(group, Event::update, {{dt}});
}

bool BehaviorRunner::is_due(const Handler& handler) const {
    const auto index = from_slot<std::size_t>(handler.settings[0]);
    switch (handler.event) {
    case Event::action_pressed: return is_pressed_or_repeats(world_.input.actions[index].button, handler);
    case Event::action_released: return world_.input.actions[index].button.released;
    case Event::key_down: return is_pressed_or_repeats(world_.input.key(key_names()[index].key), handler);
    case Event::key_held: return world_.input.key(key_names()[index].key).down;
    case Event::key_up: return world_.input.key(key_names()[index].key).released;
    default: return true;
    }
}

void BehaviorRunner::run_one(Instance instance, Runnable& runnable, std::span<const Slot> event) {
    if (world_.behaviors[instance.group].flags[instance.row] == BehaviorGroup::started) {
        const Timed timed = time_behavior(world_, instance.group);
        act_for(world_, world_.behaviors[instance.group].selves[instance.row]);
        if (std::optional<Fault> fault = runnable.single.run(call_, instance, event, steps_left_)) {
            report(instance.group, std::move(*fault));
        }
    }
}

void BehaviorRunner::report(std::uint32_t group, Fault fault) {
    world_.behaviors[group].set_flag(fault.row, BehaviorGroup::failed, true);
    const Program::Source& node = behavior_of(group).program.nodes[fault.node];
    if (reported_.emplace(node.file, node.id).second) {
        errors_.push_back({std::move(fault.message), node.file, node.line, node.id});
    }
}

} // namespace pinwheel
