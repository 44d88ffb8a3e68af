#include "sim/bodies/bodies.h"

#include "sim/hierarchy.h"
#include "sim/spatial/places.h"

#include <cmath>

namespace pinwheel {
namespace {

bool can_be_pushed(const World& world, Entity body) {
    return world.get<RigidBody>(body).motion == BodyMotion::dynamic && world.get<Presence>(body).shown;
}

} // namespace

Entity rigid_body_of(const World& world, Entity object) {
    if (world.entities.has<RigidBody>(object)) {
        return object;
    }
    Entity first;
    for (Entity child = world.get<Links>(object).children.first; child; child = world.get<Links>(child).next) {
        if (world.entities.has<RigidBody>(child)) {
            if (world.get<Presence>(child).enabled && world.exists(child)) {
                return child;
            }
            first = first ? first : child;
        }
    }
    return first;
}

bool has_active_body(const World& world, Entity object) {
    const Entity body = rigid_body_of(world, object);
    return body && world.get<Presence>(body).active && owner_of(world, body) == object;
}

Entity carrier_of(const World& world, Entity part) {
    while (part && !has_active_body(world, part)) {
        part = world.get<Links>(part).parent;
    }
    return part;
}

void apply_impulse(World& world, Entity body, Vec2 impulse, std::optional<Vec2> at) {
    auto& values = world.get<RigidBody>(body);
    if (!can_be_pushed(world, body) || !std::isfinite(impulse.x + impulse.y)) {
        return;
    }
    const Entity owner = owner_of(world, body);
    const Vec2 change = parent_space(world, owner).inverse().direction(impulse / values.mass);
    world.get<Velocity>(owner).x += change.x;
    world.get<Velocity>(owner).y += change.y;
    world.may_have_velocity = true;
    if (at) {
        values.twist += cross(*at - world_transform(world, owner).origin, impulse);
        values.off_center = values.off_center + impulse;
    }
}

void apply_angular_impulse(World& world, Entity body, double impulse) {
    if (can_be_pushed(world, body) && std::isfinite(impulse)) {
        world.get<RigidBody>(body).twist += impulse;
    }
}

void apply_impulse_3d(World& world, Entity body, Vec3 impulse, std::optional<Vec3> at) {
    auto& values = world.get<RigidBody>(body);
    if (!can_be_pushed(world, body) || !is_finite(impulse)) {
        return;
    }
    const Entity owner = owner_of(world, body);
    const Vec3 change = parent_place(world, owner).inverse().direction(impulse / values.mass);
    auto& velocity = world.get<Velocity>(owner);
    velocity = {velocity.x + change.x, velocity.y + change.y, velocity.z + change.z};
    world.may_have_velocity = true;
    if (at && is_finite(*at)) {
        values.twist_3d = values.twist_3d + cross(*at - world_place(world, owner).origin, impulse);
        values.off_center_3d = values.off_center_3d + impulse;
    }
}

void apply_angular_impulse_3d(World& world, Entity body, Vec3 impulse) {
    if (can_be_pushed(world, body) && is_finite(impulse)) {
        auto& values = world.get<RigidBody>(body);
        values.twist_3d = values.twist_3d + impulse;
    }
}

Entity object_near(const World& world, Entity joint, Symbol name) {
    const Entity owner = owner_of(world, joint);
    const Level level = world.get<Presence>(joint).level;
    const auto fits = [&](Entity at) {
        return world.get<Identity>(at).name == name && at != owner && world.exists(at) &&
               world.get<Presence>(at).level == level;
    };
    const Entity first = name != Symbol::empty ? world.names.find(world, name) : Entity();
    for (Entity above = owner; first; above = world.get<Links>(above).parent) {
        // This spares a long chain a walk over all its links for each of them.
        if (fits(first) && (!above || is_within(world, first, above))) {
            return first;
        }
        for (Entity at = above ? above : world.roots.first; at; at = next_in_hierarchy(world, at, above)) {
            if (fits(at)) {
                return at;
            }
        }
        if (!above) {
            break;
        }
    }
    return {};
}

Affine far_end_space(const World& world, Entity joint, Entity other) {
    return other ? world_transform(world, other) : parent_space(world, owner_of(world, joint));
}

} // namespace pinwheel
