#include "logic/api/table.h"
#include "sim/hud.h"
#include "sim/scenes.h"

namespace pinwheel::api {
void add_game(Table& table) {
    table.begin(Category::game);

    table.value("time", "Time", "The seconds of game time since the scene started, and the number of this tick.")
        .bound_as("game.time", {"seconds"}, "The seconds of game time since the scene started.")
        .bound_as("game.frame", {"frame"}, "The number of this tick, counted from 1.")
        .gives({number("seconds"), number("frame")})
        .calls(Reach::still, [](Call& call) {
            return std::tuple(static_cast<double>(call.world.ages[call.world.acting]) / ticks_per_second,
                              static_cast<double>(call.world.tick));
        });

    table.value("game_state", "Game state", "The score, and whether the game is neither won nor lost yet.")
        .bound_as("game.score", {"score"}, "The score so far.")
        .bound_as("game.is_running", {"running"}, "Whether the game is neither won nor lost yet.")
        .gives({number("score"), boolean("running")})
        .calls(Reach::still,
               [](Call& call) { return std::tuple(call.world.score, call.world.state == GameState::running); });

    table.action("add_score", "Add score", "Adds to the score.")
        .takes({number("points", 1)})
        .calls(Reach::ordered, [](Call& call, double points) { call.world.score += points; });

    table.action("hud", "Show on HUD", "Shows a text at a place in the camera's view, in place of the last one there.")
        .set_by({text("place", "top_left").one_of(names_of(hud_places))})
        .takes({text("text")})
        .gives({object()})
        .calls(Reach::ordered, [](Call& call, std::size_t place, Symbol words) {
            const Result<Entity> label = show_on_hud(call.world, place, words);
            call.error = label ? "" : label.problem().message;
            return label ? *label : Entity();
        });

    table.action("win_game", "Win game", "Marks the game as won. Logic goes on, so that a last screen can work.")
        .bound_as("game.win")
        .calls(Reach::ordered, [](Call& call) { call.world.end_game(GameState::won); });

    table.action("lose_game", "Lose game", "Marks the game as lost. Logic goes on, so that a last screen can work.")
        .bound_as("game.lose")
        .calls(Reach::ordered, [](Call& call) { call.world.end_game(GameState::lost); });

    table
        .action("restart_game", "Restart game",
                "Closes the pushed scenes and starts the lowest afresh, at the end of this tick.")
        .bound_as("game.restart")
        .calls(Reach::ordered,
               [](Call& call) { call.require(request_scene_step(call.world, {SceneStep::Type::restart})); });

    table.action("stop_game", "Stop game", "Ends the game for good after this tick.")
        .bound_as("game.stop")
        .calls(Reach::ordered, [](Call& call) { call.world.state = GameState::stopped; });
}

} // namespace pinwheel::api
