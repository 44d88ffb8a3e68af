#include "scenery/bullet/dynamics.h"

#include "scenery/bullet/floats.h"
#include "scenery/solids/meetings.h"
#include "sim/bodies/bodies.h"
#include "sim/hierarchy.h"
#include "sim/spatial/places.h"
#include "sim/spatial/surroundings.h"

namespace pinwheel::physics {
namespace {

std::uint64_t serial_of(const World& world, Entity object) {
    return world.get<Identity>(object).serial;
}

int depth_of(const World& world, Entity object) {
    int depth = 0;
    while ((object = world.get<Links>(object).parent)) {
        ++depth;
    }
    return depth;
}

Weather weather_of(const World& world) {
    const Environment& environment = environment_of(world);
    Weather weather{bounded(gravity_of(world), 1e4), {environment.wind_x, 0, environment.wind_z}};
    world.entities.each<const Water>([&](Entity, const Water&) { weather.has_water = true; });
    return weather;
}

} // namespace

bool Dynamics::step(World& world, Atlas& atlas, std::span<const Claim> claims, std::vector<Truce>& truces) {
    take_bodies(world, atlas, claims);
    if (stops_for_crowding(world, space_.pair_count())) {
        return true;
    }
    take_joints(world, truces);
    lay_obstacles(world, atlas);
    drop_what_is_gone(world);
    const bool has_changed = std::exchange(weather_, weather_of(world)) != weather_;
    for (auto& [serial, body] : bodies_) {
        body.feel(world, weather_, has_changed);
    }
    std::ranges::sort(truces);
    space_.step(truces);
    space_.report(world.presses);
    for (auto& [serial, body] : bodies_) {
        body.keep_from_tunnelling(world, atlas, truces);
    }
    return give_back(world);
}

void Dynamics::take_bodies(World& world, Atlas& atlas, std::span<const Claim> claims) {
    carried_.clear();
    for (const auto& [owner, rigid] : claims) {
        if (stops_for_crowding(world, space_.pair_count())) {
            break;
        }
        const Part* part = atlas.find(world, owner);
        if (can_be_simulated(part != nullptr ? part->place : world_place(world, owner))) {
            Body& body = bodies_.try_emplace(serial_of(world, owner), owner).first->second;
            body.seen = world.tick;
            body.take_from(world, rigid, space_, atlas, pieces_);
            for (const Piece& piece : body.pieces()) {
                carried_.push_back(piece.skin.part);
            }
        }
    }
    atlas.set_carried(carried_);
}

std::optional<Tie::Ends> Dynamics::ends_of(const World& world, const std::array<Entity, 2>& objects) const {
    Tie::Ends ends{objects, {}};
    for (std::size_t side = 0; side < 2; ++side) {
        const Entity object = objects[side];
        if (!object) {
            continue;
        }
        if (!world.exists(object) || !has_active_body(world, object)) {
            return std::nullopt;
        }
        if (const auto found = bodies_.find(serial_of(world, object));
            found != bodies_.end() && found->second.seen == world.tick) {
            ends.bodies[side] = &found->second;
        } else if (!can_be_simulated(world_place(world, object))) {
            return std::nullopt;
        }
    }
    return ends.bodies[0] != ends.bodies[1] ? std::optional(ends) : std::nullopt;
}

void Dynamics::take_joints(World& world, std::vector<Truce>& truces) {
    for (auto entry = ties_.begin(); entry != ties_.end();) {
        Tie& tie = entry->second;
        const bool fits = tie.still_fits(world);
        const std::optional<Tie::Ends> ends = fits ? ends_of(world, tie.objects()) : std::nullopt;
        const bool holds = ends && tie.holds(*ends);
        if (!holds) {
            tie.let_go(space_);
        }
        // One whose other body was destroyed is kept, or it would seize the next object of that name.
        const bool is_bereft = fits && tie.objects()[0] && !world.exists(tie.objects()[0]);
        entry = holds || is_bereft ? std::next(entry) : ties_.erase(entry);
    }
    world.entities.each<const Joint, const Presence>([&](Entity joint, const Joint& values, const Presence& presence) {
        if (!presence.active || ties_.contains(serial_of(world, joint)) || !is_in_3d(world, joint)) {
            return;
        }
        const bool is_named = values.other != Symbol::empty;
        const Entity other = is_named && world.names.find(world, values.other) ? other_body_of(world, joint) : Entity();
        const std::optional<Tie::Ends> ends = ends_of(world, {other, owner_of(world, joint)});
        if (ends && (other || !is_named) && can_be_simulated(frame_of(world, joint))) {
            ties_.try_emplace(serial_of(world, joint), world, joint, *ends, space_);
        }
    });
    for (auto& [serial, tie] : ties_) {
        const std::optional<Tie::Ends> ends = ends_of(world, tie.objects());
        if (!ends) {
            continue;
        }
        tie.take_from(world, *ends);
        if (tie.objects()[0] && !tie.collides()) {
            // Each mesh of an end that is not dynamic is an obstacle of its own.
            const std::size_t own = ends->bodies[1] != nullptr ? 1 : 0;
            each_object(world, tie.objects()[1 - own],
                        [&](Entity part) { truces.push_back(truce_of(tie.objects()[own], part)); });
        }
    }
}

void Dynamics::lay_obstacles(const World& world, Atlas& atlas) {
    for (const auto& [serial, body] : bodies_) {
        if (body.seen != world.tick || body.pieces().empty()) {
            continue;
        }
        for (const Part* part : atlas.gather(world, body.reach(), Among::uncarried)) {
            const auto known = obstacles_.find(part->serial);
            if ((known != obstacles_.end() && known->second.seen == world.tick) || part->is_covered()) {
                continue;
            }
            if (const Skin skin = Skin::of(world, part->object); skin.solidity == Solidity::solid) {
                Obstacle& obstacle = obstacles_.try_emplace(part->serial, part->object).first->second;
                obstacle.seen = world.tick;
                obstacle.take_from(world, *part, skin, space_);
            }
        }
    }
}

void Dynamics::drop_what_is_gone(const World& world) {
    gone_.clear();
    const auto is_gone = [&](const auto& entry) {
        if (entry.second.seen != world.tick) {
            gone_.push_back(&entry.second.body());
        }
        return entry.second.seen != world.tick;
    };
    std::erase_if(bodies_, is_gone);
    std::erase_if(obstacles_, is_gone);
    space_.destroy(gone_);
}

bool Dynamics::give_back(World& world) {
    bool is_sound = true;
    // A child's position counts from where its parent has come to.
    for (int depth = 0, deepest = 0; depth <= deepest; ++depth) {
        for (auto& [serial, body] : bodies_) {
            const int own = depth_of(world, body.owner());
            deepest = std::max(deepest, own);
            is_sound = (own != depth || body.give_to(world)) && is_sound;
        }
    }
    world.may_have_velocity = true;
    return is_sound;
}

} // namespace pinwheel::physics
