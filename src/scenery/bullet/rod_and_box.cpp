#include "scenery/bullet/rod_and_box.h"

#include <BulletCollision/BroadphaseCollision/btCollisionAlgorithm.h>
#include <BulletCollision/BroadphaseCollision/btDispatcher.h>
#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>
#include <BulletCollision/CollisionDispatch/btManifoldResult.h>
#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btCapsuleShape.h>
#include <BulletCollision/CollisionShapes/btSphereShape.h>

#include <new>

namespace pinwheel::physics {
namespace {

/// From the nearest point of a box around the origin.
btVector3 beyond(const btVector3& point, const btVector3& half) {
    btVector3 nearest = point;
    nearest.setMax(-half);
    nearest.setMin(half);
    return point - nearest;
}

/// The share of the way from one end to the other at which a line is nearest to the box.
float nearest_share(const btVector3& from, const btVector3& way, const btVector3& half) {
    const auto slope = [&](float share) { return beyond(from + way * share, half).dot(way); };
    if (slope(0) > 0 || slope(1) < 0) {
        return slope(0) > 0 ? 0.0F : 1.0F;
    }
    float share = 0.5F;
    float step = 0.25F;
    for (int round = 0; round < 10 && slope(share) != 0; ++round, step /= 2) {
        share += slope(share) < 0 ? step : -step;
    }
    return share;
}

class Finder : public btCollisionAlgorithm {
public:
    using btCollisionAlgorithm::btCollisionAlgorithm;
    Finder(const Finder&) = delete;
    Finder& operator=(const Finder&) = delete;
    ~Finder() override {
        if (manifold_ != nullptr) {
            m_dispatcher->releaseManifold(manifold_);
        }
    }

    void processCollision(const btCollisionObjectWrapper* first, const btCollisionObjectWrapper* second,
                          const btDispatcherInfo& /*info*/, btManifoldResult* result) override {
        const bool is_box_first = first->getCollisionShape()->getShapeType() == BOX_SHAPE_PROXYTYPE;
        const btCollisionObjectWrapper& box = is_box_first ? *first : *second;
        const btCollisionObjectWrapper& rod = is_box_first ? *second : *first;
        const btVector3 middle = box.getWorldTransform().invXform(rod.getWorldTransform().getOrigin());
        if (rod.getCollisionShape()->getShapeType() == SPHERE_SHAPE_PROXYTYPE) {
            add_ball(rod, box, middle, static_cast<const btSphereShape*>(rod.getCollisionShape())->getRadius(),
                     *result);
        } else {
            const auto& capsule = *static_cast<const btCapsuleShape*>(rod.getCollisionShape());
            const btVector3 stem = rod.getWorldTransform().getBasis().getColumn(1) * capsule.getHalfHeight() *
                                   box.getWorldTransform().getBasis();
            const float share = nearest_share(middle - stem, stem * 2, half_of(box));
            add_ball(rod, box, middle + stem * (2 * share - 1), capsule.getRadius(), *result);
            // One that lies on a side touches at both ends.
            if (share < 1) {
                add_ball(rod, box, middle + stem, capsule.getRadius(), *result);
            }
            if (share > 0) {
                add_ball(rod, box, middle - stem, capsule.getRadius(), *result);
            }
        }
        if (manifold_ != nullptr) {
            result->setPersistentManifold(manifold_);
            result->refreshContactPoints();
        }
    }

    btScalar calculateTimeOfImpact(btCollisionObject* /*first*/, btCollisionObject* /*second*/,
                                   const btDispatcherInfo& /*info*/, btManifoldResult* /*result*/) override {
        return 1;
    }

    void getAllContactManifolds(btManifoldArray& manifolds) override {
        if (manifold_ != nullptr) {
            manifolds.push_back(manifold_);
        }
    }

private:
    static btVector3 half_of(const btCollisionObjectWrapper& box) {
        return static_cast<const btBoxShape*>(box.getCollisionShape())->getHalfExtentsWithMargin();
    }

    /// `center` is in the box's space.
    void add_ball(const btCollisionObjectWrapper& rod, const btCollisionObjectWrapper& box, const btVector3& center,
                  float radius, btManifoldResult& result) {
        const btVector3 half = half_of(box);
        btVector3 normal = beyond(center, half);
        float distance = normal.length();
        if (distance > radius + gContactBreakingThreshold) {
            return;
        }
        if (distance > 1e-6F) {
            normal /= distance;
        } else {
            const btVector3 outside = center.absolute() - half;
            const int axis = outside.maxAxis();
            normal.setZero();
            normal[axis] = center[axis] < 0 ? -1.0F : 1.0F;
            distance = outside[axis];
        }
        // Only now, since the solver goes through every manifold, and most pairs never touch.
        if (manifold_ == nullptr) {
            manifold_ = m_dispatcher->getNewManifold(rod.getCollisionObject(), box.getCollisionObject());
        }
        result.setPersistentManifold(manifold_);
        result.addContactPoint(box.getWorldTransform().getBasis() * normal,
                               box.getWorldTransform() * (center - normal * distance), distance - radius);
    }

    btPersistentManifold* manifold_ = nullptr;
};

} // namespace

btCollisionAlgorithm* RodAndBox::CreateCollisionAlgorithm(btCollisionAlgorithmConstructionInfo& info,
                                                          const btCollisionObjectWrapper* /*first*/,
                                                          const btCollisionObjectWrapper* /*second*/) {
    return new (info.m_dispatcher1->allocateCollisionAlgorithm(sizeof(Finder))) Finder(info);
}

} // namespace pinwheel::physics
