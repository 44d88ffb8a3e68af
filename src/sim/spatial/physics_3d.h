// The seam between a 3D world and the library that knows what touches what in it.
#pragma once

#include "base/affine3.h"
#include "sim/world.h"

namespace pinwheel {

/// A point; a ball if it has a radius; or else an upright box if it has a size.
struct Volume {
    Vec3 size{};
    double radius = 0;
};

/// What a query takes notice of. A *part* is an active mesh or terrain, or an environment that has a ground.
struct Sight {
    /// The collision layers, a bit for each.
    unsigned mask = 0xffff;
    /// If not, it is solids alone. If so, it is triggers and meshes with no collision too, each in the shape that is
    /// drawn.
    bool sees_all = false;
    /// With all that is below them.
    std::span<const Entity> ignored{};
};

struct Hit3 {
    /// None if the way is free. The rest is then of the way's end.
    Entity part;
    Vec3 point;
    Vec3 normal;
    /// How far the middle of what was cast has come.
    double distance = 0;
};

struct Stride {
    /// In degrees. What is steeper is no floor: it cannot be walked up, and a fall slides down along it.
    double max_slope = 50;
    /// An edge that is no higher is walked up, and one that is no deeper is walked down without a fall.
    double step_height = 0.4;
};

struct Walked {
    /// The part that it stands on afterwards, if any.
    Entity floor{};
    bool hit_wall = false;
    bool hit_ceiling = false;
    /// Its fall was turned aside by a slope that is too steep.
    bool slides = false;
};

/// Follows one world's objects, whatever changes them. Places are in the world.
class Physics3d {
public:
    /// Good for this instance alone, together with a checkpoint of its world.
    using Checkpoint = std::shared_ptr<const void>;

    Physics3d() = default;
    Physics3d(const Physics3d&) = delete;
    Physics3d& operator=(const Physics3d&) = delete;
    virtual ~Physics3d() = default;

    /// Before velocities are applied: says which objects are `Presence::is_simulated`.
    virtual void claim(World& world) = 0;
    /// After that: moves those by a tick.
    virtual void step(World& world) = 0;
    /// Adds to `WorldState::presses` the parts that overlap, and the solids that rest or press against each other.
    virtual void find_contacts(World& world) = 0;

    /// The character mover. It carries the object along with the floor that it last stood on, then moves it by `step`
    /// as far as solids let it, and sets its `Presence::on_floor`. The object collides as an upright cylinder around
    /// its meshes.
    virtual Walked walk(World& world, Entity object, Vec3 step, const Stride& stride) = 0;

    /// The first part on the way. Those that it starts in do not count.
    virtual Hit3 cast(const World& world, Vec3 from, Vec3 to, const Volume& volume, const Sight& sight) = 0;
    /// The parts that overlap it, triggers too, in order of their creation.
    virtual std::vector<Entity> parts_in(const World& world, Vec3 center, const Volume& volume, unsigned mask) = 0;

    // Between ticks.
    virtual Checkpoint checkpoint() const = 0;
    /// With null, it forgets everything.
    virtual void restore(const Checkpoint& checkpoint) = 0;
    /// What a checkpoint takes, roughly.
    virtual std::size_t bytes() const = 0;
};

} // namespace pinwheel
