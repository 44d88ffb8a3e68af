#include "scenery/solids/meetings.h"

#include "base/hash.h"
#include "sim/bodies/bodies.h"
#include "sim/hierarchy.h"
#include "sim/spatial/meshes.h"
#include "sim/spatial/places.h"

#include <fmt/format.h>

namespace pinwheel::physics {
namespace {

// Solids meet at the first gap and part at the second, so that a contact never flickers.
constexpr double meeting_gap = 0.02;
constexpr double parting_gap = 0.04;
/// A trigger that only lies against something is not in it.
constexpr double trigger_gap = -1e-6;

std::uint64_t hash_of(const Affine3& place) {
    Hasher hasher;
    for (const Vec3 vector : {place.x_axis, place.y_axis, place.z_axis, place.origin}) {
        hasher.add_number(vector.x + 0.0);
        hasher.add_number(vector.y + 0.0);
        hasher.add_number(vector.z + 0.0);
    }
    return hasher.value();
}

/// How far the velocities at and above an object take it in a tick.
Vec3 drift_of(const World& world, Entity object) {
    Vec3 sum;
    for (; object; object = world.get<Links>(object).parent) {
        const auto& velocity = world.get<Velocity>(object);
        if (const Vec3 own{velocity.x, velocity.y, velocity.z}; own != Vec3()) {
            sum = sum + parent_place(world, object).direction(own);
        }
    }
    return is_finite(sum) ? sum * tick_seconds : Vec3();
}

} // namespace

bool stops_for_crowding(World& world, std::size_t pairs) {
    constexpr std::size_t most = 300'000;
    if (pairs > most && std::exchange(world.state, GameState::stopped) != GameState::stopped) {
        world.errors.push_back({fmt::format("the game was stopped, because more than {} pairs of meshes overlap; are "
                                            "new objects piling up in one place?",
                                            most),
                                std::string(world.symbols.text(world.scene))});
    }
    return pairs > most;
}

void Meetings::find(World& world, Atlas& atlas, Tracks& tracks) {
    list_triggers(world);
    follow(world, atlas, tracks);
    list_solids(world, atlas, tracks);
    const auto has_room = [&] { return !stops_for_crowding(world, world.presses.size()); };
    for (std::size_t index = 0; index < triggers_.size() && has_room(); ++index) {
        probe(world, atlas, triggers_[index], Solidity::trigger);
    }
    for (std::size_t index = 0; index < solids_.size() && has_room(); ++index) {
        probe(world, atlas, solids_[index], Solidity::solid);
    }
    for (std::size_t index = 0; index < strides_.size() && has_room(); ++index) {
        sweep(world, atlas, *strides_[index].first, strides_[index].second);
    }
    if (!has_room()) {
        // Which were found first is not the same in every run.
        world.presses.clear();
    }
    keep_leaning(world, atlas);
}

void Meetings::list_triggers(const World& world) {
    triggers_.clear();
    // Most of a level's meshes are told by what the loop has at hand.
    world.entities.each<const Mesh, const Identity, const Links>(
        [&](Entity object, const Mesh& mesh, const Identity& identity, const Links& links) {
            if (mesh.collision == Solidity::trigger ||
                (mesh.collision == Solidity::by_tag && (identity.tags != Symbol::empty || links.parent) &&
                 solidity_of(world, object) == Solidity::trigger)) {
                triggers_.push_back(object);
            }
        });
}

void Meetings::follow(const World& world, Atlas& atlas, Tracks& tracks) {
    // A shorter stride is not looked into. A longer one is a jump, unless a velocity accounts for it.
    constexpr double shortest = 0.05;
    constexpr double longest = 1;
    strides_.clear();
    for (const Part* part : atlas.take_changed()) {
        const Entity object = part->object;
        if (!world.entities.alive(object)) {
            continue;
        }
        tracks.all.resize(std::max<std::size_t>(tracks.all.size(), object.index + 1));
        Tracks::Track& track = tracks.all[object.index];
        const std::uint64_t hash = hash_of(part->place);
        const bool is_new = track.part != object;
        if (!is_new && track.place_hash == hash) {
            continue;
        }
        const Vec3 stride = !is_new                         ? part->place.origin - track.origin
                            : part->serial <= tracks.newest ? drift_of(world, object)
                                                            : Vec3();
        const bool had_moved = !is_new && track.has_moved;
        track = {object, part->place.origin, hash, !is_new || stride != Vec3()};
        if (track.has_moved && !had_moved) {
            tracks.moved.push_back(object);
        }
        // Bodies and walkers pass through no solids.
        const bool may_pass = !triggers_.empty() || !(atlas.is_carried(object) || part->walker);
        if (const double size = length(stride);
            may_pass && size > shortest && (size <= longest || size <= 1.1 * length(drift_of(world, object)))) {
            strides_.emplace_back(part, stride);
        }
    }
}

void Meetings::list_solids(const World& world, const Atlas& atlas, Tracks& tracks) {
    std::erase_if(tracks.moved, [&](Entity part) { return !world.entities.alive(part); });
    solids_.clear();
    const auto add = [&](Entity object) {
        if (!atlas.is_carried(object)) {
            solids_.push_back(object);
        }
    };
    std::ranges::for_each(tracks.moved, add);
    const auto add_below = [&](Entity root) {
        each_object(world, root, [&](Entity object) {
            if (world.entities.has<Mesh>(object) &&
                (object.index >= tracks.all.size() || !tracks.all[object.index].has_moved)) {
                add(object);
            }
        });
    };
    for (const Entity walker : atlas.walkers()) {
        if (world.exists(walker)) {
            add_below(walker);
        }
    }
    world.entities.each<const RigidBody, const Presence>(
        [&](Entity body, const RigidBody& values, const Presence& presence) {
            if (presence.active && values.motion != BodyMotion::dynamic) {
                add_below(owner_of(world, body));
            }
        });
}

/// A trigger looks for all that it overlaps, and a solid for other solids.
void Meetings::probe(World& world, Atlas& atlas, Entity object, Solidity wanted) const {
    const Part* part = atlas.find(world, object);
    const Skin skin = part != nullptr ? Skin::of(world, object) : Skin();
    if (part == nullptr || part->is_covered() || skin.solidity != wanted) {
        return;
    }
    const bool is_trigger = wanted == Solidity::trigger;
    const double gap = is_trigger ? trigger_gap : meeting_gap;
    const Form form = part->form(skin);
    for (const Part* other :
         atlas.gather(world, Corridor::of(part->bounds, gap), is_trigger ? Among::all : Among::uncarried)) {
        if (other == part || other->is_covered()) {
            continue;
        }
        const Skin theirs = Skin::of(world, other->object);
        if ((theirs.solidity == Solidity::solid || theirs.solidity == wanted) && skin.meets(theirs) &&
            are_near(form, other->form(theirs), gap)) {
            world.presses.emplace_back(object, other->object);
        }
    }
}

void Meetings::sweep(World& world, Atlas& atlas, const Part& part, Vec3 stride) const {
    const Skin skin = Skin::of(world, part.object);
    if (atlas.find(world, part.object) == nullptr || part.is_covered() || skin.solidity == Solidity::none ||
        world.entities.has<Terrain>(part.object)) {
        return;
    }
    const bool is_stopped = atlas.is_carried(part.object) || part.walker;
    Convex moving = part.form(skin).convex;
    moving.place.origin = moving.place.origin - stride;
    for (const Part* other : atlas.gather(world, Corridor::of(part.bounds, 0, -stride), Among::all)) {
        if (other == &part || other->is_covered()) {
            continue;
        }
        const Skin theirs = Skin::of(world, other->object);
        if (theirs.solidity == Solidity::none || (is_stopped && theirs.solidity == Solidity::solid) ||
            !skin.meets(theirs)) {
            continue;
        }
        // Two that fly side by side do not meet because one has come to where the other was.
        const Vec3 drift = drift_of(world, other->object);
        Convex relative = moving;
        relative.place.origin = relative.place.origin + drift;
        if (const double size = length(stride - drift);
            size > 0 && impact_of(relative, (stride - drift) / size, size, other->form(theirs), Start::passes)) {
            world.presses.emplace_back(part.object, other->object);
        }
    }
}

void Meetings::keep_leaning(World& world, const Atlas& atlas) {
    pairs_.assign(std::bit_ceil(2 * world.presses.size() + 1), 0);
    const auto key_of = [](Entity a, Entity b) {
        return (std::uint64_t{std::min(a.index, b.index)} << 32U | std::max(a.index, b.index)) + 1;
    };
    const auto slot_of = [&](std::uint64_t key) -> std::uint64_t& {
        auto at = static_cast<std::size_t>(scramble(key));
        while (pairs_[at &= pairs_.size() - 1] != 0 && pairs_[at] != key) {
            ++at;
        }
        return pairs_[at];
    };
    for (const auto& [a, b] : world.presses) {
        slot_of(key_of(a, b)) = key_of(a, b);
    }
    for (const Contact& contact : world.contacts) {
        const auto& [first, second] = contact.sides;
        if (slot_of(key_of(first.collider, second.collider)) != 0) {
            continue;
        }
        const Part* a = atlas.find(world, first.collider);
        const Part* b = atlas.find(world, second.collider);
        if (a == nullptr || b == nullptr || a->is_covered() || b->is_covered()) {
            continue;
        }
        const Skin own = Skin::of(world, a->object);
        const Skin theirs = Skin::of(world, b->object);
        if (own.solidity == Solidity::solid && theirs.solidity == Solidity::solid && own.meets(theirs) &&
            are_near(a->form(own), b->form(theirs), parting_gap)) {
            world.presses.emplace_back(a->object, b->object);
        }
    }
}

} // namespace pinwheel::physics
