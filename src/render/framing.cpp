#include "render/framing.h"

#include "sim/hierarchy.h"

namespace pinwheel {
namespace {

Affine blended_local(const World& world, Entity object, double blend) {
    return blended_local(world.get<Position>(object), world.get<Pose>(object), world.get<Previous>(object), blend);
}

Affine blended_transform(const World& world, Entity object, double blend, double grid) {
    if (!object) {
        return {};
    }
    const Affine space = blended_transform(world, world.get<Links>(object).parent, blend, grid);
    Affine place = space * blended_local(world, object, blend);
    place.origin = grid > 0 ? space.origin + on_grid(place.origin - space.origin, grid) : place.origin;
    return place;
}

} // namespace

Framing framing_of(const World& world, Level level, double blend) {
    const Entity camera = active_camera(world, level);
    if (!camera) {
        return {lens_of(world, level)};
    }
    const Camera& own = world.get<Camera>(camera);
    const Previous& previous = world.get<Previous>(camera);
    const double rotation = world.get<Pose>(camera).rotation;
    const double turned = previous.known ? std::remainder(previous.rotation - rotation, 360) * (1 - blend) : 0;
    const Vec2 place = blended_transform(world, camera, blend, 0).origin;
    Lens lens = lens_at(world, camera, place, rotation + turned);
    if (!own.pixel_perfect) {
        return {lens};
    }
    // Rounded apart from what it goes along with, it would make that tremble by a pixel.
    const auto target = from_slot<Entity>(own.followed);
    const Entity followed = world.entities.alive(target) ? target : world.get<Links>(camera).parent;
    const Entity companion = lens.center == place ? followed : Entity();
    const Vec2 lead = lens.center - blended_transform(world, companion, blend, 0).origin;
    const Vec2 half = lens.upright_frame().size() / 2;
    lens.center = blended_transform(world, companion, blend, own.zoom).origin +
                  on_grid(lead - half + Vec2{1e-6, 1e-6}, own.zoom) + half;
    return {lens, own.zoom};
}

View game_view(const World& world, PixelSize target, double blend) {
    const auto [lens, grid] = framing_of(world, 0, blend);
    Rect frame = lens.upright_frame();
    // So far out that doubles no longer tell the frame's edges apart, there is nothing to be seen anyway.
    frame = frame.size().x > 0 && frame.size().y > 0 ? frame : Rect::around({}, lens.size / lens.zoom);
    return grid > 0 ? View::in_whole_pixels(frame, natural_size(world), target) : View::letterboxed(frame, target);
}

Affine to_game_view(const Lens& lens, const Lens& lowest) {
    Lens upright = lowest;
    upright.rotation = 0;
    return &lens == &lowest && lens.rotation == 0
               ? Affine()
               : upright.to_world() * fitted_view(lens, lowest) * lens.to_world().inverse();
}

PixelSize natural_size(const World& world) {
    const Vec2 size = lens_of(world).size;
    return {static_cast<int>(size.x), static_cast<int>(size.y)};
}

} // namespace pinwheel
