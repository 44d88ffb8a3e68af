#include "scenery/bullet/obstacle.h"

#include "scenery/bullet/floats.h"
#include "sim/bodies/bodies.h"

namespace pinwheel::physics {

void Obstacle::take_from(const World& world, const Part& part, const Skin& skin, const Space& space) {
    if (is_walker_ != part.upright.has_value()) {
        is_walker_ = !is_walker_;
        piece_.reset();
    }
    if (is_walker_) {
        take_walker(part, skin, space);
        return;
    }
    if (piece_ && !is_under_way_ && part.place == place_ && skin == piece_->skin && part.mould == piece_->mould) {
        return;
    }
    place_ = part.place;
    const Affine3 frame = part.place.rigid();
    const Piece piece{skin, part.mould, frame.inverse() * part.place};
    if (piece_ && piece.is_like(*piece_)) {
        follow(world, frame, space);
        return;
    }
    frame_ = frame;
    body_->setMassProps(0, {0, 0, 0});
    follow(world, frame, space);
    space.enter(*body_, fixed_shape(piece), {&piece, 1}, Space::Role::obstacle);
    piece_ = piece;
}

/// It begins the step where it was, with the velocity that takes it to where it is.
void Obstacle::follow(const World& world, const Affine3& frame, const Space& space) {
    // What is moved farther in one tick is put there, and sweeps nothing aside on its way.
    constexpr double longest_stride = 2;
    const Vec3 stride = frame.origin - frame_.origin;
    const Vec3 turn = turn_between(frame_, frame);
    is_under_way_ = frame != frame_ && length(stride) < longest_stride && length(turn) < 1;
    if (const Entity carrier = is_under_way_ ? carrier_of(world, piece_->skin.part) : Entity()) {
        is_under_way_ = world.get<RigidBody>(rigid_body_of(world, carrier)).motion != BodyMotion::static_;
    }
    const int flags = body_->getCollisionFlags() & ~btCollisionObject::CF_KINEMATIC_OBJECT;
    body_->setCollisionFlags(flags | (is_under_way_ ? btCollisionObject::CF_KINEMATIC_OBJECT : 0));
    body_->forceActivationState(is_under_way_ ? ACTIVE_TAG : ISLAND_SLEEPING);
    body_->setLinearVelocity(to_bullet(is_under_way_ ? stride / tick_seconds : Vec3()));
    body_->setAngularVelocity(to_bullet(is_under_way_ ? turn / tick_seconds : Vec3()));
    space.put(*body_, to_transform(is_under_way_ ? frame_ : frame));
    frame_ = frame;
}

/// To bodies a walker weighs what a person does, so a crate bounces off it and a car does not. Where that would take it
/// is forgotten: the character mover gets it out of the car.
void Obstacle::take_walker(const Part& part, const Skin& skin, const Space& space) {
    constexpr float mass = 80;
    Piece piece{skin, {.shape = MeshShape::cylinder, .size = part.upright->size()}, {}};
    piece.skin.friction = 0;
    const btTransform place = to_transform({.origin = part.upright->center()});
    if (body_->getCenterOfMassPosition() != place.getOrigin() || !piece_) {
        space.put(*body_, place);
    }
    body_->setLinearVelocity({0, 0, 0});
    // Its size is a difference of places, with their rounding.
    if (!piece_ || piece.skin != piece_->skin || length(piece.mould.size - piece_->mould.size) > 1e-6) {
        body_->setCollisionFlags(btCollisionObject::CF_CUSTOM_MATERIAL_CALLBACK);
        body_->setMassProps(mass, {0, 0, 0});
        body_->setLinearFactor({1, 0, 1});
        body_->setAngularVelocity({0, 0, 0});
        space.enter(*body_, fixed_shape(piece), {&piece, 1}, Space::Role::obstacle);
        piece_ = piece;
    }
}

} // namespace pinwheel::physics
