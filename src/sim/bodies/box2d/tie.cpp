#include "sim/bodies/box2d/tie.h"

#include "sim/bodies/bodies.h"
#include "sim/hierarchy.h"

namespace pinwheel::box2d {
namespace {

Affine place_of(const World& world, Entity joint) {
    return local_transform(world.get<Position>(joint), world.get<Pose>(joint));
}

Vec2 far_end_of(const World& world, Entity joint, Entity other) {
    const auto& values = world.get<Joint>(joint);
    return far_end_space(world, joint, other).point({values.other_x, values.other_y});
}

bool is_hinge(const Joint& values) {
    return values.joint == JointKind::hinge || values.joint == JointKind::ball;
}

auto build_of(const Joint& values) {
    return std::tie(values.joint, values.collides, values.other, values.other_x, values.other_y);
}

/// For a hinge or a slider. `unit` is a degree or a pixel in Box2D's measure.
template <typename Driven>
void drive(Driven& joint, const Joint& values, double unit) {
    const auto [lower, upper] = std::minmax(values.lower_limit, values.upper_limit);
    joint.EnableLimit(values.limited);
    joint.SetLimits(static_cast<float>(lower * unit), static_cast<float>(upper * unit));
    joint.EnableMotor(values.motor);
    joint.SetMotorSpeed(static_cast<float>(values.motor_speed * unit));
}

/// What a spring adds to the speed in a tick. It is solved for the tick's end, so no spring is too stiff.
float spring_change(const Joint& values, float offset, float speed) {
    const double pace = 2 * trig::pi * values.spring;
    const double drag = (2 * values.spring_damping + pace * tick_seconds) * pace * tick_seconds;
    return static_cast<float>(-(pace * pace * tick_seconds * offset + drag * speed) / (1 + drag));
}

/// The mass or inertia that the two have against each other, where 0 stands for one that never gives way.
float joined(float a, float b) {
    return a > 0 && b > 0 ? a * b / (a + b) : a + b;
}

float inertia_about(const b2Body& body, b2Vec2 point) {
    if (body.IsFixedRotation()) {
        return 0;
    }
    return body.GetInertia() +
           body.GetMass() * (b2DistanceSquared(point, body.GetWorldCenter()) - body.GetLocalCenter().LengthSquared());
}

} // namespace

bool can_be_tied(const World& world, Entity joint, const Mover& own, const Mover* other) {
    constexpr double longest_arm = 10'000;
    const auto can_hold = [](const Mover* mover, Vec2 anchor) {
        return is_in_reach(anchor) && (mover == nullptr || !mover->is_dynamic() ||
                                       length(anchor - to_pixels(mover->body().GetWorldCenter())) <= longest_arm);
    };
    const Affine place = world_transform(world, joint);
    const Vec2 far_end = world.get<Joint>(joint).joint == JointKind::distance
                             ? far_end_of(world, joint, other != nullptr ? other->object() : Entity())
                             : place.origin;
    return is_in_reach(place.point({1, 1})) && can_hold(&own, place.origin) && can_hold(other, far_end);
}

Tie::Tie(const World& world, Entity joint, const Mover& own, const Mover* other, b2Body& fixed)
    : object_(joint), owner_(own.object()), other_(other != nullptr ? other->object() : Entity()),
      values_(world.get<Joint>(joint)), place_(place_of(world, joint)) {
    // Box2D measures the second body against the first.
    b2Body* first = other != nullptr ? &other->body() : &fixed;
    b2Body* second = &own.body();
    const Affine place = world_transform(world, joint);
    const b2Vec2 anchor = to_metres(place.origin);
    const auto create = [&](auto definition, auto... rest) {
        definition.Initialize(first, second, rest...);
        definition.collideConnected = values_.collides;
        joint_ = fixed.GetWorld()->CreateJoint(&definition);
    };
    switch (values_.joint) {
    case JointKind::ball:
    case JointKind::hinge: create(b2RevoluteJointDef(), anchor); break;
    case JointKind::weld: create(b2WeldJointDef(), anchor); break;
    case JointKind::slider: {
        const double size = length(place.x_axis);
        const Vec2 axis = size > 0 ? place.x_axis / size : Vec2{1, 0};
        create(b2PrismaticJointDef(), anchor, to_metres(axis * pixels_a_metre));
        break;
    }
    case JointKind::distance: {
        const Vec2 far_end = far_end_of(world, joint, other_);
        placed_length_ = length(far_end - place.origin);
        create(b2DistanceJointDef(), to_metres(far_end), anchor);
        break;
    }
    }
    tune();
}

bool Tie::still_fits(const World& world) const {
    return world.exists(object_) && world.get<Presence>(object_).active && owner_of(world, object_) == owner_ &&
           build_of(world.get<Joint>(object_)) == build_of(values_) && place_of(world, object_) == place_;
}

void Tie::let_go() {
    if (b2Joint* joint = std::exchange(joint_, nullptr)) {
        joint->GetBodyA()->GetWorld()->DestroyJoint(joint);
    }
}

void Tie::take_from(const World& world) {
    if (joint_ == nullptr) {
        return;
    }
    if (std::exchange(values_, world.get<Joint>(object_)) != values_) {
        tune();
    }
    // A slow motor would let them fall asleep.
    if (values_.motor && values_.motor_speed != 0) {
        joint_->GetBodyA()->SetAwake(true);
        joint_->GetBodyB()->SetAwake(true);
    }
    spring_back();
}

void Tie::tune() {
    joint_->GetBodyA()->SetAwake(true);
    joint_->GetBodyB()->SetAwake(true);
    if (is_hinge(values_)) {
        auto& hinge = static_cast<b2RevoluteJoint&>(*joint_);
        drive(hinge, values_, trig::radians_a_degree);
        hinge.SetMaxMotorTorque(to_metres(values_.motor_force / pixels_a_metre));
    } else if (values_.joint == JointKind::slider) {
        auto& slider = static_cast<b2PrismaticJoint&>(*joint_);
        drive(slider, values_, 1 / pixels_a_metre);
        slider.SetMaxMotorForce(to_metres(values_.motor_force));
    } else if (values_.joint == JointKind::distance) {
        const double rest = values_.length > 0 ? values_.length : placed_length_;
        const double play = values_.spring > 0 ? max_reach : 0;
        const auto [lower, upper] = std::minmax(values_.lower_limit, values_.upper_limit);
        auto& distance = static_cast<b2DistanceJoint&>(*joint_);
        distance.SetLength(to_metres(rest));
        // Each end is kept on its side of the other.
        distance.SetMinLength(0);
        distance.SetMaxLength(to_metres(rest + (values_.limited ? upper : play)));
        distance.SetMinLength(to_metres(values_.rope ? 0 : rest + (values_.limited ? lower : -play)));
    }
}

/// Each tick, since a spring's strength follows the masses.
void Tie::spring_back() const {
    b2Body& first = *joint_->GetBodyA();
    b2Body& second = *joint_->GetBodyB();
    const auto hertz = static_cast<float>(values_.spring);
    const auto ratio = static_cast<float>(values_.spring_damping);
    float stiffness = 0;
    float damping = 0;
    if (values_.joint == JointKind::distance) {
        auto& distance = static_cast<b2DistanceJoint&>(*joint_);
        if (!values_.rope || b2Distance(distance.GetAnchorA(), distance.GetAnchorB()) > distance.GetLength()) {
            b2LinearStiffness(stiffness, damping, hertz, ratio, &first, &second);
        }
        distance.SetStiffness(stiffness);
        distance.SetDamping(damping);
    } else if (values_.joint == JointKind::weld) {
        auto& weld = static_cast<b2WeldJoint&>(*joint_);
        const float inertia = joined(inertia_about(first, weld.GetAnchorA()), inertia_about(second, weld.GetAnchorB()));
        const float pace = 2 * b2_pi * hertz;
        weld.SetStiffness(inertia * pace * pace);
        weld.SetDamping(2 * inertia * ratio * pace);
    } else if (is_hinge(values_) && hertz > 0) {
        const auto& hinge = static_cast<b2RevoluteJoint&>(*joint_);
        const float impulse =
            spring_change(values_, hinge.GetJointAngle(), hinge.GetJointSpeed()) *
            joined(inertia_about(first, hinge.GetAnchorA()), inertia_about(second, hinge.GetAnchorB()));
        first.ApplyAngularImpulse(-impulse, false);
        second.ApplyAngularImpulse(impulse, false);
    } else if (hertz > 0) {
        const auto& slider = static_cast<b2PrismaticJoint&>(*joint_);
        const float size = spring_change(values_, slider.GetJointTranslation(), slider.GetJointSpeed()) *
                           joined(first.GetMass(), second.GetMass());
        const b2Vec2 impulse = size * first.GetWorldVector(slider.GetLocalAxisA());
        first.ApplyLinearImpulse(-impulse, slider.GetAnchorB(), false);
        second.ApplyLinearImpulse(impulse, slider.GetAnchorB(), false);
    }
}

} // namespace pinwheel::box2d
