// What the ready-made behaviours have in common.
#pragma once

#include "sim/ready/actor.h"

#include <map>
#include <vector>

namespace pinwheel {

/// Puts them in order of creation.
void sort_by_age(const World& world, std::vector<Entity>& objects);
/// Lets the behaviour's scene act, and returns what it acts on; none if it has been switched off meanwhile.
Entity begin_turn(World& world, Entity behavior);

/// The active objects that have a `Settings`, in order of creation.
template <typename Settings>
std::vector<Entity> all_active(const World& world) {
    std::vector<Entity> found;
    world.entities.each<const Settings, const Presence>([&](Entity object, const Settings&, const Presence& presence) {
        if (presence.active) {
            found.push_back(object);
        }
    });
    sort_by_age(world, found);
    return found;
}

/// Calls `run(settings, actor)` for each of those. It gets a copy that is put back, so it may spawn objects.
template <typename Settings, typename Run>
void run_each(World& world, Run run) {
    for (const Entity behavior : all_active<Settings>(world)) {
        if (const Entity owner = begin_turn(world, behavior)) {
            Settings settings = world.get<Settings>(behavior);
            run(settings, Actor(world, owner));
            world.get<Settings>(behavior) = settings;
        }
    }
}

/// The object itself or its first child that is an active behaviour of this type; or none.
Entity behavior_of(const World& world, Entity object, TypeId type);

bool is_called(const World& world, Entity object, Symbol name_or_tag);

/// Finds whom to go for. It walks the world once for each name or tag, so it is good for one pass over behaviours.
class Targets {
public:
    /// Where the nearest other active object of the actor's scene is, within `range` unless that is 0.
    std::optional<Vec3> nearest(const Actor& actor, Symbol name_or_tag, double range);

private:
    std::map<Symbol, std::vector<Entity>> found_;
};

/// Takes a tick off, and returns whether no time is left.
bool count_down(double& seconds);

/// An action of the project, as if nobody touched it where there is none of that name.
const Input::ActionState& action_called(const World& world, std::string_view name);

/// Nothing happens with no sound.
void play_once(World& world, Symbol sound);
/// To all behaviours, later in this tick.
void announce(World& world, Entity sender, Symbol message, double value = 0);
/// Notes the error, unless it is noted already.
void complain(World& world, Entity object, const Problem& problem);

} // namespace pinwheel
