#include "sim/particles/birthplace.h"

#include "base/polygon.h"
#include "base/trig.h"
#include "model/schema/text_forms.h"

namespace pinwheel {
namespace {

void add_bezier(std::vector<Vec2>& line, const std::array<Vec2, 4>& points) {
    constexpr int pieces = 16;
    for (int piece = 1; piece <= pieces; ++piece) {
        const double t = static_cast<double>(piece) / pieces;
        const double u = 1 - t;
        line.push_back(points[0] * (u * u * u) + points[1] * (3 * u * u * t) + points[2] * (3 * u * t * t) +
                       points[3] * (t * t * t));
    }
}

/// An end, and then two handles and an end for each curve. What is left over is joined by straight lines.
std::vector<Vec2> flattened_path(std::span<const Vec2> points) {
    std::vector<Vec2> line = {points.front()};
    std::size_t end = 0;
    for (; end + 3 < points.size(); end += 3) {
        add_bezier(line, {points[end], points[end + 1], points[end + 2], points[end + 3]});
    }
    line.insert(line.end(), points.begin() + static_cast<std::ptrdiff_t>(end) + 1, points.end());
    return line;
}

/// Catmull-Rom.
std::vector<Vec2> flattened_spline(std::span<const Vec2> points) {
    const auto handle = [&](std::size_t at) {
        return (points[std::min(at + 1, points.size() - 1)] - points[at > 0 ? at - 1 : 0]) / 6;
    };
    std::vector<Vec2> line = {points.front()};
    for (std::size_t at = 0; at + 1 < points.size(); ++at) {
        add_bezier(line, {points[at], points[at] + handle(at), points[at + 1] - handle(at + 1), points[at + 1]});
    }
    return line;
}

} // namespace

Birthplace::Birthplace(const Emitter& emitter, std::string_view points) : emitter_(&emitter) {
    const std::vector<Vec2> stated = emitter.shape >= EmitterShape::polygon ? read_points(points) : std::vector<Vec2>();
    const auto add_piece = [&](double size) { sums_.push_back((sums_.empty() ? 0 : sums_.back()) + size); };
    if (emitter.shape == EmitterShape::polygon) {
        for (const auto& [a, b, c] : triangles_of(stated)) {
            points_.insert(points_.end(), {stated[a], stated[b], stated[c]});
            add_piece(std::abs(cross(stated[b] - stated[a], stated[c] - stated[a])));
        }
    } else if (!stated.empty()) {
        points_ = emitter.shape == EmitterShape::path ? flattened_path(stated) : flattened_spline(stated);
        for (std::size_t end = 1; end < points_.size(); ++end) {
            add_piece(length(points_[end] - points_[end - 1]));
        }
    }
}

std::size_t Birthplace::draw_piece(Random& random) const {
    const auto piece = std::ranges::upper_bound(sums_, random.fraction() * sums_.back()) - sums_.begin();
    return std::min(static_cast<std::size_t>(piece), sums_.size() - 1);
}

Vec2 Birthplace::draw(Random& random) const {
    const Emitter& emitter = *emitter_;
    if (emitter.shape == EmitterShape::point) {
        return {};
    }
    const double first = random.fraction();
    const double second = random.fraction();
    // Squares are drawn, since there is more room further out.
    const auto within = [&](double inner, double degrees) {
        return trig::direction(degrees) *
               std::sqrt(inner * inner + (emitter.radius * emitter.radius - inner * inner) * second);
    };
    switch (emitter.shape) {
    case EmitterShape::rectangle: return {(first - 0.5) * emitter.width, (second - 0.5) * emitter.height};
    case EmitterShape::line: return {(first - 0.5) * emitter.width, 0};
    case EmitterShape::circle: return within(0, first * 360);
    case EmitterShape::ring: return within(std::max(emitter.radius - emitter.thickness, 0.0), first * 360);
    case EmitterShape::cone: return within(0, emitter.direction + (first - 0.5) * emitter.spread);
    default: break;
    }
    if (sums_.empty()) {
        return points_.empty() ? Vec2() : points_.front();
    }
    const std::size_t piece = draw_piece(random);
    if (emitter.shape != EmitterShape::polygon) {
        return points_[piece] + (points_[piece + 1] - points_[piece]) * first;
    }
    const Vec2* corners = &points_[3 * piece];
    const bool folds = first + second > 1;
    return corners[0] + (corners[1] - corners[0]) * (folds ? 1 - first : first) +
           (corners[2] - corners[0]) * (folds ? 1 - second : second);
}

} // namespace pinwheel
