#include "scenery/bullet/body.h"

#include "base/trig.h"
#include "scenery/bullet/floats.h"
#include "sim/bodies/bodies.h"
#include "sim/hierarchy.h"
#include "sim/spatial/places.h"
#include "sim/spatial/surroundings.h"

namespace pinwheel::physics {
namespace {

constexpr double fastest_speed = 500;
/// In radians a second. Bullet turns nothing by more than an eighth of a turn in a step.
constexpr double fastest_spin = 45;

Vec3 spin_of(const RigidBody& values) {
    return {values.spin_x, values.spin_y, values.spin};
}

auto mass_of(const RigidBody& values) {
    return std::tie(values.mass, values.fixed_rotation, values.upright, values.lock_z);
}

} // namespace

Affine3 frame_of(const World& world, Entity object) {
    const Stance stance = Stance::of(world, object);
    const Affine3 above = parent_place(world, object);
    Affine3 frame = above.rigid() * Affine3::of({}, stance.rotation);
    frame.origin = above.point(stance.position);
    return frame;
}

bool can_be_simulated(const Affine3& place) {
    constexpr double farthest = 1e5;
    const auto& [x, y, z, origin] = place;
    return dot(origin, origin) + dot(x, x) + dot(y, y) + dot(z, z) < farthest * farthest &&
           std::abs(dot(x, cross(y, z))) > 1e-18;
}

void Body::add_pieces(const World& world, const Atlas& atlas, Entity object, std::vector<Piece>& pieces) const {
    const Part* part = atlas.find(world, object);
    if (part != nullptr && world.get<Presence>(object).type == TypeId::mesh) {
        if (const Skin skin = Skin::of(world, object); skin.solidity == Solidity::solid) {
            pieces.push_back({skin, part->mould, part->place});
        }
    }
    each_child(world, object, [&](Entity child) {
        const bool is_leaf = !world.get<Links>(child).children.first;
        if (child != rigid_ && (is_leaf || !has_active_body(world, child)) &&
            !std::ranges::binary_search(atlas.walkers(), child)) {
            add_pieces(world, atlas, child, pieces);
        }
    });
}

void Body::take_from(World& world, Entity rigid, const Space& space, const Atlas& atlas, std::vector<Piece>& pieces) {
    const bool is_new = std::exchange(rigid_, rigid) != rigid;
    const Stance stance = Stance::of(world, owner_);
    const Affine3 above = parent_place(world, owner_);
    const bool has_moved = is_new || stance != stance_ || above != above_;
    if (has_moved) {
        stance_ = stance;
        above_ = above;
        frame_ = frame_of(world, owner_);
    }
    pieces.clear();
    add_pieces(world, atlas, owner_, pieces);
    const Affine3 into = frame_.inverse();
    for (Piece& piece : pieces) {
        piece.place = into * piece.place;
    }
    const bool is_reshaped = is_new || !std::ranges::equal(pieces, pieces_, &Piece::is_like);
    if (is_reshaped) {
        // The old moulds are kept until the old shape is gone.
        std::swap(pieces_, pieces);
        bulk_ = Bulk::of(pieces_);
    }
    const auto& values = world.get<RigidBody>(rigid);
    const bool is_fresh = is_reshaped || mass_of(values) != mass_of(values_);
    if (is_fresh) {
        take_mass(values);
    }
    if (has_moved || is_reshaped) {
        space.put(*body_, to_transform(frame_ * Affine3{.origin = bulk_.center}));
    }
    if (is_reshaped) {
        space.enter(*body_, moving_shape(pieces_, bulk_.center), pieces_, Space::Role::body);
    }
    take_motion(world, is_fresh);
    start_ = body_->getCenterOfMassPosition();
}

void Body::take_mass(const RigidBody& values) {
    const auto free = [&](bool is_locked) { return is_locked || values.fixed_rotation ? 0.0F : 1.0F; };
    body_->setMassProps(static_cast<float>(values.mass), to_bullet(bulk_.inertia * values.mass));
    body_->setLinearFactor({1, 1, values.lock_z ? 0.0F : 1.0F});
    body_->setAngularFactor({free(values.upright || values.lock_z), free(values.lock_z), free(values.upright)});
    body_->updateInertiaTensor();
}

void Body::set_velocity(Vec3 velocity, Vec3 spin) const {
    body_->setLinearVelocity(to_bullet(bounded(velocity, fastest_speed)) * body_->getLinearFactor());
    body_->setAngularVelocity(to_bullet(bounded(spin, fastest_spin)) * body_->getAngularFactor());
}

void Body::take_motion(World& world, bool is_fresh) {
    auto& values = world.get<RigidBody>(rigid_);
    const auto& stated = world.get<Velocity>(owner_);
    const Vec3 local{stated.x, stated.y, stated.z};
    const bool is_pushed = is_fresh || local != velocity_;
    const bool is_spun = is_fresh || spin_of(values) != spin_of(values_);
    const Vec3 twist = std::exchange(values.twist_3d, {}) -
                       cross(frame_.direction(bulk_.center), std::exchange(values.off_center_3d, {}));
    if (is_pushed || is_spun || twist != Vec3() || values.gravity_scale != values_.gravity_scale ||
        values.buoyancy != values_.buoyancy) {
        body_->activate();
    }
    values_ = values;
    if (!body_->isActive()) {
        return;
    }
    const Vec3 velocity = is_pushed ? above_.direction(bounded(local, 1e9)) : from_bullet(body_->getLinearVelocity());
    Vec3 spin = is_spun ? spin_of(values) * trig::radians_a_degree : from_bullet(body_->getAngularVelocity());
    if (twist != Vec3()) {
        const btVector3 free = to_bullet(bounded(twist, 1e15)) * body_->getAngularFactor();
        spin = spin + from_bullet(body_->getInvInertiaTensorWorld() * free);
    }
    set_velocity(velocity / (1 + values.damping * tick_seconds), spin / (1 + values.spin_damping * tick_seconds));
}

void Body::feel(const World& world, const Weather& weather, bool has_changed) {
    const std::optional<double> level = weather.has_water ? water_level(world, center()) : std::nullopt;
    if (std::exchange(water_, level) != level || has_changed) {
        body_->activate();
    }
    // One that sleeps may be woken in the step.
    body_->setGravity(to_bullet(weather.gravity * values_.gravity_scale));
    if (body_->isActive() && level) {
        float_in(*level, weather.gravity * values_.gravity_scale);
    }
    if (body_->isActive() && weather.wind != Vec3()) {
        blow(weather.wind);
    }
}

void Body::float_in(double level, Vec3 gravity) const {
    constexpr double drag = 3;
    const Draught draught = draught_of(bulk_, frame_, level);
    if (draught.share > 0) {
        // A cork is slowed as much more as it is lifted more, or it would never come to rest.
        const double kept = 1 / (1 + drag * std::max(values_.buoyancy, 1.0) * draught.share * tick_seconds);
        set_velocity(from_bullet(body_->getLinearVelocity()) * kept, from_bullet(body_->getAngularVelocity()) * kept);
        body_->applyForce(to_bullet(gravity * -(values_.mass * values_.buoyancy * draught.share)),
                          to_bullet(draught.center - center()));
    }
}

void Body::blow(Vec3 wind) const {
    // Half of the air's kilograms in a cubic metre.
    constexpr double pressure = 0.6;
    const Vec3 velocity = from_bullet(body_->getLinearVelocity());
    const Vec3 passing{wind.x - velocity.x, 0, wind.z - velocity.z};
    const double rate = pressure * area_towards(bulk_, frame_, unit(passing)) * length(passing) / values_.mass;
    // Never beyond the wind's own speed.
    body_->applyCentralForce(to_bullet(passing * (values_.mass * rate / (1 + rate * tick_seconds))));
}

Corridor Body::reach() const {
    // What a hit in this step can add, and what an obstacle can come nearer by.
    constexpr double margin = 0.4;
    btVector3 low;
    btVector3 high;
    body_->getAabb(low, high);
    return Corridor::of({from_bullet(low), from_bullet(high)}, margin,
                        from_bullet(body_->getLinearVelocity()) * tick_seconds);
}

void Body::keep_from_tunnelling(const World& world, Atlas& atlas, std::span<const Truce> truces) {
    const Vec3 stride = from_bullet(body_->getCenterOfMassPosition()) - from_bullet(start_);
    const double whole = length(stride);
    if (!(whole > bulk_.thinnest / 2) || !std::isfinite(whole)) {
        return;
    }
    const Vec3 direction = stride / whole;
    double allowed = whole;
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
        // A ball inside the piece. When that stops, the piece overlaps a little, and the next step makes a hit of that.
        const auto [x, y, z, middle] = frame_ * bulk_.lumps[index].box;
        const bool is_ramp = pieces_[index].mould.shape == MeshShape::ramp;
        const double radius = std::min({length(x), length(y), length(z)}) * (is_ramp ? 0.4 : 0.8);
        const Convex ball = Convex::ball(is_ramp ? middle - (y + z) * 0.4 : middle, radius);
        for (const Part* part : atlas.gather(world, Corridor::of(ball.bounds(), 0, stride),
                                             values_.fast ? Among::all : Among::uncarried)) {
            const Skin skin = Skin::of(world, part->object);
            if (skin.solidity != Solidity::solid || !skin.meets(pieces_[index].skin) || part->is_covered() ||
                is_within(world, part->object, owner_) ||
                std::ranges::binary_search(truces, truce_of(owner_, part->object))) {
                continue;
            }
            const std::optional<Impact> impact = impact_of(ball, direction, whole, part->form(skin), Start::passes);
            if (impact && (whole - impact->distance) * -dot(impact->normal, direction) > radius / 4) {
                // A hair short, since a sweep passes what it starts in.
                allowed = std::min(allowed, std::max(impact->distance - radius / 16, 0.0));
            }
        }
    }
    if (allowed < whole) {
        body_->getWorldTransform().setOrigin(start_ + to_bullet(direction * allowed));
    }
}

bool Body::give_to(World& world) {
    world.get<Presence>(owner_).on_floor = Space::is_on_floor(*body_);
    const Affine3 now = from_transform(body_->getCenterOfMassTransform());
    const Vec3 velocity = from_bullet(body_->getLinearVelocity());
    const Vec3 spin = from_bullet(body_->getAngularVelocity());
    if (!is_finite(now.origin + now.x_axis + now.y_axis + velocity + spin)) {
        return false;
    }
    // Bullet's floats give only the change, so that what does not move keeps its exact numbers.
    const Vec3 stride = now.origin - from_bullet(start_);
    const Affine3 above = parent_place(world, owner_);
    const bool has_turned =
        spin != Vec3() || (stride != Vec3() && !is_alike({now.x_axis, now.y_axis, now.z_axis, frame_.origin}, frame_));
    if (has_turned) {
        const Vec3 middle = center();
        frame_ = now.rigid();
        frame_.origin = middle - frame_.direction(bulk_.center);
    }
    frame_.origin = frame_.origin + stride;
    // Most parents are containers that lie straight.
    const bool is_plain = Affine3{above.x_axis, above.y_axis, above.z_axis} == Affine3();
    const Affine3 into = is_plain ? Affine3{.origin = -above.origin} : above.inverse();
    if (has_turned || above != above_) {
        stance_.rotation = (is_plain ? frame_ : above.rigid().inverse() * frame_).rotation();
        world.get<Tilt>(owner_).rotation_x = stance_.rotation.x;
        world.get<Tilt>(owner_).rotation_y = stance_.rotation.y;
        world.get<Pose>(owner_).rotation = stance_.rotation.z;
    }
    if (has_turned || stride != Vec3() || above != above_) {
        stance_.position = into.point(frame_.origin);
        world.get<Position>(owner_) = {stance_.position.x, stance_.position.y, stance_.position.z};
        world.solids.note_change(owner_);
        above_ = above;
    }
    velocity_ = into.direction(velocity) + Vec3();
    world.get<Velocity>(owner_) = {velocity_.x, velocity_.y, velocity_.z};
    auto& values = world.get<RigidBody>(rigid_);
    const Vec3 degrees = bounded(spin, fastest_spin) / trig::radians_a_degree + Vec3();
    values_.spin_x = values.spin_x = degrees.x;
    values_.spin_y = values.spin_y = degrees.y;
    values_.spin = values.spin = degrees.z;
    return true;
}

} // namespace pinwheel::physics
