#include "sim/bodies/box2d/space.h"

#include "sim/bodies/bodies.h"
#include "sim/collision/colliders.h"
#include "sim/hierarchy.h"
#include "sim/scenes.h"

namespace pinwheel::box2d {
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

} // namespace

Space::Space(Level level) : level_(level), simulated_(new(b2Alloc(sizeof(b2World))) b2World({0, 0})) {
    const b2BodyDef definition;
    fixed_ = simulated_->CreateBody(&definition);
}

void Space::close() {
    simulated_->~b2World();
    b2Free(simulated_);
}

std::size_t Space::size() const {
    std::size_t count = movers_.size() + ties_.size();
    for (const auto& [serial, mover] : movers_) {
        count += mover.tile_count();
    }
    return count;
}

void Space::step(World& world, std::span<const Entity> bodies, ContactRules& rules) {
    take_gravity(world);
    take_movers(world, bodies);
    drop_what_is_gone(world);
    take_joints(world);
    lay_tiles(world);
    rules.step(*simulated_, world);
    give_back(world);
}

void Space::take_gravity(const World& world) {
    const Asset* scene = world.project->find(world.symbols.text(scene_at(world, level_)), TypeId::scene);
    const Vec3 wanted =
        to_vector(scene != nullptr ? scene->value("gravity")
                                   : find_property(type_info(TypeId::scene).settings, "gravity")->preset);
    const b2Vec2 gravity = to_metres({bounded(wanted.x, max_reach), bounded(wanted.y, max_reach)});
    if (gravity != simulated_->GetGravity()) {
        simulated_->SetGravity(gravity);
        for (const auto& [serial, mover] : movers_) {
            mover.body().SetAwake(true);
        }
    }
}

void Space::take_mover(World& world, Entity object, Entity rigid) {
    if (const Placement placement = Placement::of(world, object); placement.can_be_simulated()) {
        Mover& mover = movers_.try_emplace(serial_of(world, object), *simulated_, object, placement).first->second;
        mover.seen = world.tick;
        mover.take_from(world, rigid, placement);
    }
}

void Space::take_movers(World& world, std::span<const Entity> bodies) {
    std::vector<std::uint64_t> owners;
    for (const Entity rigid : bodies) {
        if (world.get<Presence>(rigid).level == level_) {
            owners.push_back(serial_of(world, owner_of(world, rigid)));
            take_mover(world, owner_of(world, rigid), rigid);
        }
    }
    // `carrier_of` would look through all of a collider's siblings, which may be a whole level.
    std::ranges::sort(owners);
    const auto has_body = [&](Entity object) { return std::ranges::binary_search(owners, serial_of(world, object)); };
    world.entities.each<const Collider, const Presence>(
        [&](Entity object, const Collider& collider, const Presence& presence) {
            if (!presence.active || presence.level != level_ || collider.trigger) {
                return;
            }
            Entity carrier = object;
            while (carrier && !has_body(carrier)) {
                carrier = world.get<Links>(carrier).parent;
            }
            if (!carrier) {
                take_mover(world, object, {});
            }
        });
    for (const Entity map : colliding_maps(world, level_)) {
        if (!has_body(map)) {
            take_mover(world, map, {});
        }
    }
}

const Mover* Space::mover_of(const World& world, Entity object) const {
    const auto found = world.exists(object) ? movers_.find(serial_of(world, object)) : movers_.end();
    return found != movers_.end() && found->second.seen == world.tick ? &found->second : nullptr;
}

void Space::drop_what_is_gone(const World& world) {
    // The joints first, since Box2D would destroy them with their bodies.
    for (auto entry = ties_.begin(); entry != ties_.end();) {
        Tie& tie = entry->second;
        const bool is_held = tie.still_fits(world) && mover_of(world, tie.owner()) != nullptr;
        const bool lacks_other = tie.other() && mover_of(world, tie.other()) == nullptr;
        if (!is_held || lacks_other) {
            tie.let_go();
        }
        // One whose other body was destroyed is kept, or it would seize the next object of that name.
        entry = !is_held || (lacks_other && world.exists(tie.other())) ? ties_.erase(entry) : std::next(entry);
    }
    std::erase_if(movers_, [&](const auto& entry) {
        const bool is_gone = entry.second.seen != world.tick;
        if (is_gone) {
            simulated_->DestroyBody(&entry.second.body());
        }
        return is_gone;
    });
}

void Space::take_joints(World& world) {
    world.entities.each<const Joint, const Presence>([&](Entity joint, const Joint& values, const Presence& presence) {
        if (!presence.active || presence.level != level_ || ties_.contains(serial_of(world, joint))) {
            return;
        }
        const Mover* own = mover_of(world, owner_of(world, joint));
        const bool may_find = own != nullptr && values.other != Symbol::empty && world.names.find(world, values.other);
        const Entity named = may_find ? other_body_of(world, joint) : Entity();
        const Mover* other = mover_of(world, named);
        if (own != nullptr && (other != nullptr || values.other == Symbol::empty) &&
            can_be_tied(world, joint, *own, other)) {
            ties_.try_emplace(serial_of(world, joint), world, joint, *own, other, *fixed_);
        }
    });
    for (auto& [serial, tie] : ties_) {
        tie.take_from(world);
    }
}

void Space::lay_tiles(const World& world) {
    std::optional<std::vector<Rect>> areas;
    for (auto& [serial, map] : movers_) {
        if (map.is_dynamic() || !world.entities.has<TileMap>(map.object())) {
            continue;
        }
        if (!areas) {
            areas.emplace();
            for (const auto& [other, mover] : movers_) {
                if (mover.is_dynamic()) {
                    areas->push_back(reach_of(mover.body()));
                }
            }
        }
        map.lay_tiles(world, *areas);
    }
}

void Space::give_back(World& world) {
    // A child's position counts from where its parent has come to.
    for (int depth = 0, deepest = 0; depth <= deepest; ++depth) {
        for (auto& [serial, mover] : movers_) {
            const int own = mover.is_dynamic() ? depth_of(world, mover.object()) : -1;
            deepest = std::max(deepest, own);
            if (own == depth && mover.body().GetPosition().IsValid() && b2IsValid(mover.body().GetAngle())) {
                mover.give_to(world);
                world.get<Presence>(mover.object()).on_floor = is_on_floor(mover.body());
            } else if (own == depth) {
                b2Doubt();
            }
        }
    }
}

} // namespace pinwheel::box2d
