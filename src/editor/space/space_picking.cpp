#include "editor/space/space_picking.h"

#include "model/schema/scenery_types.h"
#include "scenery/physics.h"
#include "sim/hierarchy.h"
#include "sim/spatial/eye.h"
#include "sim/spatial/places.h"
#include "sim/view.h"

#include <algorithm>

namespace pinwheel {
namespace {

bool is_unseen_mesh(const World& world, Entity object) {
    const Mesh* mesh = world.entities.get<Mesh>(object);
    return mesh != nullptr && mesh->color.a == 0;
}

bool has_marker(const World& world, Entity object) {
    constexpr std::array marked = {TypeId::camera, TypeId::light,  TypeId::particles, TypeId::trail, TypeId::speaker,
                                   TypeId::water,  TypeId::sprite, TypeId::text,      TypeId::shape, TypeId::joint};
    constexpr std::array holders = {TypeId::group, TypeId::container, TypeId::cell};
    const TypeId type = world.get<Presence>(object).type;
    return std::ranges::count(marked, type) > 0 || is_unseen_mesh(world, object) ||
           (std::ranges::count(holders, type) > 0 && !world.get<Links>(object).children.first);
}

bool is_placed(const World& world, Entity object) {
    return world.get<Presence>(object).active && is_in_3d(world, object) &&
           (own_box(world, object) || has_marker(world, object));
}

} // namespace

Feeler::Feeler(const World& world) : world_(&world), physics_(make_physics_3d()) {}

Hit3 Feeler::cast(Vec3 from, Vec3 to, const Sight& sight, const Volume& volume) const {
    // The log is the game's, which must find it as it left it.
    ChangeLog kept = std::exchange(world_->solids.changes_in_3d, {});
    const Hit3 hit = physics_->cast(*world_, from, to, volume, sight);
    world_->solids.changes_in_3d = std::move(kept);
    return hit;
}

Vec3 Feeler::spot_at(const SpaceView& view, Vec2 pixel) const {
    const Ray3 ray = view.ray_through(pixel);
    const double reach = 8 * view.distance + 20;
    if (const Hit3 hit = cast(ray.origin, ray.at(reach), {}); hit.part) {
        return hit.point;
    }
    const std::optional<Vec3> level = ray.through_plane({}, {0, 1, 0});
    return level && length(*level - ray.origin) < reach ? *level : ray.at(view.distance);
}

std::optional<Box3> own_box(const World& world, Entity object) {
    if (const Mesh* mesh = world.entities.get<Mesh>(object)) {
        return Box3::around({}, mesh->size());
    }
    if (const Terrain* land = world.entities.get<Terrain>(object)) {
        return Box3::around({0, land->height / 2, 0}, {land->width, land->height, land->depth});
    }
    const Water* water = world.entities.get<Water>(object);
    return water != nullptr && water->width > 0 && water->depth > 0
               ? std::optional(Box3::around({}, {water->width, 0, water->depth}))
               : std::nullopt;
}

Box3 bounds_in_3d(const World& world, Entity root) {
    std::optional<Box3> all;
    each_object(world, root, [&](Entity object) {
        if (is_placed(world, object) && (object == root || !world.entities.has<Camera>(object))) {
            const Box3 box = world_place(world, object).bounds(own_box(world, object).value_or(Box3()));
            all = all ? all->joined(box) : box;
        }
    });
    return all.value_or(root ? Box3::around(world_place(world, root).origin, {}) : Box3::around({}, {10, 1, 10}));
}

std::vector<Marker> markers_in_3d(const ShownWorld& shown, const SpaceView& view) {
    constexpr std::size_t most = 400;
    const World& world = shown.world();
    const double side = std::round(22 * view.scale);
    std::vector<Marker> markers;
    world.entities.each<const Presence>([&](Entity object, const Presence& presence) {
        if (!presence.active || markers.size() >= most || !has_marker(world, object) || shown.is_content(object) ||
            !is_in_3d(world, object)) {
            return;
        }
        if (const std::optional<Vec2> pixel = view.to_pixel(world_place(world, object).origin);
            pixel && view.area.contains(*pixel)) {
            // A picture or a text would lie under its own marker.
            const double lift = visible_box(world, object) ? side : 0;
            markers.push_back(
                {object, Rect::around({std::round(pixel->x), std::round(pixel->y - lift)}, {side, side})});
        }
    });
    return markers;
}

Picked pick(const ShownWorld& shown, const Feeler& feeler, const SpaceView& view, Vec2 pixel) {
    const World& world = shown.world();
    for (const Marker& marker : markers_in_3d(shown, view)) {
        if (marker.box.contains(pixel)) {
            return {marker.object, world_place(world, marker.object).origin};
        }
    }
    constexpr std::size_t most_passed = 64;
    const Ray3 ray = view.ray_through(pixel);
    Vec3 from = ray.origin;
    for (std::size_t count = 0; count < most_passed; ++count) {
        const Hit3 hit = feeler.cast(from, ray.at(Eye::farthest), {.sees_all = true});
        if (!hit.part || !is_unseen_mesh(world, hit.part)) {
            return {world.entities.has<Environment>(hit.part) ? Entity() : hit.part, hit.point};
        }
        // From inside, it no longer counts.
        from = hit.point + ray.direction * 0.01;
    }
    return {};
}

std::vector<std::string> objects_seen_within(const ShownWorld& shown, const SpaceView& view, const Rect& area) {
    constexpr std::array backdrops = {TypeId::camera, TypeId::terrain, TypeId::water};
    const World& world = shown.world();
    std::vector<std::string> ids;
    each_object(world, {}, [&](Entity object) {
        const TypeId type = world.get<Presence>(object).type;
        const bool is_thing = type == TypeId::container || is_placed(world, object);
        if (is_thing && !shown.is_content(object) && std::ranges::count(backdrops, type) == 0) {
            if (const std::optional<Vec2> pixel = view.to_pixel(world_place(world, object).origin);
                pixel && area.contains(*pixel)) {
                ids.push_back(shown.id_of(object));
            }
        }
    });
    return ids;
}

} // namespace pinwheel
