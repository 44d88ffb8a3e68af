// The shape that a part has, wherever it is put, and what two such shapes make of each other.
#pragma once

#include "scenery/solids/convex.h"
#include "scenery/solids/shell.h"

namespace pinwheel::physics {

/// One convex shape, or many triangles.
struct Form {
    /// For triangles, it is around them, and its place is theirs.
    Convex convex;
    const Shell* shell = nullptr;
};

/// What a part is in its own space. Its forms are good for as long as it is.
struct Mould {
    /// `model` stands for a terrain too. With no shell it is the ground.
    MeshShape shape = MeshShape::cube;
    ModelCollision collides_as = ModelCollision::triangles;
    Vec3 size;
    std::shared_ptr<const Shell> shell{};

    bool operator==(const Mould& other) const {
        return shape == other.shape && collides_as == other.collides_as && size == other.size &&
               (shell == other.shell || (shell && other.shell && shell->hash() == other.shell->hash()));
    }
    bool is_ground() const { return shape == MeshShape::model && !shell; }
    Box3 bounds() const;

    Form drawn(const Affine3& place) const;
    /// The same, unless a model says otherwise.
    Form solid(const Affine3& place) const;
};

/// Where `moving` first touches the form. Of triangles that it touches at once, the one that faces it most counts.
std::optional<Impact> impact_of(const Convex& moving, Vec3 direction, double length, const Form& form, Start start);
bool comes_first(const Impact& impact, const std::optional<Impact>& other, Vec3 direction);

/// The least gap, or the shortest way out of the triangle that it is deepest in. Nothing if all is over `reach` away.
std::optional<Gap> nearest_gap(const Convex& convex, const Form& form, double reach);

/// Whether the gap between them is less than `reach`. Of two models' triangles, the first counts as its hull.
bool are_near(const Form& a, const Form& b, double reach);

} // namespace pinwheel::physics
