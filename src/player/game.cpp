#include "player/game.h"

#include "sim/lifecycle.h"
#include "sim/motion.h"

namespace pinwheel {

Game::Game(const Project& project, std::uint64_t seed, VmMode mode, Systems systems, std::string_view scene)
    : world_(project, seed), mode_(mode) {
    reload();
    if (const Asset* first = scene.empty() ? project.start_scene() : project.find(scene, TypeId::scene)) {
        load_scene(world_, *first);
    }
    if (systems == Systems::all) {
        systems_.add({"velocity", 100}, [](Game& game) { apply_velocity(game.world_); });
        systems_.add({"animation", 150}, [](Game& game) { game.animator_.advance(game.world_); });
        systems_.add({"animation ends", 250}, [](Game& game) { game.behaviors_->deliver(game.animator_.finished()); });
    }
    // Before collisions, so that an object which places itself never touches anything from where it was spawned.
    systems_.add({"start", 200}, [](Game& game) { game.behaviors_->start(); });
    systems_.add({"collisions", 300}, [](Game& game) {
        const std::span<const ContactEvent> events = game.contacts_.update(game.world_);
        game.behaviors_->deliver(events);
        game.scripts_.deliver_to_closures(events);
    });
    systems_.add({"timers", 400}, [](Game& game) { game.behaviors_->run_timers(); });
    systems_.add({"script timers", 450}, [](Game& game) { game.scripts_.run_timers(); });
    systems_.add({"logic", 500}, [](Game& game) { game.behaviors_->update(); });
    systems_.add({"closures", 520}, [](Game& game) { game.scripts_.update_closures(); });
    systems_.add({"messages", 550}, [](Game& game) { game.behaviors_->deliver_messages(); });
    systems_.add({"trace", 590}, [](Game& game) { game.trace_.settle(game.world_); });
    systems_.add({"removal", 600}, [](Game& game) { end_tick(game.world_); });
    PINWHEEL_ASSERT(systems_.sort());
}

void Game::reload() {
    world_.blueprints.clear();
    world_.actions = actions_of(*world_.project);
    world_.input.actions.resize(world_.actions.size());
    behaviors_.emplace(world_, scripts_, mode_, trace_.watch() == Watch() ? nullptr : &trace_);
    animator_.reload(world_);
}

void Game::restore(const Checkpoint& checkpoint) {
    world_.restore(checkpoint.world);
    scripts_.restore(checkpoint.scripts);
    // The programs hold symbols, which the checkpoint may be older than.
    reload();
}

std::size_t Game::bytes() const {
    constexpr std::size_t an_object = 300;
    return sizeof(WorldState) + world_.entities.size() * an_object + world_.symbols.bytes() + scripts_.bytes();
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
        scripts_.begin_tick();
        systems_.run(*this);
    }
}

} // namespace pinwheel
