#include "render/scenery/flat_painter.h"

#include "base/trig.h"
#include "render/packed_picture.h"
#include "render/particle_painter.h"
#include "sim/particles/spatial.h"

#include <algorithm>

namespace pinwheel {

void FlatPainter::begin(const SceneryRequest& request, double zoom) {
    constexpr int reach = 1 << 20;
    request_ = &request;
    zoom_ = zoom;
    // Its pixels are its world, which has room for anything.
    const PixelRect all{-reach, -reach, 2 * reach, 2 * reach};
    sheet_.reset({all.rect(), all.size(), all}, {});
}

void FlatPainter::add_quad(const std::array<Vec3, 4>& corners, const Paint& paint, Blend blend) {
    const PixelSize size = paint.texture != TextureId::none ? textures_[paint.texture].image.size() : PixelSize{1, 1};
    lineup_.add_quad(corners, paint.color, paint.texture, size, paint.source, blend);
}

void FlatPainter::add(Entity object, Affine3 place, bool faces_eye) {
    if (faces_eye) {
        const Vec3 scale = place.scale();
        place = Affine3{.origin = place.origin - lineup_.eye().place.origin} * lineup_.eye().place *
                Affine3::of({}, {0, 0, request_->world.get<Pose>(object).rotation}, scale);
    }
    // Letters and soft edges are made at about the size that they are seen at, in steps that spare the glyphs' cache.
    const double seen = lineup_.pixels_at(place.origin) * zoom_ * length(place.y_axis) / pixels_a_metre;
    if (!(seen > 0 && std::isfinite(seen))) {
        return;
    }
    const double scale = std::clamp(std::exp2(std::ceil(std::log2(seen) * 2) / 2), 1.0 / 16, 16.0);
    const std::size_t first = sheet_.quads().size();
    request_->add_flat(sheet_, {{scale, 0}, {0, scale}, {}}, object);

    const Affine3 to_world = place * from_particle_space;
    const std::span<const Batch> batches = sheet_.batches();
    lineup_.begin_quads(place.origin);
    for (std::size_t index = first; index < sheet_.quads().size(); ++index) {
        const Quad& quad = sheet_.quads()[index];
        const Batch& batch = *(std::ranges::upper_bound(batches, index, {}, &Batch::first_quad) - 1);
        const auto corner = [&](std::size_t at) {
            return to_world.point({quad.corners[2 * at] / scale, quad.corners[2 * at + 1] / scale, 0});
        };
        add_quad({corner(0), corner(1), corner(2), corner(3)},
                 {quad.color,
                  quad.slot > 0 ? batch.textures[quad.slot - 1] : TextureId::none,
                  {quad.source[0], quad.source[1], quad.source[2], quad.source[3]}},
                 batch.blend);
    }
}

void FlatPainter::add_strip(Blend blend) {
    const auto side_at = [&](std::size_t index) {
        const Vec3 way = knots_[std::min(index + 1, knots_.size() - 1)].at - knots_[index > 0 ? index - 1 : 0].at;
        return unit(cross(way, knots_[index].at - lineup_.eye().place.origin)) * (knots_[index].thickness / 2);
    };
    for (std::size_t index = 1; index < knots_.size(); ++index) {
        const Knot& from = knots_[index - 1];
        const Knot& to = knots_[index];
        add_quad({from.at + side_at(index - 1), to.at + side_at(index), from.at - side_at(index - 1),
                  to.at - side_at(index)},
                 {mixed(from.color, to.color, 0.5)}, blend);
    }
    knots_.clear();
}

void FlatPainter::add(const Swarm& swarm, const Affine3& place) {
    const Swarm::Columns& all = swarm.columns;
    const Affine3 to_world = swarm.emitter.local ? place * from_particle_space : from_particle_space;
    const double metres = length(to_world.x_axis);
    const double back = (1 - request_->blend) * tick_seconds;
    const Affine3& eye = lineup_.eye().place;
    const Blend blend = swarm.emitter.blend;
    const auto velocity_of = [&](std::size_t row) {
        return Vec3{all.velocity_x[row], all.velocity_y[row], all.velocity_z[row]};
    };
    const auto place_of = [&](std::size_t row) {
        return to_world.point(Vec3{all.x[row], all.y[row], all.z[row]} - velocity_of(row) * back);
    };

    std::vector<std::pair<double, std::size_t>> order;
    Vec3 sum;
    for (std::size_t row = 0; row < std::min(all.size.size(), all.z.size()); ++row) {
        if (const Vec3 at = place_of(row); all.size[row] > 0 && is_finite(at)) {
            order.emplace_back(dot(at, eye.z_axis), row);
            sum = sum + at;
        }
    }
    if (blend == Blend::normal) {
        std::ranges::sort(order);
    }
    lineup_.begin_quads(order.empty() ? place.origin : sum / static_cast<double>(order.size()));
    const auto color_of = [&](std::size_t row) { return tinted(all.color[row], swarm.emitter.color); };
    // All tails come first, so that the texture changes once.
    for (std::size_t index = 0; index < order.size() && !all.past.empty(); ++index) {
        const std::size_t row = order[index].second;
        const Color color = color_of(row);
        knots_.push_back({place_of(row), all.size[row] * metres, color});
        for (std::size_t point = 0; point < Swarm::tail_points; ++point) {
            const double left = 1 - static_cast<double>(point + 1) / Swarm::tail_points;
            const auto* past = &all.past[3 * point];
            knots_.push_back({to_world.point({past[0][row], past[1][row], past[2][row]}), all.size[row] * metres * left,
                              mixed({color.r, color.g, color.b, 0}, color, left)});
        }
        add_strip(blend);
    }
    const std::vector<Picture> pictures = request_->looks_of(swarm);
    for (const auto& [depth, row] : order) {
        const Picture& picture = pictures[pictures.size() > 1 ? picture_for(swarm, row, pictures.size()) : 0];
        const Vec2 whole = picture.source.width > 0 ? picture.size().vec() : Vec2{1, 1};
        Vec2 right{1, 0};
        if (swarm.turns && all.angle[row] != along_its_motion) {
            right = trig::direction(all.angle[row]);
        } else if (swarm.turns) {
            const Vec3 way = to_world.direction(velocity_of(row));
            right = unit({dot(way, eye.x_axis) + 1e-9, -dot(way, eye.y_axis), 0}).xy();
        }
        TexelQuad quad{{right, {-right.y, right.x}, {}}, Vec2{1, whole.y / whole.x} * (all.size[row] * metres)};
        quad = picture.is_plain ? quad : unpacked(quad.place, quad.size, picture);
        const Vec3 middle = place_of(row);
        const auto corner = [&](double x, double y) {
            const Vec2 flat = quad.place.point({x * quad.size.x, y * quad.size.y});
            return middle + eye.x_axis * flat.x - eye.y_axis * flat.y;
        };
        add_quad({corner(-0.5, -0.5), corner(0.5, -0.5), corner(-0.5, 0.5), corner(0.5, 0.5)},
                 picture.paint(color_of(row)), blend);
    }
    for (const Swarm& brood : swarm.broods) {
        add(brood, place);
    }
}

void FlatPainter::add(const Ribbon& ribbon) {
    const Trail& trail = ribbon.trail;
    const double blend = request_->blend;
    const auto lifetime = static_cast<double>(ticks_to_wait(trail.lifetime));
    const Ribbon::Point& middle = ribbon.points[ribbon.points.size() / 2];
    lineup_.begin_quads({middle.at.x, middle.at.y, middle.z});
    for (const Ribbon::Point& point : ribbon.points) {
        if (!point.is_joined) {
            add_strip(trail.blend);
        }
        Vec3 at{point.at.x, point.at.y, point.z};
        // Its head is where its object is drawn.
        if (point.age == 0 && !knots_.empty()) {
            at = knots_.back().at + (at - knots_.back().at) * blend;
        }
        const double share = std::clamp((point.age + blend - 1) / lifetime, 0.0, 1.0);
        knots_.push_back({at, (trail.thickness + (trail.end_thickness - trail.thickness) * share) / pixels_a_metre,
                          mixed(trail.color, trail.end_color, share)});
    }
    add_strip(trail.blend);
}

} // namespace pinwheel
