#include "scenery/physics.h"

#include "scenery/bullet/dynamics.h"
#include "scenery/bullet/floats.h"
#include "scenery/bullet/heap.h"
#include "scenery/solids/meetings.h"
#include "scenery/solids/queries.h"
#include "scenery/solids/walking.h"
#include "sim/bodies/bodies.h"
#include "sim/hierarchy.h"
#include "sim/scenes.h"
#include "sim/spatial/places.h"

namespace pinwheel {
namespace {

using namespace physics;

/// What a checkpoint holds beside the heap.
struct Memory {
    /// Only while there are dynamic bodies.
    std::optional<Dynamics> dynamics;
    std::map<Entity, Footing> walkers;
    Tracks tracks;
    /// The objects that are `Presence::is_simulated`.
    std::vector<Entity> claimed;
    /// That of the world that all this is of.
    std::int64_t scene_start = 0;
    bool has_complained = false;
};

struct Snapshot {
    Memory memory;
    Heap::Image heap;
};

/// A kinematic body moves as any object does, and is an obstacle to the dynamic ones.
void spin(World& world, Entity owner, const RigidBody& values) {
    if (const Vec3 pace{values.spin_x, values.spin_y, values.spin}; pace != Vec3() && !values.fixed_rotation) {
        set_world_turn(world, owner,
                       Affine3::turn_about(unit(pace), length(pace) * tick_seconds) * frame_of(world, owner));
    }
}

class BulletPhysics : public Physics3d {
public:
    void claim(World& world) override {
        follow_scene(world);
        claims_.clear();
        if (rests(world, 0)) {
            return;
        }
        for (const Entity object : memory_.claimed) {
            if (Presence* presence = world.entities.get<Presence>(object)) {
                presence->is_simulated = false;
            }
        }
        memory_.claimed.clear();
        world.entities.each<const RigidBody, const Presence>(
            [&](Entity body, const RigidBody& values, const Presence& presence) {
                const Entity owner = owner_of(world, body);
                if (presence.active && rigid_body_of(world, owner) == body && is_in_3d(world, owner)) {
                    claim_one(world, {owner, body}, values);
                }
            });
        const auto has_left = [&](const auto& entry) {
            return !world.exists(entry.first) || world.get<Links>(entry.first).parent != entry.second.parent;
        };
        if (std::erase_if(memory_.walkers, has_left) > 0) {
            tell_walkers();
        }
        memory_.tracks.newest = world.last_serial;
        // Which meshes make up a thing depends on what is simulated.
        world.solids.forget();
    }

    void step(World& world) override {
        if (rests(world, 0)) {
            return;
        }
        if (claims_.empty()) {
            drop_dynamics();
            return;
        }
        atlas_.refresh(world);
        list_truces(world);
        const HeapInUse in_use(&heap_);
        if (!(memory_.dynamics ? *memory_.dynamics : memory_.dynamics.emplace())
                 .step(world, atlas_, claims_, truces_)) {
            drop_dynamics();
            if (!std::exchange(memory_.has_complained, true)) {
                world.errors.push_back({"the rigid bodies got out of hand, and were set up afresh; do their sizes, "
                                        "masses or speeds differ too much?",
                                        std::string(world.symbols.text(world.scene))});
            }
        }
    }

    void find_contacts(World& world) override {
        if (!rests(world, 0)) {
            follow_scene(world);
            atlas_.refresh(world);
            meetings_.find(world, atlas_, memory_.tracks);
        }
    }

    Walked walk(World& world, Entity object, Vec3 step, const Stride& stride) override {
        follow_scene(world);
        Footing& footing = memory_.walkers.try_emplace(object, Footing{world.get<Links>(object).parent}).first->second;
        atlas_.add_walker(world, object);
        atlas_.refresh(world);
        return physics::walk(world, atlas_, object, footing, step, stride);
    }

    Hit3 cast(const World& world, Vec3 from, Vec3 to, const Volume& volume, const Sight& sight) override {
        atlas_.refresh(world);
        return physics::cast(world, atlas_, from, to, volume, sight);
    }

    std::vector<Entity> parts_in(const World& world, Vec3 center, const Volume& volume, unsigned mask) override {
        atlas_.refresh(world);
        return physics::parts_in(world, atlas_, center, volume, mask);
    }

    Checkpoint checkpoint() const override {
        return std::make_shared<const Snapshot>(Snapshot{memory_, heap_.image()});
    }

    void restore(const Checkpoint& checkpoint) override {
        const auto* snapshot = static_cast<const Snapshot*>(checkpoint.get());
        memory_ = snapshot != nullptr ? snapshot->memory : Memory();
        snapshot != nullptr ? heap_.restore(snapshot->heap) : heap_.clear();
        atlas_.doubt_all();
        atlas_.set_carried({});
        tell_walkers();
    }

    std::size_t bytes() const override {
        constexpr std::size_t an_entry = 900;
        return heap_.held() + memory_.tracks.all.size() * sizeof(Tracks::Track) +
               (memory_.walkers.size() + (memory_.dynamics ? memory_.dynamics->size() : 0)) * an_entry;
    }

private:
    void follow_scene(const World& world) {
        if (memory_.scene_start != world.scene_start) {
            restore(nullptr);
            memory_.scene_start = world.scene_start;
        }
    }

    void claim_one(World& world, const Claim& one, const RigidBody& values) {
        if (values.motion == BodyMotion::kinematic) {
            spin(world, one.owner, values);
            return;
        }
        world.get<Presence>(one.owner).is_simulated = true;
        memory_.claimed.push_back(one.owner);
        if (values.motion == BodyMotion::dynamic) {
            claims_.push_back(one);
        }
    }

    void tell_walkers() {
        std::vector<Entity> walkers;
        for (const auto& [walker, footing] : memory_.walkers) {
            walkers.push_back(walker);
        }
        atlas_.set_walkers(std::move(walkers));
    }

    /// A walker has no weight, and must not hold down the body that it stands on.
    void list_truces(const World& world) {
        truces_.clear();
        for (const auto& [walker, footing] : memory_.walkers) {
            Entity carrier = world.exists(footing.floor) ? footing.floor : Entity();
            while (carrier && !world.get<Presence>(carrier).is_simulated) {
                carrier = world.get<Links>(carrier).parent;
            }
            if (carrier) {
                each_object(world, walker, [&](Entity part) { truces_.push_back(truce_of(carrier, part)); });
            }
        }
    }

    void drop_dynamics() {
        memory_.dynamics.reset();
        heap_.clear();
        atlas_.set_carried({});
    }

    Memory memory_;
    Heap heap_;
    Atlas atlas_;
    Meetings meetings_;
    // Of this tick.
    std::vector<Claim> claims_;
    std::vector<Truce> truces_;
};

} // namespace

std::unique_ptr<Physics3d> make_physics_3d() {
    return std::make_unique<BulletPhysics>();
}

} // namespace pinwheel
