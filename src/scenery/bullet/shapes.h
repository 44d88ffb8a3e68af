// Bullet's shapes for our parts. They lie in the heap that is in use.
#pragma once

#include "scenery/solids/part.h"

// NOLINTBEGIN(readability-identifier-naming): Bullet has named them.
class btCollisionShape;
class btManifoldPoint;
// NOLINTEND(readability-identifier-naming)

namespace pinwheel::physics {

/// A part, placed in the space of one of Bullet's bodies. Shapes are good for as long as their pieces' moulds are.
struct Piece {
    Skin skin;
    Mould mould;
    Affine3 place;

    bool is_like(const Piece& other) const;
};

/// All are convex, so a model is its hull. With no pieces, it is one that meets nothing.
btCollisionShape* moving_shape(std::span<const Piece> pieces, Vec3 center_of_mass);
btCollisionShape* fixed_shape(const Piece& piece);
void destroy_shape(btCollisionShape* shape);

/// Has Bullet ask the skins of two shapes whether and how they meet.
void consult_skins();
/// Whose contact it is.
std::pair<Entity, Entity> parts_at(const btManifoldPoint& point);

} // namespace pinwheel::physics
