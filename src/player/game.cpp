#include "player/game.h"

#include "media/sound_file.h"
#include "scenery/physics.h"
#include "scenery/skeletons.h"
#include "sim/lens.h"
#include "sim/lifecycle.h"
#include "sim/motion.h"
#include "sim/ready/ready_made.h"
#include "sim/scenes.h"
#include "sim/sound/sounds.h"
#include "sim/spatial/surroundings.h"

namespace pinwheel {
namespace {

void give_notice_of_input(World& world) {
    const Input& input = world.input;
    for (const auto& [pad, is_connected] : input.plugged) {
        world.notices.push_back({Event::pad, {{Kind::number, pad + 1.0}, {Kind::boolean, to_slot(is_connected)}}});
    }
    for (const Gesture& gesture : input.touches.gestures()) {
        const Symbol name = world.symbols.intern(gesture_names[static_cast<std::size_t>(gesture.kind)]);
        for (Level level = 0; level <= top_level(world); ++level) {
            const Vec2 at = in_scene(world, level, lens_of(world).to_world().point(gesture.at));
            Notice& notice = world.notices.emplace_back(Notice{Event::gesture, {{Kind::text, to_slot(name)}}, level});
            for (const double number : {at.x, at.y, gesture.motion.x, gesture.motion.y, gesture.amount}) {
                notice.arguments.push_back({Kind::number, number});
            }
        }
    }
    if (input.takes_text && !input.typed.empty()) {
        world.notices.push_back({Event::text, {{Kind::text, to_slot(world.symbols.intern(input.typed))}}});
    }
}

} // namespace

Game::Game(const Project& project, std::uint64_t seed, VmMode mode, Systems systems, std::string_view scene,
           const ValueStore& saved, const NativeCode* code)
    : world_(project, seed), mode_(mode) {
    world_.is_played = systems == Systems::all;
    world_.measure_sound = measure_sound_file;
    world_.saved = saved;
    reload();
    if (const Asset* first = scene.empty() ? project.start_scene() : project.find(scene, TypeId::scene)) {
        load_scene(world_, *first);
    }
    follow_space();
    if (systems == Systems::all) {
        systems_.add({"claim of bodies", 99}, [](Game& game) {
            game.world_.physics != nullptr ? game.physics_->claim(game.world_) : game.bodies_.claim(game.world_);
        });
        systems_.add({"velocity", 100}, [](Game& game) { apply_velocity(game.world_); });
        systems_.add({"bodies", 120}, [](Game& game) {
            game.world_.physics != nullptr ? game.physics_->step(game.world_) : game.bodies_.step(game.world_);
        });
        systems_.add({"days", 140}, [](Game& game) { advance_days(game.world_); });
        systems_.add({"animation", 150}, [](Game& game) { game.animator_.advance(game.world_); });
        systems_.add({"animation ends", 250}, [](Game& game) { game.behaviors_->deliver(game.animator_.finished()); });
        if (const std::shared_ptr<SkeletonSystem> skeletons = make_skeleton_system()) {
            systems_.add({"skeletons", 151}, [skeletons](Game& game) { skeletons->advance(game.world_); });
            systems_.add({"clip ends", 251},
                         [skeletons](Game& game) { game.behaviors_->deliver(skeletons->finished()); });
        }
        systems_.add({"ready-made", 490}, [](Game& game) { run_ready_made(game.world_); });
        systems_.add({"rules", 555}, [](Game& game) {
            apply_cleared_rules(game.world_);
            show_scoreboards(game.world_);
        });
        systems_.add({"cameras", 570}, [](Game& game) { move_cameras(game.world_); });
        systems_.add({"particles", 580}, [](Game& game) { game.particles_.advance(game.world_); });
        systems_.add({"trails", 581}, [](Game& game) { advance_trails(game.world_); });
        systems_.add({"speakers", 650}, [](Game& game) { follow_speakers(game.world_); });
    }
    systems_.add({"scenes", 50}, [](Game& game) { advance_scenes(game.world_); });
    systems_.add({"sounds", 60}, [](Game& game) { advance_sounds(game.world_); });
    // Before collisions, so that an object which places itself never touches anything from where it was spawned.
    systems_.add({"start", 200}, [](Game& game) {
        game.newest_started_ = game.world_.last_serial;
        game.behaviors_->start();
    });
    systems_.add({"collisions", 300}, [](Game& game) {
        if (game.world_.physics != nullptr) {
            game.physics_->find_contacts(game.world_);
        }
        const std::span<const ContactEvent> events = game.contacts_.update(game.world_, game.newest_started_);
        game.contact_events_ = events;
        game.behaviors_->deliver(events);
        game.scripts_.deliver_to_closures(events);
        if (game.world_.is_played) {
            apply_hit_rules(game.world_, events);
        }
    });
    systems_.add({"timers", 400}, [](Game& game) { game.behaviors_->run_timers(); });
    systems_.add({"script timers", 450}, [](Game& game) { game.scripts_.run_timers(); });
    systems_.add({"notices", 480}, [](Game& game) { game.behaviors_->deliver_notices(); });
    systems_.add({"logic", 500}, [](Game& game) { game.behaviors_->update(); });
    systems_.add({"closures", 520}, [](Game& game) { game.scripts_.update_closures(); });
    systems_.add({"messages", 550}, [](Game& game) { game.behaviors_->deliver_messages(); });
    systems_.add({"farewells", 560}, [](Game& game) {
        announce_scene_steps(game.world_);
        game.behaviors_->deliver_notices();
    });
    systems_.add({"trace", 590}, [](Game& game) { game.trace_.settle(game.world_); });
    systems_.add({"removal", 600}, [](Game& game) {
        end_tick(game.world_);
        game.follow_space();
    });
    if (code != nullptr) {
        join(*code);
    }
    PINWHEEL_ASSERT(systems_.sort());
}

void Game::join(const NativeCode& code) {
    using enum NativePart::Moment;
    native_ = code(*this);
    world_.annex = native_.get();
    const auto add = [&](const char* name, int priority, NativePart::Moment moment) {
        systems_.add({name, priority}, [moment](Game& game) { game.native_->run(moment); });
    };
    if (world_.is_played) {
        add("C++ early", 90, early);
        add("C++ collisions", 310, collisions);
        add("C++ logic", 530, logic);
        add("C++ late", 585, late);
        add("C++ farewells", 595, closing);
    }
    add("C++ scenes", 610, opened);
    native_->run(opened);
}

void Game::follow_space() {
    if (world_.is_3d && !physics_) {
        physics_ = make_physics_3d();
        if (!physics_ && std::exchange(world_.state, GameState::stopped) != GameState::stopped) {
            world_.errors.push_back({"this scene is 3D, but the game was exported with a player that has no 3D",
                                     std::string(world_.symbols.text(world_.scene))});
        }
    }
    world_.physics = world_.is_3d ? physics_.get() : nullptr;
}

void Game::reload() {
    world_.blueprints.clear();
    world_.refresh_actions();
    behaviors_.emplace(world_, scripts_, mode_, trace_.watch() == Watch() ? nullptr : &trace_);
    animator_.reload(world_);
    particles_.reload(world_);
}

void Game::restore(const Checkpoint& checkpoint) {
    world_.restore(checkpoint.world);
    scripts_.restore(checkpoint.scripts);
    bodies_.restore(checkpoint.bodies);
    if (physics_) {
        physics_->restore(checkpoint.physics);
    }
    if (native_) {
        native_->restore(checkpoint.native);
    }
    contact_events_ = {};
    follow_space();
    // The programs hold symbols, which the checkpoint may be older than.
    reload();
}

std::size_t Game::bytes() const {
    constexpr std::size_t an_object = 300;
    constexpr std::size_t a_particle = 56;
    std::size_t particles = 0;
    for (const Swarm& swarm : world_.swarms) {
        particles += swarm.all_living();
    }
    return particles * a_particle + world_.globals.bytes() + world_.saved.bytes() + sizeof(WorldState) +
           world_.entities.size() * an_object + world_.symbols.bytes() + scripts_.bytes() + bodies_.bytes() +
           (physics_ ? physics_->bytes() : 0);
}

void Game::watch(Watch watch) {
    if (watch != trace_.watch()) {
        trace_.set_watch(std::move(watch));
        reload();
    }
}

void Game::tick(std::span<const InputEvent> events) {
    const Timed timed(world_.meter, Topic::frame, "tick");
    ++world_.tick;
    if (world_.state != GameState::stopped) {
        const bool needs_view = !events.empty() || !world_.input.touches.fingers().empty();
        world_.input.begin_tick(events, world_.actions, needs_view ? lens_of(world_).to_world() : Affine());
        give_notice_of_input(world_);
        follow_space();
        scripts_.begin_tick();
        const std::size_t old_lines = world_.log.size();
        systems_.run(*this, world_.meter);
        for (std::size_t line = old_lines; world_.meter != nullptr && line < world_.log.size(); ++line) {
            world_.meter->note("log", world_.log[line]);
        }
    }
}

} // namespace pinwheel
