#include "sim/bodies/box2d/contact_rules.h"

#include "sim/bodies/box2d/fixtures.h"

#include <span>

namespace pinwheel::box2d {
namespace {

/// How one fixture of a contact holds the other off.
struct Hold {
    b2Fixture* solid;
    b2Vec2 point{0, 0};
    /// Away from the solid.
    b2Vec2 normal{0, 0};
    /// Below 0 while they touch.
    float gap = b2_maxFloat;

    bool is_from_below() const { return normal.y < -0.5F; }
};

b2Fixture* other_than(const b2Fixture* fixture, b2Contact& contact) {
    return contact.GetFixtureA() == fixture ? contact.GetFixtureB() : contact.GetFixtureA();
}

bool is_dynamic(const b2Fixture* fixture) {
    return fixture->GetBody()->GetType() == b2_dynamicBody;
}

/// Worked out afresh, since Box2D may not have come to this contact yet.
Hold hold_of(b2Fixture* solid, b2Contact& contact) {
    const b2Fixture& a = *contact.GetFixtureA();
    const b2Fixture& b = *contact.GetFixtureB();
    b2Manifold manifold;
    contact.Evaluate(&manifold, a.GetBody()->GetTransform(), b.GetBody()->GetTransform());
    if (manifold.pointCount == 0) {
        return {solid};
    }
    b2WorldManifold placed;
    placed.Initialize(&manifold, a.GetBody()->GetTransform(), a.GetShape()->m_radius, b.GetBody()->GetTransform(),
                      b.GetShape()->m_radius);
    return {solid, placed.points[0], solid == &a ? placed.normal : -placed.normal,
            std::min(placed.separations[0], placed.separations[manifold.pointCount - 1])};
}

/// What falls is stopped before it sinks in, so what lies deeper has come from below or from the side.
bool lets_through(const Hold& hold) {
    constexpr float deepest = 3 / pixels_a_metre;
    return hold.solid->GetUserData().one_way && (!hold.is_from_below() || hold.gap < -deepest);
}

/// How far the solid reaches along `normal` from `from`. With a `slant`, distant corners count for that much less.
float extent_of(const b2Fixture& solid, b2Vec2 from, b2Vec2 normal, float slant) {
    const auto& polygon = static_cast<const b2PolygonShape&>(*solid.GetShape());
    float most = -b2_maxFloat;
    for (const b2Vec2 corner : std::span(polygon.m_vertices, static_cast<std::size_t>(polygon.m_count))) {
        const b2Vec2 away = b2Mul(solid.GetBody()->GetTransform(), corner) - from;
        most = std::max(most, b2Dot(away, normal) - slant * away.Length());
    }
    return most;
}

/// Whether another solid holds `mover` off at a plane that this one lies behind, and in another direction.
bool is_hidden(b2Contact& contact, b2Fixture* mover) {
    // A box that spans a seam needs both sides to carry it, and rocks a little.
    const float same_direction = mover->GetType() == b2Shape::e_circle ? 0.999999F : 0.99F;
    constexpr float slant = 0.02F;
    std::optional<Hold> own;
    for (b2ContactEdge* edge = mover->GetBody()->GetContactList(); edge != nullptr; edge = edge->next) {
        b2Fixture* solid = other_than(mover, *edge->contact);
        if (edge->contact == &contact || other_than(solid, *edge->contact) != mover || is_dynamic(solid) ||
            solid->GetType() != b2Shape::e_polygon) {
            continue;
        }
        own = own ? own : hold_of(other_than(mover, contact), contact);
        const Hold rival = hold_of(solid, *edge->contact);
        if (rival.gap < own->gap && !lets_through(rival) && b2Dot(rival.normal, own->normal) < same_direction &&
            extent_of(*own->solid, own->point, rival.normal, slant) <=
                extent_of(*solid, own->point, rival.normal, 0) + b2_linearSlop) {
            return true;
        }
    }
    return false;
}

bool is_pressed(const b2Contact& contact) {
    return contact.IsTouching() && contact.IsEnabled();
}

} // namespace

void ContactRules::step(b2World& simulated, World& world) {
    constexpr int32 velocity_rounds = 8;
    constexpr int32 position_rounds = 3;
    world_ = &world;
    simulated.SetContactListener(this);
    simulated.Step(static_cast<float>(tick_seconds), velocity_rounds, position_rounds);
    // What sleeps is not solved.
    for (b2Contact* contact = simulated.GetContactList(); contact != nullptr; contact = contact->GetNext()) {
        if (is_pressed(*contact) && !contact->GetFixtureA()->GetBody()->IsAwake() &&
            !contact->GetFixtureB()->GetBody()->IsAwake()) {
            note(*contact);
        }
    }
}

void ContactRules::PreSolve(b2Contact* contact, const b2Manifold* /*before*/) {
    for (b2Fixture* solid : {contact->GetFixtureA(), contact->GetFixtureB()}) {
        if ((solid->GetUserData().one_way && lets_through(hold_of(solid, *contact))) ||
            (!is_dynamic(solid) && solid->GetType() == b2Shape::e_polygon &&
             is_hidden(*contact, other_than(solid, *contact)))) {
            contact->SetEnabled(false);
        }
    }
}

void ContactRules::PostSolve(b2Contact* contact, const b2ContactImpulse* /*impulse*/) {
    note(*contact);
}

void ContactRules::note(b2Contact& contact) {
    world_->presses.emplace_back(object_of(*contact.GetFixtureA()), object_of(*contact.GetFixtureB()));
}

bool is_on_floor(b2Body& body) {
    for (b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next) {
        if (is_pressed(*edge->contact)) {
            b2WorldManifold placed;
            edge->contact->GetWorldManifold(&placed);
            const bool is_first = edge->contact->GetFixtureA()->GetBody() == &body;
            if (Hold{.normal = is_first ? -placed.normal : placed.normal}.is_from_below()) {
                return true;
            }
        }
    }
    return false;
}

} // namespace pinwheel::box2d
