// Convex shapes, and how far apart two of them are. All of it is in doubles, and exact to about a micrometre.
#pragma once

#include "base/affine3.h"

#include <cstdint>
#include <limits>
#include <span>

namespace pinwheel::physics {

constexpr Vec3 upwards{0, 1, 0};

/// Each reaches from -1 to 1 along its axes, unless it says otherwise.
enum class Core : std::uint8_t {
    box,
    /// About y.
    cylinder,
    /// The line along y from `-stem` to `stem`.
    rod,
    /// A ball at each point of that line.
    capsule,
    /// The hull of `points`.
    points,
    /// The origin, and the ends of the x and y axes.
    triangle,
    /// All that is below the origin. It can only be the second of two shapes.
    ground,
};

/// A core that is placed, and then grown by `rounding` on all sides.
struct Convex {
    Core core = Core::rod;
    Affine3 place{};
    double stem = 0;
    double rounding = 0;
    std::span<const Vec3> points{};

    static Convex ball(Vec3 center, double radius) { return {.place = {.origin = center}, .rounding = radius}; }
    /// Fills the box, with edges that are rounded by a hair, so that shapes which touch it still miss its core.
    static Convex upright(Core core, const Box3& box);

    /// The core's farthest point in a direction.
    Vec3 support(Vec3 direction) const;
    Box3 bounds() const;
};

struct Gap {
    /// Below 0 they overlap.
    double distance = 0;
    /// Away from the second shape, and on it.
    Vec3 normal{};
    Vec3 point{};
    /// Even the cores overlap. The rest then says only that.
    bool is_deep = false;
};

/// What the one who measures cares about: whether the first shape comes within `gap` of the second on a straight way.
/// As soon as it is clear that it does not, any gap may be given that shows so.
struct Concern {
    double gap = std::numeric_limits<double>::infinity();
    Vec3 way{};
};

Gap gap_between(const Convex& a, const Convex& b, const Concern& concern = {});
/// For a deep overlap too, it has the shortest way out for `a`, which must not be flat.
Gap way_out(const Convex& a, const Convex& b, const Concern& concern = {});

/// What a sweep makes of a shape that it starts in.
enum class Start : std::uint8_t { passes, is_held };

struct Impact {
    double distance;
    Vec3 normal;
    Vec3 point;
};

/// Where `a` first touches `b` on a straight way. One that is held may graze it, and so glides over flush seams.
std::optional<Impact> impact_of(Convex a, Vec3 direction, double length, const Convex& b, Start start);

} // namespace pinwheel::physics
