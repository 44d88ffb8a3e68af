#include "scenery/bullet/tie.h"

#include "base/trig.h"
#include "scenery/bullet/floats.h"
#include "sim/hierarchy.h"
#include "sim/spatial/places.h"

namespace pinwheel::physics {
namespace {

constexpr double endless = 1e9;

auto build_of(const Joint& values) {
    return std::tie(values.joint, values.collides, values.other, values.other_x, values.other_y, values.other_z);
}

/// The speed at which an error is made good. All at once would overshoot.
double mending(double error) {
    constexpr double fastest = 100;
    return std::clamp(-0.4 * error / tick_seconds, -fastest, fastest);
}

Affine3 frame_at(const World& world, const Tie::Ends& ends, std::size_t side) {
    return ends.bodies[side] != nullptr ? ends.bodies[side]->frame()
           : ends.objects[side]         ? frame_of(world, ends.objects[side])
                                        : Affine3();
}

} // namespace

Tie::Tie(const World& world, Entity joint, const Ends& ends, const Space& space)
    : joint_(joint), objects_(ends.objects), values_(world.get<Joint>(joint)), stance_(Stance::of(world, joint)) {
    const auto body_at = [&](std::size_t side) -> btRigidBody& {
        return ends.bodies[side] != nullptr ? ends.bodies[side]->body() : space.fixed();
    };
    link_ = new Link(body_at(0), body_at(1));
    space.add(*link_);
    std::array<Affine3, 2> places;
    places.fill(frame_of(world, joint));
    if (values_.joint == JointKind::distance) {
        const Affine3 far_space = objects_[0] ? world_place(world, objects_[0]) : parent_place(world, objects_[1]);
        places[0].origin = bounded(far_space.point({values_.other_x, values_.other_y, values_.other_z}), 1e6);
        placed_length_ = length(places[1].origin - places[0].origin);
    }
    for (std::size_t side = 0; side < 2; ++side) {
        frames_[side] = frame_at(world, ends, side);
        places_[side] = frames_[side].inverse() * places[side];
        body_at(side).activate();
    }
}

bool Tie::still_fits(const World& world) const {
    return world.exists(joint_) && world.get<Presence>(joint_).active && owner_of(world, joint_) == objects_[1] &&
           build_of(world.get<Joint>(joint_)) == build_of(values_) && Stance::of(world, joint_) == stance_;
}

bool Tie::holds(const Ends& ends) const {
    const auto is = [](const btRigidBody& held, const Body* body) {
        return body != nullptr ? &held == &body->body() : held.isStaticObject();
    };
    return link_ != nullptr && is(link_->getRigidBodyA(), ends.bodies[0]) && is(link_->getRigidBodyB(), ends.bodies[1]);
}

void Tie::let_go(const Space& space) {
    if (Link* link = std::exchange(link_, nullptr)) {
        link->getRigidBodyA().activate();
        link->getRigidBodyB().activate();
        space.remove(*link);
        delete link;
    }
}

void Tie::take_from(const World& world, const Ends& ends) {
    // A slow motor would let them fall asleep.
    bool wakes =
        std::exchange(values_, world.get<Joint>(joint_)) != values_ || (values_.motor && values_.motor_speed != 0);
    for (std::size_t side = 0; side < 2; ++side) {
        const Affine3 frame = frame_at(world, ends, side);
        const Affine3 last = std::exchange(frames_[side], frame);
        if (const Body* body = ends.bodies[side]) {
            grips_[side] = {frame * places_[side], body->center(), {}, {}};
        } else {
            // As an obstacle does, it begins the step where it was.
            const bool has_jumped = length(frame.origin - last.origin) > 2;
            const Affine3& from = has_jumped ? frame : last;
            grips_[side] = {from * places_[side], from.origin, (frame.origin - from.origin) / tick_seconds,
                            turn_between(from, frame) / tick_seconds};
            wakes = wakes || frame != last;
        }
    }
    if (wakes) {
        link_->getRigidBodyA().activate();
        link_->getRigidBodyB().activate();
    }
    link_->clear();
    switch (values_.joint) {
    case JointKind::hinge: add_hinge(); break;
    case JointKind::slider: add_slider(); break;
    case JointKind::distance: add_distance(); break;
    case JointKind::ball: add_ball(); break;
    case JointKind::weld:
        hold_anchor();
        add_turns(values_.spring == 0);
        break;
    }
}

// Each row comes with the speed that makes up for an end which moves by itself.

Row Tie::along(Vec3 axis, const std::array<Vec3, 2>& points) const {
    Row row{{-axis, axis}, {cross(axis, points[0] - grips_[0].center), cross(points[1] - grips_[1].center, axis)}};
    for (std::size_t side = 0; side < 2; ++side) {
        row.speed -= dot(row.linear[side], grips_[side].velocity) + dot(row.angular[side], grips_[side].spin);
    }
    return row;
}

Row Tie::about(Vec3 axis) const {
    return {{}, {-axis, axis}, dot(axis, grips_[0].spin - grips_[1].spin)};
}

void Tie::hold(Row row, double error) const {
    row.speed += mending(error);
    link_->add_rigid(row);
}

/// It is solved for the step's end, so no spring is too stiff.
void Tie::spring(Row row, double offset) const {
    if (values_.spring > 0) {
        const double pace = 2 * trig::pi * values_.spring;
        const double drag = 2 * values_.spring_damping + pace * tick_seconds;
        row.speed -= offset * pace / drag;
        row.softness = 1 / (pace * tick_seconds * drag);
        link_->add(row);
    }
}

void Tie::limit(const Row& row, double offset, double lower, double upper) const {
    // It may come all the way to a limit in this step.
    const auto speed_to = [](double beyond, bool is_inside) {
        return is_inside ? -beyond / tick_seconds : mending(beyond);
    };
    if (lower > -endless) {
        link_->add({row.linear, row.angular, row.speed + speed_to(offset - lower, offset > lower), 0, row.most});
    }
    if (upper < endless) {
        link_->add({row.linear, row.angular, row.speed + speed_to(offset - upper, offset < upper), row.least, 0});
    }
}

void Tie::drive(const Row& row, double speed) const {
    if (values_.motor) {
        const double most = values_.motor_force * tick_seconds;
        link_->add({row.linear, row.angular, row.speed + speed, -most, most});
    }
}

void Tie::leave_free(const Row& row, double offset, double unit_size) const {
    spring(row, offset);
    const double lower = values_.limited ? std::min(values_.lower_limit, values_.upper_limit) * unit_size : -endless;
    const double upper = values_.limited ? std::max(values_.lower_limit, values_.upper_limit) * unit_size : endless;
    // The motor stops at a limit, or the two would spend all their strength against each other.
    drive(row, std::clamp(values_.motor_speed * unit_size, std::min((lower - offset) / tick_seconds, 0.0),
                          std::max((upper - offset) / tick_seconds, 0.0)));
    limit(row, offset, lower, upper);
}

void Tie::hold_anchor() const {
    const std::array points = {grips_[0].place.origin, grips_[1].place.origin};
    for (const Vec3 axis : {Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}}) {
        hold(along(axis, points), dot(points[1] - points[0], axis));
    }
}

void Tie::add_turns(bool are_rigid) const {
    const Affine3& place = grips_[1].place;
    const Vec3 turn = turn_between(grips_[0].place, place);
    for (const Vec3 axis : {place.x_axis, place.y_axis, place.z_axis}) {
        are_rigid ? hold(about(axis), dot(turn, axis)) : spring(about(axis), dot(turn, axis));
    }
}

void Tie::add_hinge() {
    const Affine3& first = grips_[0].place;
    const Affine3& second = grips_[1].place;
    hold_anchor();
    for (const Vec3 axis : {first.x_axis, first.y_axis}) {
        hold(about(axis), dot(cross(first.z_axis, second.z_axis), axis));
    }
    const double angle = trig::atan2(dot(second.x_axis, first.y_axis), dot(second.x_axis, first.x_axis));
    angle_ += std::remainder(angle - angle_, 2 * trig::pi);
    leave_free(about(first.z_axis), angle_, trig::radians_a_degree);
}

void Tie::add_slider() const {
    const Affine3& rail = grips_[0].place;
    const Vec3 point = grips_[1].place.origin;
    add_turns(true);
    for (const Vec3 axis : {rail.y_axis, rail.z_axis}) {
        hold(along(axis, {point, point}), dot(point - rail.origin, axis));
    }
    leave_free(along(rail.x_axis, {point, point}), dot(point - rail.origin, rail.x_axis), 1);
}

void Tie::add_distance() const {
    const std::array points = {grips_[0].place.origin, grips_[1].place.origin};
    const Vec3 apart = points[1] - points[0];
    const Row row = along(apart == Vec3() ? -upwards : unit(apart), points);
    const double stretch = length(apart) - (values_.length > 0 ? values_.length : placed_length_);
    const double play = values_.spring > 0 ? endless : 0;
    const auto [lower, upper] = std::minmax(values_.lower_limit, values_.upper_limit);
    if (!values_.rope || stretch > 0) {
        spring(row, stretch);
    }
    limit(row, stretch, values_.rope ? -endless : values_.limited ? lower : -play, values_.limited ? upper : play);
}

void Tie::add_ball() const {
    const Vec3 placed = grips_[0].place.z_axis;
    const Vec3 axis = grips_[1].place.z_axis;
    hold_anchor();
    add_turns(false);
    drive(about(axis), values_.motor_speed * trig::radians_a_degree);
    if (const Vec3 tipping = cross(placed, axis); values_.limited && length(tipping) > 1e-6) {
        limit(about(unit(tipping)), trig::atan2(length(tipping), dot(placed, axis)), -endless,
              std::abs(values_.upper_limit) * trig::radians_a_degree);
    }
}

} // namespace pinwheel::physics
