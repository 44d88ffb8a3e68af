// Usage: bare_bullet
// The pile of bench/projects/bodies-3d in Bullet alone, with its default parts and the system's allocator and maths.
// It shares Pinwheel's build of the library. Prints the mean of 300 ticks after the 30th, as JSON.

#include <BulletCollision/BroadphaseCollision/btDbvtBroadphase.h>
#include <BulletCollision/CollisionDispatch/btDefaultCollisionConfiguration.h>
#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btCapsuleShape.h>
#include <BulletCollision/CollisionShapes/btSphereShape.h>
#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>
#include <BulletDynamics/Dynamics/btDiscreteDynamicsWorld.h>
#include <BulletDynamics/Dynamics/btRigidBody.h>

#include <array>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <deque>

// NOLINTBEGIN(readability-identifier-naming): Bullet has named them.

void* btAlignedAllocInternal(size_t size, int /*alignment*/) {
    return std::calloc(1, size);
}
void btAlignedFreeInternal(void* ptr) {
    std::free(ptr);
}
float btHostSin(float radians) {
    return std::sin(radians);
}
float btHostCos(float radians) {
    return std::cos(radians);
}
float btHostArcTan(float y, float x) {
    return std::atan2(y, x);
}
float btHostArcCos(float cosine) {
    return std::acos(cosine);
}

// NOLINTEND(readability-identifier-naming)

int main() {
    btBoxShape floor({9, 0.5F, 9});
    btBoxShape wall_along_z({0.5F, 5, 9});
    btBoxShape wall_along_x({9, 5, 0.5F});
    btBoxShape box({0.5F, 0.5F, 0.5F});
    btSphereShape sphere(0.5F);
    btCapsuleShape capsule(0.3F, 0.6F);
    std::deque<btRigidBody> bodies;

    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher(&configuration);
    btDbvtBroadphase broad_phase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world(&dispatcher, &broad_phase, &solver, &configuration);
    world.setGravity({0, -9.8F, 0});

    const auto add = [&](btCollisionShape& shape, float mass, const btVector3& place) {
        btVector3 inertia;
        shape.calculateLocalInertia(mass, inertia);
        btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, &shape, inertia);
        info.m_startWorldTransform.setOrigin(place);
        // Bullet multiplies two frictions, where Pinwheel takes the root of that. Both sleep at the same speeds.
        info.m_friction = std::sqrt(0.5F);
        info.m_angularDamping = 0.1F;
        info.m_linearSleepingThreshold = 0.05F;
        info.m_angularSleepingThreshold = 0.1F;
        world.addRigidBody(&bodies.emplace_back(info));
    };
    add(floor, 0, {0, -0.5F, 0});
    for (const float side : {8.5F, -8.5F}) {
        add(wall_along_z, 0, {side, 5, 0});
        add(wall_along_x, 0, {0, 5, side});
    }
    const std::array<btCollisionShape*, 3> kinds = {&box, &sphere, &capsule};
    const auto whole = [](std::size_t number) { return static_cast<float>(number); };
    for (std::size_t index = 0; index < 1000; ++index) {
        const float aside = whole(index * 7 % 11) * 0.03F;
        add(*kinds[index % 3], 1,
            {(whole(index % 10) - 4.5F) * 1.4F + aside, 1 + whole(index / 100) * 1.4F,
             (whole(index / 10 % 10) - 4.5F) * 1.4F - aside});
    }

    constexpr int warm_up = 30;
    constexpr int timed = 300;
    auto start = std::chrono::steady_clock::now();
    for (int tick = 0; tick < warm_up + timed; ++tick) {
        start = tick == warm_up ? std::chrono::steady_clock::now() : start;
        world.stepSimulation(1.0F / 60, 0);
    }
    const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
    std::printf("{\"timing\": {\"tick_ms\": %f}}\n", taken.count() / timed);
}
