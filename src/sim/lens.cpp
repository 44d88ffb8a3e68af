#include "sim/lens.h"

#include "base/trig.h"
#include "sim/hierarchy.h"
#include "sim/scenes.h"
#include "sim/spatial/following.h"

namespace pinwheel {
namespace {

/// As `world_transform`, but nothing floats: that would ask where the camera is.
Affine fixed_transform(const World& world, Entity object) {
    return object ? fixed_transform(world, world.get<Links>(object).parent) *
                        local_transform(world.get<Position>(object), world.get<Pose>(object))
                  : Affine();
}

Vec2 kept_inside(const Camera& camera, Vec2 center, double rotation) {
    if (!camera.keep_inside) {
        return center;
    }
    const Vec2 half = camera_frame(camera, {}).max;
    const Vec2 turn = trig::direction(rotation);
    const auto between = [](double at, double reach, double least, double most) {
        return most - least >= 2 * reach ? std::min(std::max(at, least + reach), most - reach) : (least + most) / 2;
    };
    return {between(center.x, std::abs(turn.x) * half.x + std::abs(turn.y) * half.y, camera.min_x, camera.max_x),
            between(center.y, std::abs(turn.y) * half.x + std::abs(turn.x) * half.y, camera.min_y, camera.max_y)};
}

Anchor anchor_of(const World& world, Entity object) {
    const Text* text = world.entities.get<Text>(object);
    return text != nullptr ? text->anchor : world.get<Layer>(object).anchor;
}

Entity followed_by(World& world, Entity camera) {
    const Symbol name = world.get<Camera>(camera).follow;
    const Entity target = name != Symbol::empty ? find_from(world, world.get<Presence>(camera).level, name) : Entity();
    return is_within(world, target, camera) ? Entity() : target;
}

} // namespace

Entity active_camera(const World& world, Level level) {
    const auto counts = [level](const Presence& presence) { return presence.shown && presence.level == level; };
    Entity only;
    int count = 0;
    world.entities.each<const Camera, const Presence>([&](Entity camera, const Camera&, const Presence& presence) {
        if (counts(presence)) {
            only = camera;
            ++count;
        }
    });
    for (Entity object = world.roots.first; count > 1; object = next_in_hierarchy(world, object)) {
        if (world.entities.has<Camera>(object) && counts(world.get<Presence>(object))) {
            return object;
        }
    }
    return only;
}

Vec2 shaking(const World& world, const Camera& camera) {
    Random random{scramble(world.seed) + std::uint64_t{camera.shake_left} * 2 * golden_step};
    const double reach = camera.shake * camera.shake_left / camera.shake_ticks / camera.zoom;
    const double x = 2 * random.fraction() - 1;
    return Vec2{x, 2 * random.fraction() - 1} * reach;
}

Rect camera_frame(const Camera& camera, Vec2 center) {
    return Rect::around(center, Vec2{camera.width, camera.height} / camera.zoom);
}

Affine Lens::to_world() const {
    return local_transform(center, rotation, {1 / zoom, 1 / zoom}) * Affine{.origin = -size / 2};
}

Lens lens_at(const World& world, Entity camera, Vec2 center, double rotation) {
    if (!camera) {
        return {};
    }
    const Camera& own = world.get<Camera>(camera);
    if (world.is_3d && world.get<Presence>(camera).level == 0) {
        return {.size = {own.width, own.height}};
    }
    rotation = std::isfinite(rotation) ? rotation : 0;
    center = kept_inside(own, center, rotation);
    return {own.shake_left > 0 ? center + shaking(world, own) : center, rotation, own.zoom, {own.width, own.height}};
}

Lens lens_of(const World& world, Level level) {
    const Entity camera = active_camera(world, level);
    if (!camera) {
        return level > 0 ? Lens{.size = lens_of(world).size} : Lens();
    }
    return lens_at(world, camera, fixed_transform(world, camera).origin, world.get<Pose>(camera).rotation);
}

Affine fitted_view(const Lens& lens, const Lens& lowest) {
    const double scale = std::min(lowest.size.x / lens.size.x, lowest.size.y / lens.size.y);
    return {{scale, 0}, {0, scale}, (lowest.size - lens.size * scale) / 2};
}

Vec2 in_scene(const World& world, Level level, Vec2 point) {
    if (level == 0) {
        return point;
    }
    const Lens lowest = lens_of(world);
    const Lens lens = lens_of(world, level);
    return (lens.to_world() * fitted_view(lens, lowest).inverse() * lowest.to_world().inverse()).point(point);
}

bool floats(const World& world, Entity object) {
    const TypeId type = world.get<Presence>(object).type;
    return type == TypeId::layer || (type == TypeId::text && anchor_of(world, object) != Anchor::none);
}

Affine floating_space(const World& world, Entity object, const Affine& space, const Lens& lens) {
    if (const Anchor anchor = anchor_of(world, object); anchor != Anchor::none) {
        const int row = (static_cast<int>(anchor) - 1) / 3;
        const int column = (static_cast<int>(anchor) - 1) % 3;
        return lens.to_world() * Affine{.origin = {lens.size.x * column / 2, lens.size.y * row / 2}};
    }
    const Layer& layer = world.get<Layer>(object);
    return Affine{.origin = {lens.center.x * (1 - layer.parallax_x), lens.center.y * (1 - layer.parallax_y)}} * space;
}

void move_cameras(World& world, bool at_once) {
    world.entities.each<Camera, Position, const Presence>([&](Entity object, Camera& camera, Position& position,
                                                              const Presence& presence) {
        if (!presence.active || (at_once && presence.level != world.acting)) {
            return;
        }
        camera.shake_left -= camera.shake_left > 0 && !at_once ? 1 : 0;
        const Entity target = followed_by(world, object);
        const bool is_new = std::exchange(camera.followed, to_slot(target)) == 0;
        if (!target) {
            return;
        }
        if (world.is_3d && presence.level == 0) {
            follow_in_3d(world, object, target, at_once || is_new);
            return;
        }
        const Vec2 wanted =
            fixed_transform(world, world.get<Links>(object).parent)
                .inverse()
                .point(kept_inside(camera, fixed_transform(world, target).origin, world.get<Pose>(object).rotation));
        const double left = at_once || camera.lag == 0 ? 0 : trig::exp(-tick_seconds / camera.lag);
        position.x = wanted.x + (position.x - wanted.x) * left;
        position.y = wanted.y + (position.y - wanted.y) * left;
        world.solids.note_change(object);
    });
}

} // namespace pinwheel
