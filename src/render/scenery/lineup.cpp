#include "render/scenery/lineup.h"

#include <algorithm>
#include <tuple>

namespace pinwheel {
namespace {

/// In metres, of the balls that the shadow maps cover.
constexpr std::array<double, shadow_count> shadow_radii = {20, 110};

/// How far a box of this size reaches from its middle along `way`.
double reach_along(Vec3 way, Vec3 size) {
    return (std::abs(way.x) * size.x + std::abs(way.y) * size.y + std::abs(way.z) * size.z) / 2;
}

} // namespace

void Lineup::begin(SceneryList& list, const Eye& eye) {
    list_ = &list;
    eye_ = eye;
    focal_length_ = eye.focal_length();
    const Vec2 slope = eye.size / (2 * focal_length_);
    const Affine3& place = eye.place;
    inward_ = {eye.forward() * slope.x + place.x_axis, eye.forward() * slope.x - place.x_axis,
               eye.forward() * slope.y + place.y_axis, eye.forward() * slope.y - place.y_axis};
    list.eye = place.origin;
    list.frame.right = to_floats(place.x_axis, 1 / slope.x);
    list.frame.up = to_floats(place.y_axis, 1 / slope.y);
    list.frame.back = to_floats(place.z_axis, 0);
    aim_shadows();

    list.instances.clear();
    list.joints.clear();
    list.flat_vertices.clear();
    list.casters = {};
    list.solids.clear();
    list.veils.clear();
    list.clips_sampled = 0;
    groups_.clear();
    groups_by_geometry_.clear();
    veils_.clear();
    quads_.clear();
    lamps_.clear();
}

// A map keeps its size and moves by whole texels, so the edges of shadows stand still while the eye moves.
void Lineup::aim_shadows() {
    const Float4& way = list_->frame.to_light;
    const Affine3 to_sun = Eye::looking({}, -Vec3{way[0], way[1], way[2]}).place.inverse();
    for (std::size_t index = 0; index < shadow_count; ++index) {
        const double radius = shadow_radii[index];
        const double texel = 2 * radius / shadow_side;
        const Vec3 wanted = to_sun.point(eye_.place.origin + eye_.forward() * (0.75 * radius));
        const Vec3 middle{std::round(wanted.x / texel) * texel, std::round(wanted.y / texel) * texel, wanted.z};
        to_shadow_[index] =
            Affine3::of({}, {}, {1 / radius, 1 / radius, -1 / (radius + 200)}) * Affine3{.origin = -middle} * to_sun;
        list_->frame.to_shadow[index] = to_rows(to_shadow_[index] * Affine3{.origin = eye_.place.origin});
        list_->frame.texels_and_counts[index] = static_cast<float>(texel);
    }
}

bool Lineup::can_see(const Box3& bounds) const {
    const Vec3 middle = bounds.center() - eye_.place.origin;
    const Vec3 size = bounds.size();
    return dot(middle, eye_.forward()) - reach_along(eye_.forward(), size) < Eye::farthest &&
           std::ranges::all_of(inward_, [&](Vec3 way) { return dot(middle, way) + reach_along(way, size) >= 0; });
}

Lineup::Group& Lineup::group_for(const std::shared_ptr<const Geometry>& geometry, const Coat& coat) {
    if (last_group_ < groups_.size() && groups_[last_group_].geometry == geometry &&
        groups_[last_group_].coat == coat) {
        return groups_[last_group_];
    }
    const auto [first, end] = groups_by_geometry_.equal_range(geometry.get());
    const auto known = std::find_if(first, end, [&](const auto& entry) { return groups_[entry.second].coat == coat; });
    last_group_ = known != end ? known->second : groups_.size();
    if (known == end) {
        groups_by_geometry_.emplace(geometry.get(), last_group_);
        groups_.push_back({geometry, coat});
    }
    return groups_[last_group_];
}

void Lineup::add(const std::shared_ptr<const Geometry>& geometry, Coat coat, SceneryInstance instance,
                 const Affine3& place, const Box3& bounds, Showing showing) {
    if (!(length(bounds.size()) + length(bounds.center() - eye_.place.origin) < 1e12)) {
        return;
    }
    Affine3 from_eye = place;
    from_eye.origin = place.origin - eye_.place.origin;
    instance.place = to_rows(from_eye);
    coat.is_mirrored = dot(place.x_axis, cross(place.y_axis, place.z_axis)) < 0;
    if (showing.is_seen && can_see(bounds)) {
        if (coat.alpha == AlphaMode::blend) {
            veils_.push_back({bounds.center(), {geometry, coat, 0, 1}, instance});
        } else {
            group_for(geometry, coat).instances.back().push_back(instance);
        }
    }
    for (std::size_t index = 0; index < shadow_count && showing.casts_shadow && list_->has_shadows; ++index) {
        // What lies towards the sun casts a shadow however far away it is.
        const Box3 box = to_shadow_[index].bounds(bounds);
        if (box.min.x < 1 && box.max.x > -1 && box.min.y < 1 && box.max.y > -1 && box.min.z < 1) {
            group_for(geometry, coat).instances[index].push_back(instance);
        }
    }
}

float Lineup::add_joints(std::span<const Affine3> joints) {
    const auto first = static_cast<float>(list_->joints.size());
    std::ranges::transform(joints, std::back_inserter(list_->joints), to_rows);
    return first;
}

void Lineup::begin_quads(Vec3 place) {
    quads_place_ = place;
    joins_quads_ = false;
}

void Lineup::add_quad(const std::array<Vec3, 4>& corners, Color color, TextureId texture, PixelSize size,
                      PixelRect source, Blend blend) {
    if (!(length(corners[0] - quads_place_) + length(corners[3] - eye_.place.origin) < 1e12)) {
        return;
    }
    if (!joins_quads_ || veils_.back().draw.coat.maps[0].texture != texture || veils_.back().draw.blend != blend) {
        veils_.push_back(
            {quads_place_, {nullptr, {.maps = {{{texture}}}}, static_cast<std::uint32_t>(quads_.size()), 0, blend}});
        joins_quads_ = true;
    }
    const bool is_whole = source.size().empty() || source.size() == size;
    const auto share = [&](Vec2 texel) { return Vec2{texel.x / size.width, texel.y / size.height}; };
    const Rect area = is_whole ? Rect{{0, 0}, {1, 1}} : Rect{share(source.rect().min), share(source.rect().max)};
    // Between the centres of the source's outermost texels, no filter reaches a neighbour.
    const Vec2 margin = is_whole ? Vec2() : share({0.5, 0.5});
    const Float4 limits =
        to_floats({area.min.x + margin.x, area.min.y + margin.y, area.max.x - margin.x}, area.max.y - margin.y);
    for (const unsigned corner : {0U, 1U, 2U, 2U, 1U, 3U}) {
        quads_.push_back({to_floats(corners[corner] - eye_.place.origin),
                          {static_cast<float>((corner & 1U) != 0 ? area.max.x : area.min.x),
                           static_cast<float>((corner & 2U) != 0 ? area.max.y : area.min.y)},
                          limits,
                          color});
    }
    veils_.back().draw.count += 6;
}

void Lineup::add_lamp(Vec3 place, double range, Vec3 light) {
    if (range > 0 && light != Vec3() && can_see(Box3::around(place, Vec3{2, 2, 2} * range))) {
        lamps_.push_back({place - eye_.place.origin, range, light});
    }
}

void Lineup::finish() {
    SceneryList& list = *list_;
    for (const Group& group : groups_) {
        for (std::size_t pass = 0; pass <= shadow_count; ++pass) {
            if (const std::vector<SceneryInstance>& instances = group.instances[pass]; !instances.empty()) {
                (pass < shadow_count ? list.casters[pass] : list.solids)
                    .push_back({group.geometry, group.coat, static_cast<std::uint32_t>(list.instances.size()),
                                static_cast<std::uint32_t>(instances.size())});
                list.instances.insert(list.instances.end(), instances.begin(), instances.end());
            }
        }
    }
    // The ground lies behind most, and is then shaded only where it shows.
    std::ranges::stable_sort(list.solids, {}, [](const SceneryDraw& draw) { return draw.coat.kind; });
    finish_veils();
    finish_lamps();
}

void Lineup::finish_veils() {
    const Vec3 eye = eye_.place.origin;
    std::vector<double> levels;
    for (const Veil& veil : veils_) {
        if (veil.draw.coat.kind == CoatKind::water) {
            levels.push_back(veil.place.y);
        }
    }
    // A surface of water is too wide to have a distance. What lies beyond it comes before it, and the rest after.
    std::vector<std::tuple<std::ptrdiff_t, double, std::size_t>> order;
    for (const Veil& veil : veils_) {
        const auto crossed =
            std::ranges::count_if(levels, [&](double y) { return (y - eye.y) * (y - veil.place.y) < 0; });
        order.emplace_back(-2 * crossed - (veil.draw.coat.kind == CoatKind::water ? 1 : 0),
                           -dot(veil.place - eye, eye_.forward()), order.size());
    }
    std::ranges::sort(order);
    SceneryList& list = *list_;
    for (const auto& [layer, depth, index] : order) {
        SceneryDraw& draw = veils_[index].draw;
        const std::size_t first = draw.geometry ? list.instances.size() : list.flat_vertices.size();
        if (draw.geometry) {
            list.instances.push_back(veils_[index].instance);
        } else {
            std::copy_n(&quads_[draw.first], draw.count, std::back_inserter(list.flat_vertices));
        }
        draw.first = static_cast<std::uint32_t>(first);
        SceneryDraw* last = list.veils.empty() ? nullptr : &list.veils.back();
        if (last != nullptr && last->geometry == draw.geometry && last->coat == draw.coat &&
            last->blend == draw.blend) {
            last->count += draw.count;
        } else {
            list.veils.push_back(std::move(draw));
        }
    }
}

void Lineup::finish_lamps() {
    std::ranges::stable_sort(lamps_, {}, [](const Lamp& lamp) { return length(lamp.place) - lamp.range; });
    lamps_.resize(std::min(lamps_.size(), max_lamps));
    SceneryFrame& frame = list_->frame;
    frame.texels_and_counts[2] = static_cast<float>(lamps_.size());
    for (std::size_t index = 0; index < lamps_.size(); ++index) {
        frame.lamps[2 * index] = to_floats(lamps_[index].place, lamps_[index].range);
        frame.lamps[2 * index + 1] = to_floats(lamps_[index].light, 0);
    }
}

} // namespace pinwheel
