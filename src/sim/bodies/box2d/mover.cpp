#include "sim/bodies/box2d/mover.h"

#include "sim/bodies/bodies.h"
#include "sim/collision/colliders.h"
#include "sim/hierarchy.h"

namespace pinwheel::box2d {
namespace {

/// In pixels. What is moved farther in one tick is put there, and sweeps nothing aside on its way.
constexpr double longest_stride = 64;

bool is_unturned(const Affine& space) {
    return space.x_axis == Vec2{1, 0} && space.y_axis == Vec2{0, 1};
}

double handedness(const Affine& space) {
    return cross(space.x_axis, space.y_axis) < 0 ? -1 : 1;
}

double degrees_of(const Affine& space) {
    return is_unturned(space) ? 0 : trig::atan2(space.x_axis.y, space.x_axis.x) / trig::radians_a_degree;
}

/// Turning a parent leaves noise in the stretch of its children.
bool is_alike(const Affine& a, const Affine& b) {
    return length(a.x_axis - b.x_axis) + length(a.y_axis - b.y_axis) < 1e-6;
}

auto geometry_of(const Collider& collider) {
    return std::tie(collider.shape, collider.width, collider.height, collider.radius, collider.points);
}

b2BodyType type_of(BodyMotion motion) {
    return motion == BodyMotion::dynamic     ? b2_dynamicBody
           : motion == BodyMotion::kinematic ? b2_kinematicBody
                                             : b2_staticBody;
}

void wake_with_neighbours(b2Body& body) {
    body.SetAwake(true);
    for (const b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next) {
        edge->other->SetAwake(true);
    }
    for (const b2Fixture* fixture = body.GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext()) {
        wake_around(*fixture);
    }
    for (const b2JointEdge* edge = body.GetJointList(); edge != nullptr; edge = edge->next) {
        edge->other->SetAwake(true);
    }
}

} // namespace

Placement Placement::of(const World& world, Entity object) {
    const auto& position = world.get<Position>(object);
    const auto& pose = world.get<Pose>(object);
    return {parent_space(world, object), {position.x, position.y}, pose.rotation, {pose.scale_x, pose.scale_y}};
}

double Placement::degrees() const {
    return degrees_of(space) + handedness(space) * rotation;
}

Affine Placement::stretch() const {
    if (is_unturned(space)) {
        return {{scale.x, 0}, {0, scale.y}, {}};
    }
    return local_transform({}, -degrees(), {1, 1}) * Affine{space.x_axis, space.y_axis, {}} *
           local_transform({}, rotation, scale);
}

bool Placement::can_be_simulated() const {
    return is_in_reach(origin()) && std::abs(rotation) < 1e9 && is_in_reach(space.direction(scale)) &&
           cross(space.x_axis, space.y_axis) != 0;
}

Mover::Mover(b2World& simulated, Entity object, const Placement& placement)
    : object_(object), stretch_(placement.stretch()), placement_(placement) {
    b2BodyDef definition;
    position_ = definition.position = to_metres(placement.origin());
    angle_ = definition.angle = to_radians(std::remainder(placement.degrees(), 360));
    body_ = simulated.CreateBody(&definition);
}

void Mover::take_from(World& world, Entity rigid, const Placement& placement) {
    const bool has_moved = placement != placement_;
    // A collider by itself costs least as a static body, until it moves.
    const b2BodyType type = rigid ? type_of(world.get<RigidBody>(rigid).motion)
                            : has_moved || body_->GetType() == b2_kinematicBody ? b2_kinematicBody
                                                                                : b2_staticBody;
    bool has_changed = std::exchange(rigid_, rigid) != rigid || type != body_->GetType();
    body_->SetType(type);
    if (const Affine stretch = has_moved ? placement.stretch() : stretch_; !is_alike(stretch, stretch_)) {
        stretch_ = stretch;
        has_changed = true;
    }
    std::size_t count = 0;
    take_parts(world, object_, {}, count, has_changed);
    has_changed = has_changed || count != parts_.size();
    if (has_changed) {
        parts_.resize(count);
        rebuild(world, placement);
    }

    if (type == b2_kinematicBody) {
        follow(world, placement);
    } else if (has_moved) {
        jump_to(placement);
    }
    placement_ = placement;
    if (type == b2_dynamicBody) {
        take_motion(world, has_changed);
    }
}

void Mover::take_parts(const World& world, Entity part, const Affine& place, std::size_t& count, bool& has_changed) {
    if (const Collider* collider = world.entities.get<Collider>(part); collider != nullptr && !collider->trigger) {
        const Part now{Surface::of(part, *collider, collider->one_way), place, *collider};
        parts_.resize(std::max(parts_.size(), count + 1));
        Part& known = parts_[count++];
        has_changed = has_changed || known.surface != now.surface || known.place != now.place ||
                      geometry_of(known.values) != geometry_of(now.values);
        known = now;
    }
    if (!rigid_) {
        return;
    }
    each_child(world, part, [&](Entity child) {
        const bool is_leaf = !world.get<Links>(child).children.first;
        if (world.get<Presence>(child).active &&
            (is_leaf ? world.entities.has<Collider>(child) : !has_active_body(world, child))) {
            const Affine inner = place * local_transform(world.get<Position>(child), world.get<Pose>(child));
            if (is_in_reach(inner.point({1, 1}))) {
                take_parts(world, child, inner, count, has_changed);
            }
        }
    });
}

void Mover::rebuild(const World& world, const Placement& placement) {
    wake_with_neighbours(*body_);
    while (b2Fixture* fixture = body_->GetFixtureList()) {
        body_->DestroyFixture(fixture);
    }
    ground_.forget();
    const Affine to_body = local_transform(placement.origin(), placement.degrees(), {1, 1}).inverse();
    for (const Part& part : parts_) {
        Shape shape = shape_of(world, part.surface.object);
        shape.center = to_body.point(shape.center);
        shape.half_x = to_body.direction(shape.half_x);
        shape.half_y = to_body.direction(shape.half_y);
        add_fixtures(*body_, shape, part.surface);
    }
    wake_with_neighbours(*body_);
}

void Mover::follow(const World& world, const Placement& placement) {
    const bool has_moved = placement != placement_;
    if (!has_moved && !is_under_way_) {
        return;
    }
    const auto& velocity = world.get<Velocity>(object_);
    const double own_stride = length(placement.space.direction({velocity.x, velocity.y})) * tick_seconds;
    const Vec2 stride = placement.origin() - to_pixels(body_->GetPosition());
    const double turn = std::remainder(placement.degrees() - body_->GetAngle() / trig::radians_a_degree, 360);
    is_under_way_ = has_moved && length(stride) < longest_stride + bounded(own_stride, max_speed * tick_seconds / 2) &&
                    std::abs(turn) <= 90;
    if (!is_under_way_) {
        jump_to(placement);
    }
    body_->SetLinearVelocity(to_metres(is_under_way_ ? stride / tick_seconds : Vec2()));
    body_->SetAngularVelocity(to_radians(is_under_way_ ? turn / tick_seconds : 0));
}

void Mover::jump_to(const Placement& placement) {
    // By the shorter way, since a joint counts whole turns.
    const double turn = std::remainder(placement.degrees() - body_->GetAngle() / trig::radians_a_degree, 360);
    position_ = to_metres(placement.origin());
    angle_ = body_->GetAngle() + to_radians(turn);
    body_->SetTransform(position_, angle_);
    wake_with_neighbours(*body_);
}

void Mover::take_motion(World& world, bool is_rebuilt) {
    auto& values = world.get<RigidBody>(rigid_);
    if (is_rebuilt || values.mass != values_.mass || values.fixed_rotation != values_.fixed_rotation) {
        body_->SetFixedRotation(values.fixed_rotation);
        set_mass(*body_, values.mass);
        is_rebuilt = true;
    }
    if (is_rebuilt || values.gravity_scale != values_.gravity_scale) {
        body_->SetGravityScale(static_cast<float>(values.gravity_scale));
        body_->SetAwake(true);
    }
    body_->SetLinearDamping(static_cast<float>(values.damping));
    body_->SetAngularDamping(static_cast<float>(values.spin_damping));
    body_->SetBullet(values.fast);

    const auto& velocity = world.get<Velocity>(object_);
    if (is_rebuilt || velocity_ != Vec2{velocity.x, velocity.y}) {
        const Vec2 wanted = placement_.space.direction({bounded(velocity.x, 1e9), bounded(velocity.y, 1e9)});
        body_->SetLinearVelocity(to_metres({bounded(wanted.x, 1e9), bounded(wanted.y, 1e9)}));
    }
    if (is_rebuilt || values.spin != values_.spin) {
        body_->SetAngularVelocity(to_radians(values.fixed_rotation ? 0 : values.spin * handedness(placement_.space)));
    }
    const Vec2 center = to_pixels(body_->GetWorldCenter() - body_->GetPosition());
    if (const double twist = std::exchange(values.twist, 0) - cross(center, std::exchange(values.off_center, {}));
        twist != 0) {
        body_->ApplyAngularImpulse(to_metres(bounded(twist / values.mass, 1e12) * values.mass / pixels_a_metre), true);
    }
    values_ = values;
    position_ = body_->GetPosition();
    angle_ = body_->GetAngle();
}

void Mover::give_to(World& world) {
    // Box2D's floats give only the change, so that what does not move keeps its exact numbers.
    const Vec2 stride = to_pixels(body_->GetPosition()) - to_pixels(position_);
    const double turn = (static_cast<double>(body_->GetAngle()) - angle_) / trig::radians_a_degree;
    const Affine space = parent_space(world, object_);
    const Affine to_local = space.inverse();
    if (space == placement_.space) {
        placement_.position = placement_.position + to_local.direction(stride);
        placement_.rotation += turn * handedness(space);
    } else {
        placement_.position = to_local.point(placement_.origin() + stride);
        const double rotation = (placement_.degrees() + turn - degrees_of(space)) * handedness(space);
        placement_.rotation += std::remainder(rotation - placement_.rotation, 360);
        placement_.space = space;
    }
    velocity_ = to_local.direction(to_pixels(body_->GetLinearVelocity()));
    values_.spin = body_->GetAngularVelocity() / trig::radians_a_degree * handedness(space);

    auto& position = world.get<Position>(object_);
    auto& velocity = world.get<Velocity>(object_);
    position = {placement_.position.x, placement_.position.y, position.z};
    velocity = {velocity_.x, velocity_.y, velocity.z};
    world.get<Pose>(object_).rotation = placement_.rotation;
    world.get<RigidBody>(rigid_).spin = values_.spin;
}

} // namespace pinwheel::box2d
