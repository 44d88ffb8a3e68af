#include "player/game.h"

#include "sim/lifecycle.h"
#include "sim/motion.h"

namespace pinwheel {

Game::Game(const Project& project, std::uint64_t seed, VmMode mode, Systems systems)
    : world_(project, seed), mode_(mode) {
    reload();
    if (const Asset* scene = project.start_scene()) {
        load_scene(world_, *scene);
    }
    if (systems == Systems::all) {
        systems_.add({"velocity", 100}, [](Game& game) { apply_velocity(game.world_); });
        systems_.add({"animation", 150}, [](Game& game) { game.animator_.advance(game.world_); });
        systems_.add({"animation ends", 250}, [](Game& game) { game.behaviors_->deliver(game.animator_.finished()); });
    }
    // Before collisions, so that an object which places itself never touches anything from where it was spawned.
    systems_.add({"start", 200}, [](Game& game) { game.behaviors_->start(); });
    systems_.add({"collisions", 300}, [](Game& game) { game.behaviors_->deliver(game.contacts_.update(game.world_)); });
    systems_.add({"timers", 400}, [](Game& game) { game.behaviors_->run_timers(); });
    systems_.add({"logic", 500}, [](Game& game) { game.behaviors_->update(); });
    systems_.add({"messages", 550}, [](Game& game) { game.behaviors_->deliver_messages(); });
    systems_.add({"trace", 590}, [](Game& game) { game.trace_.settle(game.world_); });
    systems_.add({"removal", 600}, [](Game& game) { end_tick(game.world_); });
    PINWHEEL_ASSERT(systems_.sort());
}

void Game::reload() {
    world_.blueprints.clear();
    behaviors_.emplace(world_, mode_, trace_.watch() == Watch() ? nullptr : &trace_);
    animator_.reload(world_);
}

void Game::watch(Watch watch) {
    if (watch != trace_.watch()) {
        trace_.set_watch(std::move(watch));
        reload();
    }
}

void Game::tick(std::span<const InputEvent> events) {
    ++world_.tick;
    if (world_.state != GameState::stopped) {
        world_.input.begin_tick(events, world_.actions);
        systems_.run(*this);
    }
}

} // namespace pinwheel
