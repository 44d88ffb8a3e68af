#include "render/particle_painter.h"

#include "base/trig.h"
#include "render/packed_picture.h"

namespace pinwheel {
namespace {

/// A point of a strip, in pixels.
struct Knot {
    Vec2 at;
    double thickness;
    Color color;
};

void add_strip(DrawList& list, std::vector<Knot>& knots) {
    const auto is_too_near = [](const Knot& a, const Knot& b) { return length(a.at - b.at) < 0.01; };
    knots.erase(std::unique(knots.begin(), knots.end(), is_too_near), knots.end());
    const auto side_at = [&](std::size_t index) {
        const Vec2 way = knots[std::min(index + 1, knots.size() - 1)].at - knots[index > 0 ? index - 1 : 0].at;
        return Vec2{way.y, -way.x} * (knots[index].thickness / 2 / std::max(length(way), 1e-9));
    };
    for (std::size_t index = 1; index < knots.size(); ++index) {
        const Knot& from = knots[index - 1];
        const Knot& to = knots[index];
        list.add_corners({from.at + side_at(index - 1), to.at + side_at(index), from.at - side_at(index - 1),
                          to.at - side_at(index)},
                         {mixed(from.color, to.color, 0.5)});
    }
    knots.clear();
}

} // namespace

std::size_t picture_for(const Swarm& swarm, std::size_t row, std::size_t count) {
    const double cycles = swarm.columns.life[row] * swarm.cycles;
    const double phase = cycles - std::floor(cycles);
    double share = 0;
    switch (swarm.playback) {
    case ParticlePlayback::once: share = swarm.columns.life[row]; break;
    case ParticlePlayback::loop: share = phase; break;
    case ParticlePlayback::ping_pong: share = 1 - std::abs(2 * phase - 1); break;
    case ParticlePlayback::random: share = swarm.columns.luck[row]; break;
    case ParticlePlayback::still: break;
    }
    return std::min(static_cast<std::size_t>(share * static_cast<double>(count)), count - 1);
}

void add_particles(DrawList& list, const Affine& space, const Swarm& swarm, std::span<const Picture> pictures,
                   double blend) {
    const Swarm::Columns& all = swarm.columns;
    const Affine to_pixels = list.to_pixels(space);
    const double zoom = length(to_pixels.x_axis);
    const double back = (1 - blend) * tick_seconds;
    const bool is_tinted = swarm.emitter.color != Color();
    list.set_blend(swarm.emitter.blend);
    std::vector<Knot> knots;
    for (std::size_t row = 0; row < all.size.size(); ++row) {
        const double size = all.size[row];
        if (size <= 0) {
            continue;
        }
        const Color color = is_tinted ? tinted(all.color[row], swarm.emitter.color) : all.color[row];
        Affine place = to_pixels;
        place.origin =
            to_pixels.point({all.x[row] - all.velocity_x[row] * back, all.y[row] - all.velocity_y[row] * back});
        if (!all.past.empty()) {
            knots.push_back({place.origin, size * zoom, color});
            for (std::size_t point = 0; point < Swarm::tail_points; ++point) {
                const double left = 1 - static_cast<double>(point + 1) / Swarm::tail_points;
                knots.push_back({to_pixels.point({all.past[2 * point][row], all.past[2 * point + 1][row]}),
                                 size * zoom * left, mixed({color.r, color.g, color.b, 0}, color, left)});
            }
            add_strip(list, knots);
        }
        if (swarm.turns) {
            const Vec2 right = trig::direction(all.angle[row]);
            place = {to_pixels.direction(right), to_pixels.direction({-right.y, right.x}), place.origin};
        }
        const Picture& picture = pictures[pictures.size() > 1 ? picture_for(swarm, row, pictures.size()) : 0];
        if (!picture.is_plain) [[unlikely]] {
            const Vec2 whole = picture.size().vec();
            const TexelQuad quad = unpacked(place, {size, size * whole.y / whole.x}, picture);
            list.add_in_pixels(quad.place, quad.size, picture.paint(color));
            continue;
        }
        const double tallness =
            picture.source.width > 0 ? static_cast<double>(picture.source.height) / picture.source.width : 1;
        list.add_in_pixels(place, {size, size * tallness}, picture.paint(color));
    }
}

void add_ribbon(DrawList& list, const Affine& space, const Ribbon& ribbon, double blend) {
    const Affine to_pixels = list.to_pixels(space);
    const Trail& trail = ribbon.trail;
    const auto lifetime = static_cast<double>(ticks_to_wait(trail.lifetime));
    list.set_blend(trail.blend);
    std::vector<Knot> knots;
    for (const Ribbon::Point& point : ribbon.points) {
        if (!point.is_joined) {
            add_strip(list, knots);
        }
        Vec2 at = to_pixels.point(point.at);
        // Its head is where its object is drawn.
        if (point.age == 0 && !knots.empty()) {
            at = knots.back().at + (at - knots.back().at) * blend;
        }
        const double share = std::clamp((point.age + blend - 1) / lifetime, 0.0, 1.0);
        knots.push_back({at,
                         (trail.thickness + (trail.end_thickness - trail.thickness) * share) * length(to_pixels.x_axis),
                         mixed(trail.color, trail.end_color, share)});
    }
    add_strip(list, knots);
}

} // namespace pinwheel
