// The rest of what a world does for a program: input, scenes, texts, the log and the profiler.
#include "sdk/part.h"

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

} // namespace
} // namespace pinwheel::sdk

namespace pinwheel::v1 {

bool World::down(std::string_view action) const {
    return sdk::action_called(part_, action).button.down;
}

bool World::pressed(std::string_view action) const {
    return sdk::action_called(part_, action).button.pressed;
}

bool World::released(std::string_view action) const {
    return sdk::action_called(part_, action).button.released;
}

Vec2 World::vector(std::string_view action) const {
    if (!action.empty()) {
        return std::bit_cast<Vec2>(sdk::action_called(part_, action).value);
    }
    const std::vector<Value> held = part_.face.call("axis_input");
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

void World::replace_scene(std::string_view name) {
    call("replace_scene", {{"scene", sdk::scene_path(name)}});
}

std::int64_t World::frame() const {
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
