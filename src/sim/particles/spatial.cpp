#include "sim/particles/spatial.h"

#include "base/trig.h"
#include "sim/spatial/physics_3d.h"

#include <algorithm>

namespace pinwheel {
namespace {

float clamped_single(double number) {
    return static_cast<float>(std::clamp(number, -1e30, 1e30));
}

Vec3 place_of(const Swarm::Columns& all, std::size_t row) {
    return {all.x[row], all.y[row], all.z[row]};
}

Vec3 velocity_of(const Swarm::Columns& all, std::size_t row) {
    return {all.velocity_x[row], all.velocity_y[row], all.velocity_z[row]};
}

void set_place(Swarm::Columns& all, std::size_t row, Vec3 place) {
    all.x[row] = clamped_single(place.x);
    all.y[row] = clamped_single(place.y);
    all.z[row] = clamped_single(place.z);
}

void set_velocity(Swarm::Columns& all, std::size_t row, Vec3 velocity) {
    all.velocity_x[row] = clamped_single(velocity.x);
    all.velocity_y[row] = clamped_single(velocity.y);
    all.velocity_z[row] = clamped_single(velocity.z);
}

/// Evenly over the cone that a flat fan becomes when it is turned about its middle.
Vec3 draw_heading(Random& random, double direction, double spread) {
    const Vec2 axis = trig::direction(direction);
    const double along = 1 - random.fraction() * (1 - trig::direction(spread / 2).x);
    const Vec2 aside = trig::direction(random.fraction() * 360) * std::sqrt(std::max(1 - along * along, 0.0));
    return {axis.x * along - axis.y * aside.x, axis.y * along + axis.x * aside.x, aside.y};
}

Vec3 with_depth(const Emitter& emitter, Vec2 flat, Random& random) {
    switch (emitter.shape) {
    case EmitterShape::rectangle:
    case EmitterShape::line: return {flat.x, flat.y, (random.fraction() - 0.5) * emitter.width};
    case EmitterShape::circle: return draw_heading(random, 0, 360) * length(flat);
    case EmitterShape::cone: return draw_heading(random, emitter.direction, emitter.spread) * length(flat);
    default: return {flat.x, flat.y, 0};
    }
}

} // namespace

Affine3 emitter_place(const Swarm& swarm) {
    return swarm.emitter.local ? Affine3()
                               : to_particle_space * swarm.place_3d.value_or(Affine3()) * from_particle_space;
}

void lift_newborn(Swarm& swarm, const Affine3& place, std::optional<Vec3> from) {
    const Emitter& emitter = swarm.emitter;
    Swarm::Columns& all = swarm.columns;
    const std::size_t first = all.z.size();
    all.z.resize(all.rows());
    all.velocity_z.resize(all.rows());
    const bool is_outward = emitter.outward || emitter.shape == EmitterShape::cone;
    const double zoom = std::sqrt(length(place.x_axis) * length(place.y_axis));
    for (std::size_t row = first; row < all.rows(); ++row) {
        const Vec3 local = with_depth(emitter, {all.x[row], all.y[row]}, swarm.random);
        const Vec3 heading =
            is_outward && local != Vec3() ? unit(local) : draw_heading(swarm.random, emitter.direction, emitter.spread);
        const Vec3 velocity = place.direction(heading) * std::copysign(length(velocity_of(all, row)), emitter.speed);
        Vec3 at = place.point(local);
        if (from) {
            const double late = static_cast<double>(row - first + 1) / static_cast<double>(all.rows() - first);
            at = at + (*from - place.origin) * (1 - late) - velocity * (tick_seconds * late);
        }
        set_place(all, row, at);
        set_velocity(all, row, velocity);
        all.birth_size[row] = clamped_single(all.birth_size[row] * zoom);
        for (std::size_t point = 0; point < all.past.size(); ++point) {
            all.past[point][row] = std::array{all.x[row], all.y[row], all.z[row]}[point % 3];
        }
    }
}

void attract_in_3d(Swarm::Columns& all, std::size_t first, std::size_t count, Vec3 point, double strength) {
    for (std::size_t row = first; row < first + count; ++row) {
        const Vec3 way = point - place_of(all, row);
        set_velocity(all, row, velocity_of(all, row) + way * (strength * tick_seconds / std::max(length(way), 1.0)));
    }
}

void collide_in_3d(World& world, Swarm::Columns& all, std::size_t first, std::size_t count, const Recipe::Move& move) {
    // Floats would round a particle into the solid, which it would then pass through.
    constexpr double gap = 0.25;
    for (std::size_t row = first; row < first + count && world.physics != nullptr; ++row) {
        const Vec3 velocity = velocity_of(all, row);
        const Vec3 from = from_particle_space.point(place_of(all, row));
        const Vec3 to = from + from_particle_space.direction(velocity * tick_seconds);
        const Hit3 hit =
            all.life[row] < 1 && from != to && is_finite(to) ? world.physics->cast(world, from, to, {}, {}) : Hit3();
        if (hit.part) {
            const Vec3 normal = unit(to_particle_space.direction(hit.normal));
            const Vec3 after = move.kills ? Vec3() : velocity - normal * ((1 + move.amount) * dot(velocity, normal));
            set_velocity(all, row, after);
            // The tick's move, which is still to come, ends at the solid.
            set_place(all, row, to_particle_space.point(hit.point) + normal * gap - after * tick_seconds);
            all.life[row] = move.kills ? 1 - 1e-7F : all.life[row];
        }
    }
}

} // namespace pinwheel
