// The stack of open scenes, and the cells of each.
#pragma once

#include "sim/world.h"

namespace pinwheel {

inline Level top_level(const World& world) {
    return static_cast<Level>(world.overlays.size());
}

/// Whether a scene above keeps it from ticking, or from being drawn.
inline bool rests(const World& world, Level level) {
    return level < top_level(world) &&
           !std::all_of(world.overlays.begin() + level, world.overlays.end(), std::mem_fn(&Overlay::ticks_below));
}
inline bool is_covered(const World& world, Level level) {
    return level < top_level(world) &&
           !std::all_of(world.overlays.begin() + level, world.overlays.end(), std::mem_fn(&Overlay::draws_below));
}

inline Symbol scene_at(const World& world, Level level) {
    return level == 0 ? world.scene : world.overlays[level - 1].scene;
}

/// Before the logic of `object` runs.
inline void act_for(World& world, const Entity& object) {
    if (!world.overlays.empty()) [[unlikely]] {
        const Presence* presence = world.entities.get<Presence>(object);
        world.acting = presence != nullptr ? presence->level : 0;
    }
}

/// The first object with the name. A pushed scene finds its own before the others'.
Entity find_from(World& world, Level level, Symbol name);

/// What On scene tells of.
constexpr auto scene_changes = std::to_array<std::string_view>({"enter", "exit", "pause", "resume"});

/// Notes the step for the end of the tick. Loading a scene overrules all that was asked for before.
Status request_scene_step(World& world, const SceneStep& step);
/// Asks to load the lowest scene's `next`. Where it has none, the game is won.
Status request_next_level(World& world);
/// Gives the scenes notice that those steps will close or cover.
void announce_scene_steps(World& world);
void take_scene_steps(World& world);

/// Once a scene's objects are there: places its camera, fills its cells, and gives it notice.
void open_level(World& world, Level level);
/// Ends all that the scene and those above it have going, but for their objects.
void close_levels(World& world, Level lowest);

/// As a tick begins: counts it for the scenes that run, and for their timers, and wipes what they have drawn.
void advance_scenes(World& world);

/// Gives the cells that are loaded their content, and takes it from the others.
void stream_cells(World& world);

} // namespace pinwheel
