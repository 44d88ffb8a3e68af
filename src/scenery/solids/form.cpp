#include "scenery/solids/form.h"

namespace pinwheel::physics {
namespace {

constexpr std::array<Vec3, 6> ramp_corners = {
    {{-1, -1, 1}, {1, -1, 1}, {-1, -1, -1}, {1, -1, -1}, {-1, 1, -1}, {1, 1, -1}}};

/// What is flat still has two sides, and an inverse.
Vec3 thickened(Vec3 size) {
    constexpr double least = 1e-4;
    return {std::max(size.x, least), std::max(size.y, least), std::max(size.z, least)};
}

Affine3 stretched(const Affine3& place, Vec3 by) {
    return {place.x_axis * by.x, place.y_axis * by.y, place.z_axis * by.z, place.origin};
}

/// One that is round is a rod with a rounding, which takes far fewer steps to measure.
Convex capsule(const Affine3& place, double stem) {
    const auto& [x, y, z, origin] = place;
    const double squared = dot(x, x);
    const double flaws = std::abs(dot(y, y) - squared) + std::abs(dot(z, z) - squared) + std::abs(dot(x, y)) +
                         std::abs(dot(y, z)) + std::abs(dot(z, x));
    return flaws < squared * 1e-7 ? Convex{Core::rod, place, stem, std::sqrt(squared)}
                                  : Convex{Core::capsule, place, stem};
}

/// `visit` is given each triangle as a shape, and `corridor` is in the shell's space.
template <typename Visit>
void each_triangle(const Form& form, const Corridor& corridor, Visit visit) {
    const Affine3& place = form.convex.place;
    form.shell->each(corridor, [&](const Triangle& corners) {
        const auto& [a, b, c] = corners;
        return visit(Convex{Core::triangle, {place.direction(b - a), place.direction(c - a), {}, place.point(a)}});
    });
}

Corridor around(const Convex& convex, double margin, const Form& form, Vec3 way = {}) {
    return Corridor::of(convex.bounds(), margin + 1e-5, way).placed(form.convex.place.inverse());
}

} // namespace

Box3 Mould::bounds() const {
    const Vec3 whole = thickened(size);
    return Box3::around(upwards * (shell && shell->is_terrain() ? whole.y / 2 : 0), whole);
}

Form Mould::drawn(const Affine3& place) const {
    const Vec3 half = thickened(size) / 2;
    switch (shape) {
    case MeshShape::cube: return {{Core::box, stretched(place, half)}};
    case MeshShape::cylinder: return {{Core::cylinder, stretched(place, half)}};
    case MeshShape::ramp: return {{.core = Core::points, .place = stretched(place, half), .points = ramp_corners}};
    case MeshShape::sphere: return {capsule(stretched(place, half), 0)};
    case MeshShape::capsule: {
        const double cap = std::min({half.x, half.y, half.z});
        return {capsule(stretched(place, {half.x, cap, half.z}), half.y / cap - 1)};
    }
    case MeshShape::model: break;
    }
    if (!shell) {
        return {{Core::ground, place}};
    }
    if (shell->is_terrain()) {
        return {{Core::box, stretched(place, half * 2)}, shell.get()};
    }
    return {{.core = Core::points, .place = place * fitted(shell->bounds(), half * 2), .points = shell->hull()},
            shell.get()};
}

Form Mould::solid(const Affine3& place) const {
    if (!shell || collides_as == ModelCollision::triangles) {
        return drawn(place);
    }
    return {collides_as == ModelCollision::hull ? drawn(place).convex
                                                : Convex{Core::box, stretched(place, thickened(size) / 2)}};
}

bool comes_first(const Impact& impact, const std::optional<Impact>& other, Vec3 direction) {
    constexpr double at_once = 1e-5;
    return !other || impact.distance < other->distance - at_once ||
           (impact.distance < other->distance + at_once && dot(impact.normal - other->normal, direction) < -1e-9);
}

std::optional<Impact> impact_of(const Convex& moving, Vec3 direction, double length, const Form& form, Start start) {
    if (form.shell == nullptr) {
        return impact_of(moving, direction, length, form.convex, start);
    }
    std::optional<Impact> first;
    Corridor corridor = around(moving, 0, form, direction * length);
    const Vec3 whole_way = corridor.way;
    double reach = length;
    each_triangle(form, corridor, [&](const Convex& triangle) {
        const std::optional<Impact> impact = impact_of(moving, direction, reach, triangle, start);
        if (impact && comes_first(*impact, first, direction)) {
            first = impact;
            // A little farther, for those that it touches at once.
            reach = std::min(first->distance + 2e-4, length);
            corridor.way = whole_way * (reach / length);
        }
        return true;
    });
    return first;
}

std::optional<Gap> nearest_gap(const Convex& convex, const Form& form, double reach) {
    std::optional<Gap> least;
    const auto measure = [&](const Convex& piece) {
        if (const Gap gap = way_out(convex, piece, {reach}); gap.distance < (least ? least->distance : reach)) {
            least = gap;
        }
        return true;
    };
    if (form.shell != nullptr) {
        each_triangle(form, around(convex, std::max(reach, 0.0), form), measure);
    } else {
        measure(form.convex);
    }
    return least;
}

bool are_near(const Form& a, const Form& b, double reach) {
    // How badly it would do as one convex shape.
    const auto rank = [](const Form& form) {
        return form.convex.core == Core::ground ? 3 : form.shell == nullptr ? 0 : form.shell->is_terrain() ? 2 : 1;
    };
    if (rank(a) > rank(b)) {
        return are_near(b, a, reach);
    }
    if (rank(a) >= 2) {
        return false;
    }
    bool is_near = false;
    const auto measure = [&](const Convex& piece) {
        const Gap gap = gap_between(a.convex, piece, {reach});
        is_near = gap.is_deep || gap.distance < reach;
        return !is_near;
    };
    if (b.shell != nullptr) {
        each_triangle(b, around(a.convex, std::max(reach, 0.0), b), measure);
    } else {
        measure(b.convex);
    }
    return is_near;
}

} // namespace pinwheel::physics
