// The rest of what a world does for a program: input, scenes, the engine's functions, the log and the profiler.
#include "logic/api/table.h"
#include "sdk/part.h"

#include <fmt/core.h>

namespace pinwheel::sdk {
namespace {

const Input::ActionState& action_called(Part& part, std::string_view name) {
    static const Input::ActionState at_rest;
    const Result<std::size_t> action = find_action(part.world.actions, name);
    if (!action) {
        part.fail(action.problem().message);
    }
    return action ? part.world.input.actions[*action] : at_rest;
}

/// A function gets a setting that picks something as its index.
Result<Slot> setting_slot(World& world, const Function& function, const Property& setting, const v1::Value& value) {
    const std::vector<std::string_view> choices =
        function.derive == api::pick_actions    ? names_of(world.actions, &Action::name)
        : function.derive == api::pick_contexts ? names_of(world.contexts, &InputContext::name)
                                                : setting.choices;
    if (choices.empty() && function.derive != api::pick_contexts) {
        return slot_of(world, setting, value);
    }
    const auto chosen = std::ranges::find(choices, value.text());
    if (chosen == choices.end()) {
        return Problem{
            fmt::format("there is no {} {}{}", setting.name, in_quotes(value.text()), hint(value.text(), choices))};
    }
    return static_cast<Slot>(chosen - choices.begin());
}

Status fill_in(Call& call, const Function& function, const v1::Properties& given) {
    std::vector<Property> ports = function.settings;
    ports.insert(ports.end(), function.inputs.begin(), function.inputs.end());
    for (const v1::Property& each : given) {
        if (find_property(ports, each.name) == nullptr) {
            return Problem{"it has no input " + in_quotes(each.name) +
                           hint(each.name, names_of(ports, &Property::name))};
        }
    }
    for (std::size_t index = 0; index < ports.size(); ++index) {
        const Property& port = ports[index];
        const auto stated = std::ranges::find(given, port.name, &v1::Property::name);
        const Slot preset =
            port.kind == Kind::object ? 0 : to_slot(port.kind, port.default_value(), call.world.symbols);
        const v1::Value value = stated != given.end() ? stated->value : value_of(call.world, port.kind, preset);
        const Result<Slot> slot = index < function.settings.size() ? setting_slot(call.world, function, port, value)
                                  : stated != given.end()          ? slot_of(call.world, port, value)
                                                                   : preset;
        if (!slot) {
            return slot.problem();
        }
        call.in[index] = *slot;
    }
    return {};
}

std::vector<v1::Value> call_now(Part& part, const Function& function, const v1::Properties& inputs) {
    Call call{part.world};
    call.closure = function.closure;
    call.require(fill_in(call, function, inputs));
    part.tell_of_moves();
    if (call.error.empty() && function.op) {
        call.out[0] = arithmetic_info(*function.op)->compute(call.in[0], call.in[1], call.in[2]);
    } else if (call.error.empty()) {
        function.native(call);
    }
    if (part.queries_running == 0) {
        part.hide_the_doomed();
    }
    if (!call.error.empty()) {
        part.fail(fmt::format("{}: {}", function.name, call.error));
    }
    // After a failure they are still as many, so that the program may index them.
    std::vector<v1::Value> outputs(function.outputs.size());
    for (std::size_t index = 0; index < outputs.size() && call.error.empty(); ++index) {
        outputs[index] = value_of(part.world, function.outputs[index].kind, call.out[index]);
    }
    return outputs;
}

} // namespace
} // namespace pinwheel::sdk

namespace pinwheel::v1 {

bool World::down(std::string_view action) {
    return sdk::action_called(part_, action).button.down;
}

bool World::pressed(std::string_view action) {
    return sdk::action_called(part_, action).button.pressed;
}

bool World::released(std::string_view action) {
    return sdk::action_called(part_, action).button.released;
}

Vec2 World::direction(std::string_view action) {
    if (!action.empty()) {
        return std::bit_cast<Vec2>(sdk::action_called(part_, action).value);
    }
    const std::vector<Value> held = call("axis_input");
    return {held[0].number(), held[1].number()};
}

void World::load_scene(std::string_view name) {
    call("load_scene", {{"scene", sdk::scene_path(name)}});
}

void World::push_scene(std::string_view name, bool tick_below, bool draw_below) {
    call("push_scene", {{"scene", sdk::scene_path(name)}, {"tick_below", tick_below}, {"draw_below", draw_below}});
}

void World::pop_scene() {
    call("pop_scene");
}

std::vector<Value> World::call(std::string_view node, const Properties& inputs) {
    const Function* function = find_function(node);
    if (function == nullptr || function->bindings.empty()) {
        fail(function == nullptr
                 ? "there is no node " + in_quotes(node) + hint(node, names_of(functions(), &Function::name))
                 : fmt::format("the node {} has a meaning only in a graph", in_quotes(node)));
        return std::vector<Value>(max_call_slots);
    }
    if (function->has_entry && part_.queries_running > 0) {
        part_.do_after_queries({}, [this, function, inputs] { sdk::call_now(part_, *function, inputs); });
        return std::vector<Value>(function->outputs.size());
    }
    return sdk::call_now(part_, *function, inputs);
}

std::int64_t World::tick() const {
    return part_.world.tick;
}

double World::random(double least, double most) {
    return least + part_.state.random.fraction() * (most - least);
}

std::string World::text(TextId id) const {
    const auto symbol = static_cast<Symbol>(id);
    return part_.world.symbols.contains(symbol) ? std::string(part_.world.symbols.text(symbol)) : "";
}

TextId World::text_id(std::string_view text) {
    return static_cast<TextId>(part_.world.symbols.intern_for_good(valid_utf8(text)));
}

void World::log(std::string_view line) {
    part_.world.log.push_back(valid_utf8(line));
}

void World::fail(std::string_view message) {
    part_.fail(message.empty() ? "it failed" : message);
}

World::Timer::Timer(World& world, std::string_view name, double budget_ms) : meter_(world.part_.world.meter) {
    if (meter_ != nullptr) {
        static_cast<Meter*>(meter_)->begin({Topic::game, name, {}, budget_ms});
    }
}

World::Timer::~Timer() {
    if (meter_ != nullptr) {
        static_cast<Meter*>(meter_)->end();
    }
}

void World::count(std::string_view name, double amount, std::string_view unit, double budget) {
    if (Meter* meter = part_.world.meter) {
        meter->count({Topic::game, name, unit, budget}, amount);
    }
}

void World::gauge(std::string_view name, double value, std::string_view unit, double budget) {
    if (Meter* meter = part_.world.meter) {
        meter->gauge({Topic::game, name, unit, budget}, value);
    }
}

} // namespace pinwheel::v1
