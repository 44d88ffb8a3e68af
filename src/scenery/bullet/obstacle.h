// A solid part that no dynamic body carries, while one is near it.
#pragma once

#include "scenery/bullet/space.h"

namespace pinwheel::physics {

class Obstacle {
public:
    explicit Obstacle(Entity part) : body_(Space::make_body(part)) {}

    /// Before each step.
    void take_from(const World& world, const Part& part, const Skin& skin, const Space& space);
    btRigidBody& body() const { return *body_; }

    /// The last tick in which it was near one.
    std::int64_t seen = -1;

private:
    void take_walker(const Part& part, const Skin& skin, const Space& space);
    void follow(const World& world, const Affine3& frame, const Space& space);

    btRigidBody* body_;
    /// Nothing until it is in the space.
    std::optional<Piece> piece_;
    /// Where the part was last seen, with and without its stretch.
    Affine3 place_;
    Affine3 frame_;
    bool is_under_way_ = false;
    bool is_walker_ = false;
};

} // namespace pinwheel::physics
