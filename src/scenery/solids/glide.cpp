#include "scenery/solids/glide.h"

#include "base/trig.h"
#include "sim/bodies/bodies.h"
#include "sim/hierarchy.h"

namespace pinwheel::physics {
namespace {

/// An overlap that is no deeper counts as none.
constexpr double slack = 2e-6;

Entity dynamic_body_of(const World& world, Entity part) {
    while (part && !world.get<Presence>(part).is_simulated) {
        part = world.get<Links>(part).parent;
    }
    const Entity body = part ? rigid_body_of(world, part) : Entity();
    return body && world.get<RigidBody>(body).motion == BodyMotion::dynamic ? body : Entity();
}

} // namespace

Glide::Glide(const World& world, Atlas& atlas, Entity walker, const Build& build, const Stride& stride)
    : world_(world), atlas_(atlas), walker_(walker),
      skin_(build.meshes.empty() ? Skin() : Skin::of(world, build.meshes.front())), start_(build.upright),
      least_up_(trig::direction(std::clamp(stride.max_slope, 0.0, 85.0)).x - 1e-6) {}

Convex Glide::shape() const {
    return Convex::upright(Core::cylinder, {start_.min + moved, start_.max + moved});
}

void Glide::look_around(double reach) {
    blockers_.clear();
    const Corridor corridor = Corridor::of({start_.min + moved, start_.max + moved}, reach);
    for (const Part* part : atlas_.gather(world_, corridor, Among::all)) {
        if (part->is_covered() || is_within(world_, part->object, walker_)) {
            continue;
        }
        if (const Skin skin = Skin::of(world_, part->object); skin.solidity == Solidity::solid && skin.meets(skin_)) {
            const Entity body = dynamic_body_of(world_, part->object);
            const Form form = part->form(skin);
            blockers_.push_back(
                {part->object, body ? Form{form.convex} : form, part->bounds, static_cast<bool>(part->walker), body});
        }
    }
}

std::optional<Bump> Glide::sweep(Vec3 way) const {
    const double whole = length(way);
    if (whole < 1e-12) {
        return std::nullopt;
    }
    const Convex own = shape();
    const Corridor corridor = Corridor::of({start_.min + moved, start_.max + moved}, 1e-5, way);
    std::optional<Impact> first;
    const Blocker* hit = nullptr;
    for (const Blocker& blocker : blockers_) {
        const std::optional<Impact> impact = corridor.meets(blocker.bounds)
                                                 ? impact_of(own, way / whole, whole, blocker.form, Start::is_held)
                                                 : std::nullopt;
        if (impact && comes_first(*impact, first, way / whole)) {
            first = impact;
            hit = &blocker;
        }
    }
    return first ? std::optional(Bump{*first, hit}) : std::nullopt;
}

std::optional<Bump> Glide::advance(Vec3 way) {
    const std::optional<Bump> bump = sweep(way);
    moved = moved + (bump ? unit(way) * bump->impact.distance : way);
    return bump;
}

std::optional<Bump> Glide::slide(Vec3 way) {
    std::optional<Bump> wall;
    Vec3 last_wall;
    Vec3 left = way;
    double rise = 0;
    for (int round = 0; round < 8; ++round) {
        const Vec3 tried = left + upwards * rise;
        const std::optional<Bump> bump = advance(tried);
        if (!bump) {
            break;
        }
        left = left * (1 - bump->impact.distance / length(tried));
        const Vec3 normal = bump->impact.normal;
        if (is_floor(normal)) {
            // Only the height follows the slope, so that it neither slows the walker nor turns it aside.
            rise = -dot(left, normal) / normal.y;
            continue;
        }
        wall = wall ? wall : bump;
        const Vec3 facing = unit({normal.x, 0, normal.z});
        if (dot(left, facing) >= 0) {
            break;
        }
        left = left - facing * dot(left, facing);
        rise = 0;
        // In a corner, each wall would hand it back to the other.
        if (dot(left, way) <= 1e-8 * dot(way, way) ||
            dot(left, std::exchange(last_wall, facing)) < -1e-4 * length(left)) {
            break;
        }
    }
    return wall;
}

/// How far up it would be if it were let down onto the blocker from so much higher; 0 if that is not above it.
double Glide::lift_onto(const Blocker& blocker, double height) const {
    Convex raised = shape();
    raised.place.origin.y += height;
    const std::optional<Impact> impact = impact_of(raised, -upwards, height, blocker.form, Start::is_held);
    return impact ? height - impact->distance : 0;
}

std::optional<Vec3> Glide::push_from(const Blocker& blocker) const {
    if (!Corridor::of({start_.min + moved, start_.max + moved}, -slack).meets(blocker.bounds)) {
        return std::nullopt;
    }
    if (blocker.form.shell != nullptr && blocker.form.shell->is_terrain()) {
        // A hill is solid all the way down, and the way out of it is up.
        const double height = blocker.bounds.max.y - foot().y + 0.01;
        const bool is_inside =
            impact_of(Convex::ball(center(), 0), upwards, height, blocker.form, Start::passes).has_value();
        const std::optional<Gap> gap = is_inside ? std::nullopt : nearest_gap(shape(), blocker.form, -slack);
        if (gap && !gap->is_deep && !is_floor(gap->normal)) {
            return gap->normal * -gap->distance;
        }
        const double lift = is_inside || gap ? lift_onto(blocker, height) : 0;
        return lift > 0 ? std::optional(upwards * lift) : std::nullopt;
    }
    const std::optional<Gap> gap = nearest_gap(shape(), blocker.form, -slack);
    if (!gap) {
        return std::nullopt;
    }
    const Box3& other = blocker.bounds;
    if (blocker.is_walker && gap->normal.y != 0 && -gap->distance > start_.size().y / 4) {
        // Two that begin in one place end up side by side, however flat they are.
        const Vec3 apart{center().x - other.center().x, 0, center().z - other.center().z};
        const double room = start_.size().x / 2 + blocker.form.convex.bounds().size().x / 2;
        return (apart == Vec3() ? Vec3{1, 0, 0} : unit(apart)) * (room - length(apart));
    }
    return is_floor(gap->normal) ? upwards * (-gap->distance / gap->normal.y) : gap->normal * -gap->distance;
}

bool Glide::break_free() {
    const Vec3 before = moved;
    for (int round = 0; round < 6; ++round) {
        Vec3 deepest;
        Entity pusher;
        for (const Blocker& blocker : blockers_) {
            if (const std::optional<Vec3> push = push_from(blocker); push && length(*push) > length(deepest)) {
                deepest = *push;
                pusher = blocker.part;
            }
        }
        if (!pusher) {
            break;
        }
        look_around(length(deepest) * (1 + steepest()) + 0.01);
        // The others still block it, so that nothing squeezes it through a wall.
        const auto own = std::ranges::find(blockers_, pusher, &Blocker::part);
        const Blocker left = *own;
        blockers_.erase(own);
        const Vec3 from = moved;
        advance(upwards * deepest.y);
        slide({deepest.x, 0, deepest.z});
        if (length(moved - from) < slack / 2) {
            // With no room on that side, the top is the way out if it is near.
            const double lift = lift_onto(left, start_.size().y);
            if (lift < start_.size().y * 0.75) {
                advance(upwards * lift);
            }
        }
        blockers_.push_back(left);
        if (length(moved - from) < slack / 2) {
            break;
        }
    }
    return moved != before;
}

} // namespace pinwheel::physics
