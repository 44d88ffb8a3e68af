// A joint between two objects that have rigid bodies, or between one and the world.
#pragma once

#include "scenery/bullet/body.h"
#include "scenery/bullet/link.h"

namespace pinwheel::physics {

class Tie {
public:
    /// The other object, or none for the world, and then the joint's owner. Each has its `Body` if that is dynamic.
    struct Ends {
        std::array<Entity, 2> objects;
        std::array<const Body*, 2> bodies;
    };

    Tie(const World& world, Entity joint, const Ends& ends, const Space& space);

    const std::array<Entity, 2>& objects() const { return objects_; }
    bool collides() const { return values_.collides; }
    /// Whether the joint is still on, and as it was in all that would make it begin anew.
    bool still_fits(const World& world) const;
    /// Whether these are the bodies that it holds.
    bool holds(const Ends& ends) const;
    /// Before either body is destroyed.
    void let_go(const Space& space);

    /// Before each step.
    void take_from(const World& world, const Ends& ends);

private:
    /// An end in this step.
    struct Grip {
        /// The joint's place, as this end has it.
        Affine3 place;
        Vec3 center;
        /// Of an end that Bullet does not move.
        Vec3 velocity;
        Vec3 spin;
    };

    Row along(Vec3 axis, const std::array<Vec3, 2>& points) const;
    Row about(Vec3 axis) const;
    void hold(Row row, double error) const;
    void spring(Row row, double offset) const;
    void limit(const Row& row, double offset, double lower, double upper) const;
    void drive(const Row& row, double speed) const;
    void hold_anchor() const;
    /// One way to move, with its limits, motor and spring. `unit_size` is a degree or a metre.
    void leave_free(const Row& row, double offset, double unit_size) const;

    void add_hinge();
    void add_slider() const;
    void add_distance() const;
    void add_ball() const;
    void add_turns(bool are_rigid) const;

    Entity joint_;
    std::array<Entity, 2> objects_;
    Joint values_;
    Stance stance_;
    Link* link_;
    /// For each end, the joint's place in its frame, and where that frame was at the last step.
    std::array<Affine3, 2> places_;
    std::array<Affine3, 2> frames_;
    std::array<Grip, 2> grips_;
    double placed_length_ = 0;
    /// Of a hinge, in radians and counting whole turns.
    double angle_ = 0;
};

} // namespace pinwheel::physics
