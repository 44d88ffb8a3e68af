#include "render/scenery/mesh_painter.h"

#include "base/trig.h"
#include "render/scenery/primitives.h"

namespace pinwheel {
namespace {

/// Its corners stay nearer than the eye's farthest. The shader has faded it out by then.
constexpr double plain_reach = 1400;

Image cut_out(const Image& sheet, PixelRect source) {
    Image image = Image::filled(source.size(), {});
    for (int y = 0; y < source.height; ++y) {
        std::copy_n(&sheet.at(source.x, source.y + y), source.width, &image.at(0, y));
    }
    return image;
}

} // namespace

void MeshPainter::begin(const SceneryRequest& request, SceneryList& list) {
    request_ = &request;
    list_ = &list;
    previews_clips_ = false;
    models_met_.clear();
    maps_met_.clear();
    terrains_ = std::exchange(terrains_met_, {});
    if (!plain_) {
        plain_ = std::make_shared<const Geometry>(make_plain());
    }
}

void MeshPainter::add(Entity object, const Mesh& mesh, const Affine3& place, bool is_seen) {
    if (mesh.color.a == 0) {
        return;
    }
    const Showing showing{is_seen, mesh.casts_shadow};
    // A model that is missing or broken stands there as its box.
    const Dressed* dressed = mesh.shape == MeshShape::model ? &dressed_model(mesh.model) : nullptr;
    if (dressed != nullptr && dressed->model) {
        add_model(object, mesh, *dressed, place, showing);
    } else {
        add_primitive(mesh, place, showing);
    }
}

void MeshPainter::add_primitive(const Mesh& mesh, const Affine3& place, Showing showing) {
    const Box3 bounds = place.bounds(Box3::around({}, mesh.size()));
    const bool is_round = mesh.shape >= MeshShape::sphere && mesh.shape <= MeshShape::capsule;
    const bool is_fine = is_round && length(bounds.size()) * lineup_.pixels_at(place.origin) > 48;
    std::shared_ptr<const Geometry>& geometry = primitives_[static_cast<std::size_t>(mesh.shape)][is_fine ? 1 : 0];
    if (!geometry) {
        geometry = std::make_shared<const Geometry>(make_primitive(mesh.shape, is_fine ? 40 : 12));
    }
    SceneryInstance instance{.color = mesh.color,
                             .roughness = static_cast<float>(mesh.roughness),
                             .metallic = static_cast<float>(mesh.metallic),
                             .glow = static_cast<float>(mesh.glow),
                             .texture_size = static_cast<float>(mesh.texture_size)};
    // With no thickness it would have no normals.
    constexpr double least = 1e-4;
    Vec3 size{std::max(mesh.width, least), std::max(mesh.height, least), std::max(mesh.depth, least)};
    if (mesh.shape == MeshShape::capsule) {
        const double ends = std::min({size.x, size.y, size.z});
        instance.stretch = static_cast<float>((size.y / ends - 1) / 2);
        size.y = ends;
    }
    Coat coat{.alpha = mesh.color.a < 255 ? AlphaMode::blend : AlphaMode::opaque};
    if (mesh.texture != Symbol::empty) {
        coat.maps[0] = map_of(mesh.texture);
        coat.alpha = mesh.color.a < 255 ? AlphaMode::blend : AlphaMode::mask;
        coat.numbers[0][3] = 0.5F;
    }
    lineup_.add(geometry, coat, instance,
                {place.x_axis * size.x, place.y_axis * size.y, place.z_axis * size.z, place.origin}, bounds, showing);
}

CoatMap MeshPainter::map_of(Symbol reference) {
    const auto [known, is_new] = maps_met_.try_emplace(reference);
    const std::string_view text = request_->world.symbols.text(reference);
    const Picture picture = is_new ? request_->pictures.find(*request_->world.project, text) : Picture();
    if (!picture) {
        return known->second;
    }
    const Texture& sheet = textures_[picture.texture];
    CoatMap& map = known->second;
    map = {picture.texture, {.is_crisp = sheet.filter == TextureFilter::pixel}};
    if (picture.source.size() != sheet.image.size()) {
        // No asset's path starts with a slash.
        const std::string name = "/frames/" + std::string(text);
        const Cutting cutting{picture.texture, sheet.revision, picture.source};
        map.texture = std::exchange(cuttings_[name], cutting) == cutting
                          ? textures_.find(name)
                          : textures_.put(name, cut_out(sheet.image, picture.source), sheet.filter);
    }
    return map;
}

void MeshPainter::add(const Terrain& terrain, const Affine3& place) {
    const std::shared_ptr<const HeightField> field = height_fields_.of(request_->world, terrain);
    std::shared_ptr<const Squares>& squares = terrains_[field];
    if (!squares) {
        squares = std::make_shared<const Squares>(make_terrain(*field));
    }
    terrains_met_[field] = squares;
    const Coat coat{.kind = CoatKind::terrain,
                    .numbers = {to_floats(light_of(terrain.low_color), terrain.height),
                                to_floats(light_of(terrain.mid_color), terrain.mid_height),
                                to_floats(light_of(terrain.high_color), terrain.high_height),
                                to_floats(light_of(terrain.rock_color), trig::direction(terrain.rock_slope).x)}};
    const Affine3 sized = place * Affine3::of({}, {}, {terrain.width, std::max(terrain.height, 1e-4), terrain.depth});
    for (const Geometry& square : *squares) {
        lineup_.add({squares, &square}, coat, {}, sized, sized.bounds(square.bounds), {});
    }
}

void MeshPainter::add(const Water& water, Vec3 middle) {
    const Vec3 eye = lineup_.eye().place.origin;
    const Affine3 place = Affine3::of(
        {water.width > 0 ? middle.x : eye.x, middle.y, water.depth > 0 ? middle.z : eye.z}, {},
        {water.width > 0 ? water.width / 2 : plain_reach, 1, water.depth > 0 ? water.depth / 2 : plain_reach});
    lineup_.add(plain_, {.kind = CoatKind::water, .is_two_sided = true, .alpha = AlphaMode::blend},
                {.color = water.color, .roughness = 0.2F}, place, place.bounds(plain_->bounds),
                {.is_seen = water.color.a > 0, .casts_shadow = false});
}

void MeshPainter::add_ground(const Environment& environment) {
    const Vec3 eye = lineup_.eye().place.origin;
    const Affine3 place = Affine3::of({eye.x, environment.ground_y, eye.z}, {}, {plain_reach, 1, plain_reach});
    lineup_.add(plain_, {.kind = CoatKind::ground}, {.color = environment.ground_color}, place,
                place.bounds(plain_->bounds), {.is_seen = environment.ground_color.a > 0, .casts_shadow = false});
}

} // namespace pinwheel
