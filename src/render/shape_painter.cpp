#include "render/shape_painter.h"

#include "base/polygon.h"
#include "base/trig.h"

#include <algorithm>

namespace pinwheel {
namespace {

template <typename Opacity>
Image white_image(PixelSize size, Opacity opacity) {
    Image image = Image::filled(size, {});
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Vec2 share{(x + 0.5) / size.width, (y + 0.5) / size.height};
            image.at(x, y).a = static_cast<std::uint8_t>(std::lround(255 * std::clamp(opacity(share), 0.0, 1.0)));
        }
    }
    return image;
}

double pixels_a_unit(const DrawList& list, const Affine& place) {
    const Affine pixels = list.to_pixels(place);
    return std::sqrt(std::abs(cross(pixels.x_axis, pixels.y_axis)));
}

} // namespace

std::vector<Vec2> ShapePainter::circle(const DrawList& list, const Affine& place, Vec2 center, double radius) {
    // So that no edge strays a tenth of a pixel from the circle.
    const double wanted = 7 * std::sqrt(radius * pixels_a_unit(list, place));
    const int count = wanted > 8 ? static_cast<int>(std::min(wanted, 256.0)) : 8;
    std::vector<Vec2> corners;
    for (int corner = 0; corner < count && radius > 0; ++corner) {
        corners.push_back(center + trig::direction(360.0 * corner / count) * radius);
    }
    return corners;
}

void ShapePainter::trace(const DrawList& list, const Affine& place, std::span<const Vec2> points, bool is_closed) {
    const Affine to_pixels = list.to_pixels(place);
    points_.clear();
    for (const Vec2 point : points) {
        points_.push_back(to_pixels.point(point));
    }
    points_.erase(std::unique(points_.begin(), points_.end()), points_.end());
    if (is_closed && points_.size() > 1 && points_.front() == points_.back()) {
        points_.pop_back();
    }
    if (is_closed && signed_area(points_) < 0) {
        std::ranges::reverse(points_);
    }
    const std::size_t count = points_.size() > 1 ? points_.size() : 0;
    const auto normal_after = [&](std::size_t index) {
        const Vec2 edge = points_[(index + 1) % count] - points_[index];
        return Vec2{edge.y, -edge.x} / length(edge);
    };
    normals_.clear();
    for (std::size_t index = 0; index < count; ++index) {
        const Vec2 before = normal_after(is_closed || index > 0 ? (index + count - 1) % count : 0);
        const Vec2 middle = (before + (is_closed || index + 1 < count ? normal_after(index) : before)) / 2;
        // A sharp corner would reach out without end.
        normals_.push_back(middle / std::max(dot(middle, middle), 0.1));
    }
}

void ShapePainter::add_band(DrawList& list, bool is_closed, double from, double to, Color color, bool fades) {
    if (ramp_ == TextureId::none) {
        constexpr int steps = 32;
        // Its first and last pixel are the two ends, so that an edge between two pixels stays sharp.
        const auto opacity = [](Vec2 at) { return 1 - (at.y * steps - 0.5) / (steps - 1); };
        // No asset's path starts with a slash.
        ramp_ = textures_->put("/ramp", white_image({1, steps}, opacity), TextureFilter::bilinear);
    }
    for (std::size_t a = 0; a + (is_closed ? 0 : 1) < normals_.size(); ++a) {
        const std::size_t b = (a + 1) % normals_.size();
        list.add_corners({points_[a] + normals_[a] * from, points_[b] + normals_[b] * from,
                          points_[a] + normals_[a] * to, points_[b] + normals_[b] * to},
                         {color, fades ? ramp_ : TextureId::none});
    }
}

void ShapePainter::fill(DrawList& list, const Affine& place, std::span<const Vec2> corners, Color color) {
    trace(list, place, corners, true);
    if (normals_.size() < 3 || color.a == 0) {
        return;
    }
    const auto inset = [&](std::size_t corner) { return points_[corner] - normals_[corner] / 2; };
    bool is_convex = true;
    for (std::size_t at = 0; at < points_.size(); ++at) {
        const Vec2 next = points_[(at + 1) % points_.size()];
        is_convex = is_convex && cross(next - points_[at], points_[(at + 2) % points_.size()] - next) >= 0;
    }
    if (is_convex) {
        for (std::size_t at = 1; at + 1 < points_.size(); at += 2) {
            list.add_corners({inset(at), inset(at + 1), inset(0), inset(std::min(at + 2, points_.size() - 1))},
                             {color});
        }
    } else {
        for (const auto& [a, b, c] : triangles_of(points_)) {
            list.add_corners({inset(a), inset(b), inset(c), inset(c)}, {color});
        }
    }
    add_band(list, true, -0.5, 0.5, color, true);
}

void ShapePainter::stroke(DrawList& list, const Affine& place, std::span<const Vec2> points, bool is_closed,
                          double thickness, Color color) {
    const double pixels = thickness * pixels_a_unit(list, place);
    if (!(pixels > 0)) {
        return;
    }
    trace(list, place, points, is_closed);
    // What is thinner than a pixel is fainter instead.
    color.a = static_cast<std::uint8_t>(std::lround(color.a * std::min(pixels, 1.0)));
    const double core = std::max(pixels - 1, 0.0) / 2;
    if (core > 0) {
        add_band(list, is_closed, -core, core, color, false);
    }
    add_band(list, is_closed, core, core + 1, color, true);
    add_band(list, is_closed, -core, -core - 1, color, true);
}

TextureId ShapePainter::texture_for(ParticleLook look) {
    if (look == ParticleLook::square) {
        return TextureId::none;
    }
    TextureId& texture = looks_[static_cast<std::size_t>(look)];
    if (texture == TextureId::none) {
        const auto opacity = [look](Vec2 at) {
            const double inside = std::max(1 - 2 * length(at - Vec2{0.5, 0.5}), 0.0);
            return look == ParticleLook::dot ? inside * 24 : inside * inside * (3 - 2 * inside);
        };
        texture = textures_->put(look == ParticleLook::dot ? "/dot" : "/glow", white_image({64, 64}, opacity),
                                 TextureFilter::smooth);
    }
    return texture;
}

} // namespace pinwheel
