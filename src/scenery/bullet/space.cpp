#include "scenery/bullet/space.h"

#include "base/trig.h"
#include "scenery/bullet/floats.h"
#include "scenery/bullet/rod_and_box.h"

#include <BulletCollision/BroadphaseCollision/btCollisionAlgorithm.h>
#include <BulletCollision/BroadphaseCollision/btDbvtBroadphase.h>
#include <BulletCollision/CollisionDispatch/btDefaultCollisionConfiguration.h>
#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>
#include <BulletDynamics/Dynamics/btDiscreteDynamicsWorld.h>

namespace pinwheel::physics {
namespace {

btCollisionObject& object_of(const btBroadphaseProxy* proxy) {
    return *static_cast<btCollisionObject*>(proxy->m_clientObject);
}

/// The heap has pools of its own, and those of Bullet would take megabytes of each checkpoint.
btDefaultCollisionConstructionInfo without_pools() {
    btDefaultCollisionConstructionInfo info;
    info.m_defaultMaxPersistentManifoldPoolSize = 1;
    info.m_defaultMaxCollisionAlgorithmPoolSize = 1;
    return info;
}

/// Its first two points, and what comes after the last. As a call, g++ would drop this for having no effect.
[[gnu::always_inline]] inline void prefetch(const btPersistentManifold* manifold) {
    constexpr std::size_t line = 64;
    const auto* bytes = reinterpret_cast<const std::byte*>(manifold);
    for (std::size_t offset = 0; offset < 2 * sizeof(btManifoldPoint); offset += line) {
        __builtin_prefetch(bytes + offset);
    }
    __builtin_prefetch(bytes + sizeof *manifold - line);
    __builtin_prefetch(bytes + sizeof *manifold - 1);
}

} // namespace

class Dispatcher : public btCollisionDispatcher {
public:
    explicit Dispatcher(btCollisionConfiguration* configuration) : btCollisionDispatcher(configuration) {
        for (const int rod : {SPHERE_SHAPE_PROXYTYPE, CAPSULE_SHAPE_PROXYTYPE}) {
            registerCollisionCreateFunc(rod, BOX_SHAPE_PROXYTYPE, &rod_and_box_);
            registerCollisionCreateFunc(BOX_SHAPE_PROXYTYPE, rod, &rod_and_box_);
        }
    }

    /// Many of the broad phase's pairs are near only by its margins, and those need no closer look.
    void dispatchAllCollisionPairs(btOverlappingPairCache* cache, const btDispatcherInfo& info,
                                   btDispatcher* /*itself*/) override {
        btBroadphasePairArray& pairs = cache->getOverlappingPairArray();
        for (int index = 0; index < pairs.size(); ++index) {
            look_ahead(pairs, index);
            btBroadphasePair& pair = pairs[index];
            const btBroadphaseProxy* a = pair.m_pProxy0;
            const btBroadphaseProxy* b = pair.m_pProxy1;
            if (TestAabbAgainstAabb2(a->m_aabbMin, a->m_aabbMax, b->m_aabbMin, b->m_aabbMax) && !have_truce(a, b)) {
                defaultNearCallback(pair, *this, info);
            } else if (pair.m_algorithm != nullptr) {
                cache->cleanOverlappingPair(pair, this);
            }
        }
    }

    /// Good during a step.
    std::span<const Truce> truces;

private:
    /// A pile's contacts do not fit in the cache, and waiting for them would take a tenth of a step.
    void look_ahead(const btBroadphasePairArray& pairs, int index) {
        constexpr int lead = 4;
        if (index + 2 * lead >= pairs.size()) {
            return;
        }
        __builtin_prefetch(pairs[index + 2 * lead].m_algorithm);
        if (btCollisionAlgorithm* finder = pairs[index + lead].m_algorithm) {
            upcoming_.resizeNoInitialize(0);
            finder->getAllContactManifolds(upcoming_);
            if (upcoming_.size() > 0) {
                prefetch(upcoming_[0]);
            }
        }
    }

    bool have_truce(const btBroadphaseProxy* a, const btBroadphaseProxy* b) const {
        const auto handle = [](const btBroadphaseProxy* proxy) {
            return Entity{static_cast<std::uint32_t>(object_of(proxy).getUserIndex())};
        };
        return !truces.empty() && std::ranges::binary_search(truces, truce_of(handle(a), handle(b)));
    }

    RodAndBox rod_and_box_;
    btManifoldArray upcoming_;
};

class Solver : public btSequentialImpulseConstraintSolver {
    void convertContacts(btPersistentManifold** manifolds, int count, const btContactSolverInfo& info) override {
        for (int index = 0; index < count; ++index) {
            prefetch(manifolds[std::min(index + 3, count - 1)]);
            convertContact(manifolds[index], info);
        }
    }

    /// Bullet leaves a row's softness out of its mass, with which a soft spring would swing ever wider.
    void convertJoints(btTypedConstraint** joints, int count, const btContactSolverInfo& info) override {
        btSequentialImpulseConstraintSolver::convertJoints(joints, count, info);
        for (int index = 0; index < m_tmpSolverNonContactConstraintPool.size(); ++index) {
            btSolverConstraint& row = m_tmpSolverNonContactConstraintPool[index];
            const float share = 1 / (1 + row.m_cfm);
            row.m_jacDiagABInv *= share;
            row.m_rhs *= share;
            row.m_cfm *= share;
        }
    }
};

/// Obstacles are told their velocities, and bodies are kept from tunnelling after the step.
class Simulation : public btDiscreteDynamicsWorld {
public:
    using btDiscreteDynamicsWorld::btDiscreteDynamicsWorld;

private:
    void saveKinematicState(btScalar /*seconds*/) override {}
    void createPredictiveContacts(btScalar /*seconds*/) override {}
};

namespace {

struct Waker : btBroadphaseAabbCallback {
    bool process(const btBroadphaseProxy* proxy) override {
        object_of(proxy).activate();
        return true;
    }
};

/// Marks a body that is about to be destroyed.
constexpr int doomed = 2;

struct DoomedPairs : btOverlapCallback {
    bool processOverlap(btBroadphasePair& pair) override {
        return object_of(pair.m_pProxy0).getUserIndex2() == doomed ||
               object_of(pair.m_pProxy1).getUserIndex2() == doomed;
    }
};

} // namespace

Vec3 turn_between(const Affine3& from, const Affine3& to) {
    const Vec3 sine =
        (cross(from.x_axis, to.x_axis) + cross(from.y_axis, to.y_axis) + cross(from.z_axis, to.z_axis)) / 2;
    const double cosine =
        (dot(from.x_axis, to.x_axis) + dot(from.y_axis, to.y_axis) + dot(from.z_axis, to.z_axis) - 1) / 2;
    return sine == Vec3() ? sine : unit(sine) * trig::atan2(length(sine), cosine);
}

struct Space::Works {
    btDefaultCollisionConfiguration configuration{without_pools()};
    Dispatcher dispatcher{&configuration};
    btDbvtBroadphase broad_phase;
    Solver solver;
    Simulation simulation{&dispatcher, &broad_phase, &solver, &configuration};
    btRigidBody fixed{0, nullptr, nullptr};
};

Space::Space() : works_(new(btAlignedAlloc(sizeof(Works), alignof(Works))) Works) {
    consult_skins();
    // A box that lands on the ground gets all its corners at once.
    works_->configuration.setPlaneConvexMultipointIterations(4, 3);
    works_->simulation.setForceUpdateAllAabbs(false);
    works_->simulation.getSolverInfo().m_restitutionVelocityThreshold = 1;
}

btRigidBody* Space::make_body(Entity object) {
    auto* body = new btRigidBody(0, nullptr, nullptr);
    body->setUserIndex(static_cast<int>(object.index));
    body->setFlags(BT_DISABLE_WORLD_GRAVITY);
    body->setCollisionFlags(body->getCollisionFlags() | btCollisionObject::CF_CUSTOM_MATERIAL_CALLBACK);
    body->setSleepingThresholds(0.05F, 0.1F);
    return body;
}

void Space::enter(btRigidBody& body, btCollisionShape* shape, std::span<const Piece> pieces, Role role) const {
    if (btCollisionShape* old = body.getCollisionShape()) {
        wake_around(body);
        works_->simulation.removeRigidBody(&body);
        destroy_shape(old);
    }
    unsigned layers = 0;
    unsigned mask = 0;
    for (const Piece& piece : pieces) {
        layers |= piece.skin.layer;
        mask |= piece.skin.mask;
    }
    // Obstacles have their layers in the upper half, where only bodies look.
    constexpr unsigned upper = 16;
    const bool is_obstacle = role == Role::obstacle;
    body.setCollisionShape(shape);
    works_->simulation.addRigidBody(&body, static_cast<int>(is_obstacle ? layers << upper : layers),
                                    static_cast<int>(is_obstacle ? mask : mask | mask << upper));
    wake_around(body);
}

void Space::destroy(std::span<btRigidBody* const> bodies) const {
    if (bodies.empty()) {
        return;
    }
    for (btRigidBody* body : bodies) {
        wake_around(*body);
        body->setUserIndex2(doomed);
    }
    // Bullet would go through all the pairs twice for each body, so they go at once and it is shown none.
    DoomedPairs doomed_pairs;
    btOverlappingPairCache*& pairs = works_->broad_phase.m_paircache;
    pairs->processAllOverlappingPairs(&doomed_pairs, &works_->dispatcher);
    btNullPairCache none;
    btOverlappingPairCache* const real = std::exchange(pairs, &none);
    for (btRigidBody* body : bodies) {
        works_->simulation.removeRigidBody(body);
        destroy_shape(body->getCollisionShape());
        delete body;
    }
    pairs = real;
}

void Space::put(btRigidBody& body, const btTransform& place) const {
    const bool is_in = body.getBroadphaseHandle() != nullptr;
    if (is_in) {
        wake_around(body);
    }
    body.setCenterOfMassTransform(place);
    if (is_in) {
        works_->simulation.updateSingleAabb(&body);
        wake_around(body);
    }
}

void Space::wake_around(const btRigidBody& body) const {
    const btVector3 margin(0.05F, 0.05F, 0.05F);
    const btBroadphaseProxy& proxy = *body.getBroadphaseHandle();
    Waker waker;
    works_->broad_phase.aabbTest(proxy.m_aabbMin - margin, proxy.m_aabbMax + margin, waker);
}

btRigidBody& Space::fixed() const {
    return works_->fixed;
}

void Space::add(btTypedConstraint& joint) const {
    works_->simulation.addConstraint(&joint);
}

void Space::remove(btTypedConstraint& joint) const {
    works_->simulation.removeConstraint(&joint);
}

std::size_t Space::pair_count() const {
    return static_cast<std::size_t>(works_->broad_phase.m_paircache->getNumOverlappingPairs());
}

void Space::step(std::span<const Truce> truces) const {
    works_->dispatcher.truces = truces;
    works_->simulation.stepSimulation(static_cast<float>(tick_seconds), 0);
    works_->dispatcher.truces = {};
}

void Space::report(std::vector<std::pair<Entity, Entity>>& presses) const {
    btCollisionObjectArray& objects = works_->simulation.getCollisionObjectArray();
    for (int index = 0; index < objects.size(); ++index) {
        objects[index]->setUserIndex2(0);
    }
    const int count = works_->dispatcher.getNumManifolds();
    for (int index = 0; index < count; ++index) {
        prefetch(works_->dispatcher.getManifoldByIndexInternal(std::min(index + 8, count - 1)));
        const btPersistentManifold& manifold = *works_->dispatcher.getManifoldByIndexInternal(index);
        for (int at = 0; at < manifold.getNumContacts(); ++at) {
            const btManifoldPoint& point = manifold.getContactPoint(at);
            if (point.getDistance() > 0.02F && point.getAppliedImpulse() == 0) {
                continue;
            }
            if (const auto parts = parts_at(point); presses.empty() || presses.back() != parts) {
                presses.push_back(parts);
            }
            if (const float up = point.m_normalWorldOnB.y(); std::abs(up) > 0.5F) {
                objects[(up > 0 ? manifold.getBody0() : manifold.getBody1())->getWorldArrayIndex()]->setUserIndex2(1);
            }
        }
    }
}

} // namespace pinwheel::physics
