// The ready-made behaviours and the rules. Each is an object whose properties are all that it remembers.
#pragma once

#include "sim/world.h"

#include <span>

namespace pinwheel {

/// One tick of every ready-made behaviour. It comes before the user's logic, which so has the last word.
void run_ready_made(World& world);
/// After logic has heard of the tick's collisions.
void apply_hit_rules(World& world, std::span<const ContactEvent> events);
/// After logic, which may have brought more of what has run out.
void apply_cleared_rules(World& world);
void show_scoreboards(World& world);

// What rules do, for logic to do too.

/// Takes from the health of the object, or of the nearest above it that has any; less than 0 heals. An object with no
/// health is destroyed by any damage. Returns false if it had no effect, as while the object recovers.
bool damage(World& world, Entity object, double amount);
/// Destroys it with a sparkle, and scores.
void collect(World& world, Entity object, double points);
/// `shoot` must be such a behaviour. Returns the bullet; none if it is too soon, or the target is out of range.
Entity fire(World& world, Entity shoot);

// The parts of `run_ready_made`, in its order.

void run_motions(World& world);
void run_pointing(World& world);
void run_walkers(World& world);
void run_seekers(World& world);
void run_screen_edges(World& world);
void run_lives(World& world);
void run_shooters(World& world);

} // namespace pinwheel
