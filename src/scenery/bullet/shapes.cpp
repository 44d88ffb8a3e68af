#include "scenery/bullet/shapes.h"

#include "scenery/bullet/floats.h"

#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>
#include <BulletCollision/CollisionDispatch/btCompoundCompoundCollisionAlgorithm.h>
#include <BulletCollision/CollisionDispatch/btManifoldResult.h>
#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btCapsuleShape.h>
#include <BulletCollision/CollisionShapes/btCompoundShape.h>
#include <BulletCollision/CollisionShapes/btCylinderShape.h>
#include <BulletCollision/CollisionShapes/btSphereShape.h>
#include <BulletCollision/CollisionShapes/btStaticPlaneShape.h>
#include <BulletCollision/CollisionShapes/btTriangleShape.h>

namespace pinwheel::physics {
namespace {

/// Any of our convex shapes.
class AnyConvex : public btConvexInternalShape {
public:
    explicit AnyConvex(const Convex& convex) : convex_(convex) {
        m_shapeType = CUSTOM_CONVEX_SHAPE_TYPE;
        // Bullet adds a margin, so the core gives way by as much.
        const Box3 box = convex.bounds();
        const Vec3 half = box.size() / 2;
        const double margin = std::min(0.01, std::min({half.x, half.y, half.z}) / 4);
        const auto less = [&](double side) { return side > 0 ? 1 - margin / side : 1; };
        convex_.place = Affine3::of(box.center(), {}, {less(half.x), less(half.y), less(half.z)}) *
                        Affine3{.origin = -box.center()} * convex.place;
        m_collisionMargin = static_cast<float>(margin + convex.rounding);
    }

    btVector3 localGetSupportingVertexWithoutMargin(const btVector3& direction) const override {
        return to_bullet(convex_.support(from_bullet(direction)));
    }
    void batchedUnitVectorGetSupportingVertexWithoutMargin(const btVector3* directions, btVector3* found,
                                                           int count) const override {
        for (int index = 0; index < count; ++index) {
            found[index] = localGetSupportingVertexWithoutMargin(directions[index]);
        }
    }
    void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override { inertia.setZero(); }
    const char* getName() const override { return "convex"; }

private:
    Convex convex_;
};

/// Hands Bullet the triangles that it asks for, so that none are in the heap that checkpoints copy.
class Triangles : public btConcaveShape {
public:
    explicit Triangles(const Form& form)
        : shell_(form.shell), place_(form.convex.place), into_(place_.inverse()),
          bounds_(place_.bounds(shell_->bounds())) {
        // The type that is called custom is also that of its distance fields, which it would take this for.
        m_shapeType = FAST_CONCAVE_MESH_PROXYTYPE;
    }

    void processAllTriangles(btTriangleCallback* callback, const btVector3& low, const btVector3& high) const override {
        int count = 0;
        shell_->each(Corridor::of({from_bullet(low), from_bullet(high)}, 0.02).placed(into_),
                     [&](const Triangle& triangle) {
                         std::array<btVector3, 3> corners;
                         std::ranges::transform(triangle, corners.begin(),
                                                [&](Vec3 corner) { return to_bullet(place_.point(corner)); });
                         if ((corners[1] - corners[0]).cross(corners[2] - corners[0]).length2() > 1e-20F) {
                             callback->processTriangle(corners.data(), 0, count++);
                         }
                         return true;
                     });
    }
    void getAabb(const btTransform& transform, btVector3& low, btVector3& high) const override {
        btTransformAabb(to_bullet(bounds_.min), to_bullet(bounds_.max), 0, transform, low, high);
    }
    void setLocalScaling(const btVector3& /*scale*/) override {}
    const btVector3& getLocalScaling() const override { return scale_; }
    void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override { inertia.setZero(); }
    const char* getName() const override { return "triangles"; }

    bool is_terrain() const { return shell_->is_terrain(); }

private:
    const Shell* shell_;
    Affine3 place_;
    Affine3 into_;
    Box3 bounds_;
    btVector3 scale_{1, 1, 1};
};

btCollisionShape* with_skin(btCollisionShape* shape, const Skin& skin) {
    shape->setUserPointer(new (btAlignedAlloc(sizeof(Skin), alignof(Skin))) Skin(skin));
    return shape;
}

const Skin* skin_of(const btCollisionShape* shape) {
    return static_cast<const Skin*>(shape->getUserPointer());
}

/// One of Bullet's own, which are faster and steadier, to be put at the shape's place without its stretch. Or null.
btCollisionShape* plain_shape(const Convex& convex) {
    const auto& [x, y, z, origin] = convex.place;
    const Vec3 half{length(x), length(y), length(z)};
    const auto is_square = [](Vec3 a, Vec3 b) { return std::abs(dot(unit(a), unit(b))) < 1e-5; };
    if (!is_square(x, y) || !is_square(y, z) || !is_square(z, x)) {
        return nullptr;
    }
    const auto radius = static_cast<float>(convex.rounding);
    if (convex.core == Core::rod && convex.stem > 1e-6) {
        return new btCapsuleShape(radius, static_cast<float>(2 * convex.stem * half.y));
    }
    if (convex.core == Core::rod) {
        return new btSphereShape(radius);
    }
    if (convex.core == Core::cylinder && std::abs(half.x - half.z) < 1e-5 * half.x) {
        return new btCylinderShape(to_bullet(half));
    }
    return convex.core == Core::box ? new btBoxShape(to_bullet(half)) : nullptr;
}

std::pair<btCollisionShape*, Affine3> placed_shape(const Convex& convex, const Skin& skin) {
    btCollisionShape* plain = plain_shape(convex);
    return {with_skin(plain != nullptr ? plain : new AnyConvex(convex), skin),
            plain != nullptr ? convex.place.rigid() : Affine3()};
}

btCollisionShape* compound_of(std::span<const std::pair<btCollisionShape*, Affine3>> shapes) {
    if (shapes.size() == 1 && is_alike(shapes.front().second, {})) {
        return shapes.front().first;
    }
    auto* compound = new btCompoundShape(shapes.size() > 8);
    for (const auto& [shape, place] : shapes) {
        compound->addChildShape(to_transform(place), shape);
    }
    return compound;
}

bool may_meet(const btCollisionShape* a, const btCollisionShape* b) {
    return skin_of(a) == nullptr || skin_of(b) == nullptr || skin_of(a)->meets(*skin_of(b));
}

/// What rolls over a seam would be kicked by the edge ahead while it is still short of that. `squareness` is the cosine
/// between the contact's normal and the face's.
void drop_if_short_of_edge(btManifoldPoint& point, float squareness) {
    if (point.getDistance() > 0 && squareness < 0.9999F) {
        // Before it solves anything, Bullet drops the points whose two ends have come apart.
        point.m_localPointA += btVector3(310, 830, 470);
    }
}

/// A body that slides over triangles would trip on the edges between them, so it is pushed away from their faces.
void smooth_seam(btManifoldPoint& point, const btCollisionObjectWrapper& side, bool is_second) {
    const btVector3* corners = static_cast<const btTriangleShape*>(side.getCollisionShape())->m_vertices1;
    const btVector3 away = is_second ? point.m_normalWorldOnB : -point.m_normalWorldOnB;
    btVector3 face =
        side.getWorldTransform().getBasis() * (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalized();
    const bool is_terrain = static_cast<const Triangles*>(side.m_parent->getCollisionShape())->is_terrain();
    face *= (is_terrain ? face.y() : face.dot(away)) < 0 ? -1.0F : 1.0F;
    drop_if_short_of_edge(point, face.dot(away));
    if (is_terrain || face.dot(away) > 0.7F) {
        point.m_normalWorldOnB = is_second ? face : -face;
    }
}

void smooth_box_seam(btManifoldPoint& point, const btCollisionObjectWrapper& box) {
    const btVector3 local = (point.m_normalWorldOnB * box.getWorldTransform().getBasis()).absolute();
    drop_if_short_of_edge(point, local[local.maxAxis()]);
}

bool on_contact(btManifoldPoint& point, const btCollisionObjectWrapper* first, int /*part*/, int /*index*/,
                const btCollisionObjectWrapper* second, int /*other_part*/, int /*other_index*/) {
    const auto skin_on = [&](const btCollisionObjectWrapper& side, bool is_second) -> const Skin& {
        const int type = side.getCollisionShape()->getShapeType();
        if (type == BOX_SHAPE_PROXYTYPE && side.getCollisionObject()->isStaticObject()) {
            smooth_box_seam(point, side);
        }
        if (type != TRIANGLE_SHAPE_PROXYTYPE) {
            return *skin_of(side.getCollisionShape());
        }
        smooth_seam(point, side, is_second);
        return *skin_of(side.m_parent->getCollisionShape());
    };
    const Skin& a = skin_on(*first, false);
    const Skin& b = skin_on(*second, true);
    point.m_combinedFriction = static_cast<float>(std::sqrt(a.friction * b.friction));
    point.m_combinedRestitution = static_cast<float>(std::max(a.bounce, b.bounce));
    // Bullet has no more use for these four.
    point.m_partId0 = static_cast<int>(a.part.index);
    point.m_index0 = static_cast<int>(a.part.generation);
    point.m_partId1 = static_cast<int>(b.part.index);
    point.m_index1 = static_cast<int>(b.part.generation);
    return true;
}

} // namespace

bool Piece::is_like(const Piece& other) const {
    return skin == other.skin && mould == other.mould && is_alike(place, other.place);
}

btCollisionShape* moving_shape(std::span<const Piece> pieces, Vec3 center_of_mass) {
    std::vector<std::pair<btCollisionShape*, Affine3>> shapes;
    for (const Piece& piece : pieces) {
        shapes.push_back(
            placed_shape(piece.mould.solid(Affine3{.origin = -center_of_mass} * piece.place).convex, piece.skin));
    }
    return shapes.empty() ? with_skin(new btSphereShape(0.5F), {}) : compound_of(shapes);
}

btCollisionShape* fixed_shape(const Piece& piece) {
    const Form form = piece.mould.solid(piece.place);
    if (form.shell != nullptr) {
        return with_skin(new Triangles(form), piece.skin);
    }
    if (piece.mould.is_ground()) {
        return with_skin(new btStaticPlaneShape(to_bullet(upwards), 0), piece.skin);
    }
    const std::pair placed = placed_shape(form.convex, piece.skin);
    if (placed.first->getShapeType() == BOX_SHAPE_PROXYTYPE) {
        // The margin rounds its edges, which would make a groove of each seam.
        placed.first->setMargin(0);
    }
    return compound_of({&placed, 1});
}

void destroy_shape(btCollisionShape* shape) {
    if (shape->isCompound()) {
        auto* compound = static_cast<btCompoundShape*>(shape);
        for (int index = 0; index < compound->getNumChildShapes(); ++index) {
            destroy_shape(compound->getChildShape(index));
        }
    }
    btAlignedFree(shape->getUserPointer());
    delete shape;
}

void consult_skins() {
    [[maybe_unused]] static const bool is_done = [] {
        gContactAddedCallback = on_contact;
        gCompoundChildShapePairCallback = gCompoundCompoundChildShapePairCallback = may_meet;
        return true;
    }();
}

std::pair<Entity, Entity> parts_at(const btManifoldPoint& point) {
    const auto part = [](int index, int generation) {
        return Entity{static_cast<std::uint32_t>(index), static_cast<std::uint32_t>(generation)};
    };
    return {part(point.m_partId0, point.m_index0), part(point.m_partId1, point.m_index1)};
}

} // namespace pinwheel::physics
