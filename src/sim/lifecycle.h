// Objects coming into a world, and leaving it.
#pragma once

#include "sim/world.h"

namespace pinwheel {

/// Whether so many more would keep the world within `max_objects`.
bool has_room_for(const World& world, std::size_t objects);

/// Transparent for what is no scene.
Color background_of(const Asset& holder);

/// Replaces every object with those of `outline`, and starts the score and the state afresh. Returns the new objects,
/// in the outline's order; none for what lies in an empty cell.
std::vector<Entity> load_scene(World& world, const Asset& scene, const Outline& outline);
void load_scene(World& world, const Asset& scene);

/// Adds the objects of a scene's outline to the acting level, or what lies below a cell in it to that cell's `object`.
std::vector<Entity> create_scene_objects(World& world, const Outline& outline, std::uint64_t birth);
void create_content(World& world, const Outline& outline, const Placed& cell, Entity object, std::uint64_t birth);

/// Makes one object of an outline, as the last child of `parent`. `birth` is 0 for an object of the scene, and for
/// others tells apart those that have the same id.
Entity create_object(World& world, const Placed& placed, Entity parent, std::uint64_t birth = 0);

/// Places the asset at `position` in the space of `parent`, which may be none. Its logic starts in the next tick.
Result<Entity> spawn(World& world, std::string_view asset_path, Vec3 position, Entity parent);
/// The same for a bare type that is placeable.
Result<Entity> spawn(World& world, const Type& type, Vec3 position, Entity parent);

/// Switches the object and all below it off at once, and leaves them readable until `end_tick`. Does nothing to an
/// object that is gone.
void destroy(World& world, Entity object);

/// Removes what was destroyed at once: for between two ticks.
void remove_doomed(World& world);

/// Removes what was destroyed, streams the cells, takes the steps between scenes, and frees texts that nothing uses.
void end_tick(World& world);

} // namespace pinwheel
