#include "sim/scenes.h"

#include "logic/api/table.h"

#include <fmt/core.h>

namespace pinwheel::api {
namespace {

using enum SceneStep::Type;

auto find_countdown(World& world, Symbol name) {
    return std::ranges::find_if(world.countdowns, [&](const Countdown& countdown) {
        return countdown.name == name && countdown.level == world.acting;
    });
}

constexpr auto stop_timer = [](Call& call, Symbol name) {
    if (const auto countdown = find_countdown(call.world, name); countdown != call.world.countdowns.end()) {
        call.world.countdowns.erase(countdown);
    }
};

void add_timers(Table& table) {
    const Property name = text("name", "timer");
    table
        .action("start_timer", "Start timer",
                "Starts the scene's timer of this name, or starts it again. On timer done follows.")
        .takes({name, number("seconds", 1), boolean("repeats").optional()})
        .calls(Reach::ordered, [](Call& call, Symbol called, double seconds, bool repeats) {
            constexpr std::size_t most = 1000;
            stop_timer(call, called);
            if (call.world.countdowns.size() >= most) {
                call.error = fmt::format("{} timers with a name may run at once at most", most);
                return;
            }
            call.world.countdowns.push_back(
                {called, call.world.acting, ticks_to_wait(seconds), repeats ? ticks_to_wait(seconds) : 0});
        });
    table.action("stop_timer", "Stop timer", "Ends a timer, if it is running, with no event.")
        .takes({name})
        .calls(Reach::ordered, stop_timer);
    table.value("timer_left", "Timer left", "The seconds until a timer runs out; 0 if it is not running.")
        .takes({name})
        .gives({number("seconds")})
        .calls(Reach::still, [](Call& call, Symbol called) {
            const auto countdown = find_countdown(call.world, called);
            return countdown != call.world.countdowns.end()
                       ? static_cast<double>(countdown->ticks_left) / ticks_per_second
                       : 0;
        });
}

} // namespace

void add_scenes(Table& table) {
    table.begin(Category::scenes);
    const Property scene = asset("scene", "scene");

    table
        .action("next_level", "Next level",
                "Loads the scene that this one names as its next. Where there is none, the game is won.")
        .calls(Reach::ordered, [](Call& call) { call.require(request_next_level(call.world)); });
    table
        .action(
            "load_scene", "Load scene",
            "Closes all scenes and opens another, at the end of this tick. The score, globals and music come along.")
        .takes({scene})
        .calls(Reach::ordered,
               [](Call& call, Symbol path) { call.require(request_scene_step(call.world, {load, {path}})); });
    table
        .action("push_scene", "Push scene", "Opens a scene on top of the others, at the end of this tick: a menu, say.")
        .takes({scene, boolean("tick_below", false, "Whether those below go on.").optional(),
                boolean("draw_below", true, "Whether they can still be seen.").optional()})
        .calls(Reach::ordered, [](Call& call, Symbol path, bool ticks, bool draws) {
            call.require(request_scene_step(call.world, {push, {path, {}, ticks, draws}}));
        });
    table.action("pop_scene", "Pop scene", "Closes the scene that was pushed last, at the end of this tick.")
        .calls(Reach::ordered, [](Call& call) { call.require(request_scene_step(call.world, {pop})); });
    table
        .action("replace_scene", "Replace scene",
                "Puts another in place of the topmost scene, at the end of this tick.")
        .takes({scene})
        .calls(Reach::ordered,
               [](Call& call, Symbol path) { call.require(request_scene_step(call.world, {replace, {path}})); });
    table.value("top_scene", "Top scene", "The topmost scene, and how many are open.")
        .gives({scene, number("count")})
        .calls(Reach::still, [](Call& call) {
            return std::tuple(scene_at(call.world, top_level(call.world)), top_level(call.world) + 1.0);
        });
    add_timers(table);
}

} // namespace pinwheel::api
