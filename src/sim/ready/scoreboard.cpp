#include "base/text.h"
#include "sim/hierarchy.h"
#include "sim/hud.h"
#include "sim/lens.h"
#include "sim/ready/acting.h"
#include "sim/ready/ready_made.h"
#include "sim/scenes.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// So that a player who is still jumping gets to see how the game ended.
constexpr double seconds_before_restart = 0.75;

void show(World& world, std::string_view place, const std::string& words) {
    const auto index = static_cast<std::size_t>(std::ranges::find(hud_places, place) - hud_places.begin());
    if (const Result<Entity> label = show_on_hud(world, index, world.symbols.intern(words))) {
        // It must be readable over any level, and in a view of any size.
        auto& text = world.get<Text>(*label);
        if (!std::exchange(text.bold, true)) {
            const double factor = std::max(lens_of(world, world.acting).size.y / default_camera.height, 0.5);
            text.font_size *= factor;
            text.outline = 2 * factor;
            world.get<Position>(*label).x *= factor;
            world.get<Position>(*label).y *= factor;
        }
    }
}

void show_number(World& world, std::string_view place, Symbol title, double number) {
    show(world, place, std::string(world.symbols.text(title)) + " " + number_text(number));
}

void show_health(Scoreboard& self, World& world) {
    auto health = from_slot<Entity>(self.health);
    if (!world.exists(health) || !world.get<Presence>(health).active) {
        const std::vector<Entity> all = all_active<Health>(world);
        const auto found = std::ranges::find_if(
            all, [&](Entity each) { return is_called(world, owner_of(world, each), self.target); });
        health = found != all.end() ? *found : Entity();
    }
    if (health) {
        self.health = to_slot(health);
    }
    if (self.health != 0) {
        show_number(world, "top_right", self.health_text, health ? world.get<Health>(health).hp : 0);
    }
}

void run_scoreboard(Scoreboard& self, const Actor& actor) {
    World& world = actor.world();
    if (self.score_text != Symbol::empty) {
        show_number(world, "top_left", self.score_text, world.score);
    }
    if (self.health_text != Symbol::empty) {
        show_health(self, world);
    }
    if (world.state != GameState::won && world.state != GameState::lost) {
        return;
    }
    if (const Symbol words = world.state == GameState::won ? self.win_text : self.lose_text; words != Symbol::empty) {
        show(world, "center", std::string(world.symbols.text(words)));
    }
    self.wait += tick_seconds;
    const bool is_asked = action_called(world, "jump").button.pressed ||
                          action_called(world, "action").button.pressed || !world.input.clicks.empty();
    if (self.restarts && self.wait > seconds_before_restart && is_asked) {
        if (const Status asked = request_scene_step(world, {SceneStep::Type::restart}); !asked) {
            complain(world, actor.object(), asked.problem());
        }
    }
}

} // namespace

void show_scoreboards(World& world) {
    run_each<Scoreboard>(world, run_scoreboard);
}

} // namespace pinwheel
