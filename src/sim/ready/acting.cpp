#include "sim/ready/acting.h"

#include "base/text.h"
#include "sim/hierarchy.h"
#include "sim/scenes.h"
#include "sim/sound/sounds.h"

#include <algorithm>

namespace pinwheel {

void sort_by_age(const World& world, std::vector<Entity>& objects) {
    const auto serial = [&](Entity object) { return world.get<Identity>(object).serial; };
    if (!std::ranges::is_sorted(objects, {}, serial)) {
        std::ranges::sort(objects, {}, serial);
    }
}

Entity begin_turn(World& world, Entity behavior) {
    act_for(world, behavior);
    return world.get<Presence>(behavior).active ? owner_of(world, behavior) : Entity();
}

Entity behavior_of(const World& world, Entity object, TypeId type) {
    const auto fits = [&](Entity part) {
        return world.get<Presence>(part).type == type && world.get<Presence>(part).active;
    };
    Entity found = fits(object) ? object : world.get<Links>(object).children.first;
    while (found && !fits(found)) {
        found = world.get<Links>(found).next;
    }
    return found;
}

bool is_called(const World& world, Entity object, Symbol name_or_tag) {
    const auto& identity = world.get<Identity>(object);
    return name_or_tag != Symbol::empty &&
           (identity.name == name_or_tag ||
            (identity.tags != Symbol::empty && has_tag(world, object, world.symbols.text(name_or_tag))));
}

std::optional<Vec3> Targets::nearest(const Actor& actor, Symbol name_or_tag, double range) {
    const World& world = actor.world();
    const auto [entry, is_new] = found_.try_emplace(name_or_tag);
    if (is_new) {
        entry->second = objects_called(world, world.symbols.text(name_or_tag));
    }
    const auto place_of = [&](Entity object) {
        const Vec3 place = world_position(world, object);
        return Vec3{place.x, place.y, actor.is_3d() ? place.z : 0};
    };
    const Vec3 from = place_of(actor.object());
    std::optional<Vec3> best;
    for (const Entity other : entry->second) {
        const auto& presence = world.get<Presence>(other);
        if (presence.active && other != actor.object() && presence.level == world.acting) {
            const Vec3 place = place_of(other);
            if (best ? length(place - from) < length(*best - from) : range == 0 || length(place - from) <= range) {
                best = place;
            }
        }
    }
    return best;
}

bool count_down(double& seconds) {
    // A sum of sixtieths may fall a hair short.
    seconds = seconds > tick_seconds + 1e-9 ? seconds - tick_seconds : 0;
    return seconds == 0;
}

const Input::ActionState& action_called(const World& world, std::string_view name) {
    static const Input::ActionState untouched;
    const auto found = std::ranges::find(world.actions, name, &Action::name);
    return found != world.actions.end() ? world.input.actions[found - world.actions.begin()] : untouched;
}

void play_once(World& world, Symbol sound) {
    if (sound == Symbol::empty) {
        return;
    }
    if (const Result<std::uint64_t> started = start_sound(world, {.sound = sound}); !started) {
        complain(world, {}, started.problem());
    }
}

void announce(World& world, Entity sender, Symbol message, double value) {
    if (message != Symbol::empty && world.messages.size() < Message::max_a_tick) {
        world.messages.push_back({{}, sender, message, Kind::number, value});
    }
}

void complain(World& world, Entity object, const Problem& problem) {
    const std::string who = object ? in_quotes(world.symbols.text(world.get<Identity>(object).name)) + ": " : "";
    const Problem located{who + problem.message, std::string(world.symbols.text(scene_at(world, world.acting)))};
    if (std::ranges::find(world.errors, located.message, &Problem::message) == world.errors.end()) {
        world.errors.push_back(located);
    }
}

} // namespace pinwheel
