#include "scenery/solids/walking.h"

#include "base/trig.h"
#include "scenery/solids/glide.h"
#include "sim/bodies/bodies.h"
#include "sim/hierarchy.h"
#include "sim/spatial/places.h"

namespace pinwheel::physics {
namespace {

/// A floor that is this near is stood on.
constexpr double standing = 0.02;
/// A floor that has gone farther since the last walk was put elsewhere, and so was a walker.
constexpr double longest_ride = 2;
/// In newtons.
constexpr double strength = 1500;

class Walk {
public:
    Walk(World& world, Atlas& atlas, Entity walker, const Build& build, const Stride& stride)
        : world_(world), atlas_(atlas), walker_(walker), glide_(world, atlas, walker, build, stride),
          step_height_(std::clamp(stride.step_height, 0.0, 1e3)) {
        if (!build.meshes.empty() && Skin::of(world, build.meshes.front()).solidity != Solidity::none) {
            part_ = build.meshes.front();
        }
    }

    Walked go(Footing& footing, Vec3 step) {
        ride(footing);
        const Vec3 level{step.x, 0, step.z};
        const double descent = std::max(step_height_, length(level) * glide_.steepest()) + standing;
        const double reach = length(level) + std::abs(step.y) + 2 * descent;
        glide_.look_around(reach);
        if (glide_.break_free()) {
            glide_.look_around(reach);
        }
        // One that only falls finds its floor anyway, and one that has not left its floor need not look.
        const bool stands =
            (step.y == 0 || (step.y < 0 && level != Vec3())) &&
            ((atlas_.find(world_, footing.floor) != nullptr && length(glide_.foot() - footing.foot) < 1e-9) ||
             floor_within(standing));
        if (step.y > 0) {
            rise(step.y);
        }
        if (level != Vec3()) {
            cross(level, stands);
        }
        if (step.y < 0) {
            fall(-step.y);
        }
        if (step.y <= 0 && !walked_.floor) {
            come_down(stands ? descent : 1e-4);
        }
        finish(footing);
        return walked_;
    }

private:
    Affine3 place_of(const Part& floor) const {
        // A walker's turns are only for show.
        return floor.walker ? Affine3{.origin = world_place(world_, floor.walker).origin} : floor.place;
    }

    void ride(const Footing& footing) {
        const Part* floor = atlas_.find(world_, footing.floor);
        if (floor == nullptr || is_within(world_, footing.floor, walker_)) {
            return;
        }
        const Affine3 place = place_of(*floor);
        const Affine3 parent = parent_place(world_, walker_);
        if (place == footing.floor_place && parent == footing.parent_place) {
            return;
        }
        // As far as its parent has not taken it along already.
        const Affine3 by_floor = place * footing.floor_place.inverse();
        const Affine3 by_parent = parent * footing.parent_place.inverse();
        const Vec3 expected = by_parent.point(footing.foot);
        const Vec3 way = by_floor.point(footing.foot) - expected;
        if (!(length(way) < longest_ride && length(glide_.foot() - expected) < longest_ride / 2)) {
            return;
        }
        glide_.look_around(length(way) * (2 + glide_.steepest()) + standing);
        glide_.advance(upwards * std::max(way.y, 0.0));
        glide_.slide({way.x, 0, way.z});
        glide_.advance(upwards * std::min(way.y, 0.0));
        const auto heading = [](const Affine3& turn) { return trig::atan2(turn.z_axis.x, turn.z_axis.z); };
        turn_ = (heading(by_floor) - heading(by_parent)) * 180 / trig::pi;
    }

    std::optional<Bump> floor_within(double depth) const {
        const std::optional<Bump> bump = glide_.sweep(upwards * -depth);
        return bump && glide_.is_floor(bump->impact.normal) ? bump : std::nullopt;
    }

    /// Whatever stops it counts as touched, even if that has gone by the time that contacts are found.
    void press(const Bump& bump) const {
        if (part_) {
            world_.presses.emplace_back(part_, bump.blocker->part);
        }
    }

    void stand_on(const Bump& bump) {
        walked_.floor = bump.blocker->part;
        walked_.slides = false;
        press(bump);
    }

    void rise(double height) {
        Vec3 left = upwards * height;
        for (int round = 0; round < 3; ++round) {
            const std::optional<Bump> bump = glide_.advance(left);
            if (!bump) {
                return;
            }
            press(*bump);
            const Vec3 normal = bump->impact.normal;
            if (normal.y < -0.5) {
                walked_.hit_ceiling = true;
                return;
            }
            left = left - unit(left) * bump->impact.distance;
            left = left - normal * dot(left, normal);
        }
    }

    void cross(Vec3 way, bool stands) {
        const Vec3 from = glide_.moved;
        std::optional<Bump> wall = glide_.slide(way);
        if (wall && stands && !wall->blocker->is_walker) {
            // Of a dynamic body it climbs only what is too flat to be pushed.
            const double highest = wall->blocker->body ? std::min(step_height_, 0.15) : step_height_;
            const Vec3 below = std::exchange(glide_.moved, from);
            glide_.advance(upwards * highest);
            const double climbed = glide_.moved.y - from.y;
            const std::optional<Bump> upper_wall = glide_.slide(way);
            const std::optional<Bump> landing = glide_.advance(upwards * -(climbed + standing));
            if (landing && glide_.is_floor(landing->impact.normal) && !landing->blocker->is_walker &&
                dot(glide_.moved - below, way) > 1e-4 * dot(way, way)) {
                press(*wall);
                wall = upper_wall;
            } else {
                glide_.moved = below;
            }
        }
        if (wall) {
            walked_.hit_wall = true;
            press(*wall);
            shove(way / tick_seconds);
        }
    }

    /// Brings the dynamic bodies that it leans on up to its speed, as far as its strength goes.
    void shove(Vec3 speed) const {
        const Convex own = glide_.shape();
        for (const Blocker& blocker : glide_.blockers()) {
            const std::optional<Gap> gap = blocker.body ? nearest_gap(own, blocker.form, standing) : std::nullopt;
            if (!gap || std::abs(gap->normal.y) > 0.9) {
                continue;
            }
            const Entity owner = owner_of(world_, blocker.body);
            const auto& velocity = world_.get<Velocity>(owner);
            const Vec3 ahead = unit({-gap->normal.x, 0, -gap->normal.z});
            const Vec3 has = parent_place(world_, owner).direction({velocity.x, velocity.y, velocity.z});
            // A little faster than the walker, who then need not wait for it.
            const double missing = 1.2 * dot(speed, ahead) - dot(has, ahead);
            if (missing > 0 && dot(speed, ahead) > 0) {
                const double impulse =
                    std::min(missing * world_.get<RigidBody>(blocker.body).mass, strength * tick_seconds);
                const double height =
                    std::clamp(blocker.bounds.center().y, glide_.foot().y, 2 * glide_.center().y - glide_.foot().y);
                apply_impulse_3d(world_, blocker.body, ahead * impulse, Vec3{gap->point.x, height, gap->point.z});
            }
        }
    }

    void fall(double depth) {
        Vec3 left = upwards * -depth;
        Vec3 last;
        for (int round = 0; round < 4; ++round) {
            const std::optional<Bump> bump = glide_.advance(left);
            if (!bump) {
                return;
            }
            const Vec3 normal = bump->impact.normal;
            if (glide_.is_floor(normal)) {
                stand_on(*bump);
                return;
            }
            press(*bump);
            walked_.slides = true;
            left = left - unit(left) * bump->impact.distance;
            left = left - normal * dot(left, normal);
            if (dot(left, last) < -1e-4 * length(left)) {
                // A groove between two steep sides is a floor, unless it is itself steep.
                const Vec3 groove = unit(pinwheel::cross(normal, last));
                if (glide_.is_floor(upwards * length(groove.xz())) || groove == Vec3()) {
                    stand_on(*bump);
                    return;
                }
                left = groove * dot(left, groove);
            }
            last = normal;
        }
    }

    /// Keeps it on a floor that goes down.
    void come_down(double depth) {
        if (const std::optional<Bump> bump = floor_within(depth)) {
            glide_.moved.y -= bump->impact.distance;
            stand_on(*bump);
        }
    }

    void finish(Footing& footing) const {
        // What rounding leaves of standing still is no move.
        const auto tidy = [](double number) { return std::abs(number) < 1e-9 ? 0 : number; };
        const Vec3 moved{tidy(glide_.moved.x), tidy(glide_.moved.y), tidy(glide_.moved.z)};
        const Affine3 parent = parent_place(world_, walker_);
        if (moved != Vec3() || tidy(turn_) != 0) {
            const Vec3 local = parent.inverse().direction(moved);
            auto& position = world_.get<Position>(walker_);
            position = {position.x + local.x, position.y + local.y, position.z + local.z};
            world_.get<Tilt>(walker_).rotation_y += tidy(turn_);
            world_.solids.note_change(walker_);
        }
        world_.get<Presence>(walker_).on_floor = static_cast<bool>(walked_.floor);
        const Part* floor = atlas_.find(world_, walked_.floor);
        footing = {world_.get<Links>(walker_).parent, walked_.floor, parent,
                   floor != nullptr ? place_of(*floor) : Affine3(), glide_.foot()};
    }

    World& world_;
    Atlas& atlas_;
    Entity walker_;
    /// The mesh that it touches others with.
    Entity part_;
    Glide glide_;
    double step_height_;
    double turn_ = 0;
    Walked walked_;
};

} // namespace

Walked walk(World& world, Atlas& atlas, Entity walker, Footing& footing, Vec3 step, const Stride& stride) {
    constexpr double longest = 1e4;
    const Build build = build_of(world, walker, atlas.walkers());
    if (!is_in_reach(build.upright) || !std::isfinite(stride.max_slope + stride.step_height)) {
        return {};
    }
    const double size = length(step);
    const Vec3 way = !std::isfinite(size) ? Vec3() : size > longest ? step * (longest / size) : step;
    return Walk(world, atlas, walker, build, stride).go(footing, way);
}

} // namespace pinwheel::physics
