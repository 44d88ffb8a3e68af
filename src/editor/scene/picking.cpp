#include "editor/scene/picking.h"

#include "editor/scene/joint_figure.h"
#include "editor/ui/rects.h"
#include "sim/collision/colliders.h"
#include "sim/hierarchy.h"
#include "sim/tiles/tile_maps.h"
#include "sim/view.h"

#include <cmath>

namespace pinwheel {
namespace {

constexpr double marker_side = 22;

Rect own_bounds(const World& world, Entity object) {
    const std::optional<Shape> shape = footprint_of(world, object);
    return shape ? bounds(*shape) : Rect::around(world_position(world, object).xy(), {});
}

/// What shows as a marker beside its owner.
bool is_attached(TypeId type) {
    return type == TypeId::behavior || type == TypeId::body || type_info(type).shelf == Shelf::ready_made;
}

/// A tile map is only where it has tiles.
bool covers(const World& world, Entity object, const Shape& footprint, Vec2 point) {
    if (!contains(footprint, point) || !world.entities.has<TileMap>(object)) {
        return contains(footprint, point);
    }
    const TileMapView map(world, object);
    return static_cast<bool>(map.at(map.shape().cell_at(world_transform(world, object).inverse().point(point))));
}

} // namespace

std::optional<Shape> footprint_of(const World& world, Entity object) {
    if (const std::optional<Rect> box = visible_box(world, object)) {
        return box_shape(world_transform(world, object) * Affine{.origin = box->center()}, box->size());
    }
    if (const std::optional<Rect> box =
            world.entities.has<TileMap>(object) ? TileMapView(world, object).box() : std::nullopt) {
        return box_shape(world_transform(world, object) * Affine{.origin = box->center()}, box->size());
    }
    if (const Camera* camera = world.entities.get<Camera>(object)) {
        return box_shape(local_transform(world_position(world, object).xy(), world.get<Pose>(object).rotation, {1, 1}),
                         camera_frame(*camera, {}).size());
    }
    return world.entities.has<Collider>(object) ? std::optional(shape_of(world, object)) : std::nullopt;
}

Rect bounds_of(const World& world, Entity root) {
    std::optional<Rect> all;
    each_object(world, root, [&](Entity object) {
        if (object == root || world.get<Presence>(object).active) {
            all = all ? joined(*all, own_bounds(world, object)) : own_bounds(world, object);
        }
    });
    return all.value_or(camera_frame(default_camera, {}));
}

std::vector<Marker> markers_of(const ShownWorld& shown, const SceneView& view) {
    const World& world = shown.world();
    const double side = std::round(marker_side * view.scale);
    const double pitch = side + std::round(3 * view.scale);
    // For the handle on a corner.
    const double clearance = std::round(8 * view.scale);
    std::vector<Marker> markers;
    std::map<Slot, int> behaviors_by_owner;
    // More than this could not be told apart, and would hide the scene.
    constexpr std::size_t most_markers = 400;
    world.entities.each<const Presence, const Links>([&](Entity object, const Presence& presence, const Links& links) {
        constexpr std::array holders = {TypeId::group, TypeId::container, TypeId::layer, TypeId::cell};
        constexpr std::array unseen = {TypeId::behavior, TypeId::camera, TypeId::particles, TypeId::trail,
                                       TypeId::speaker};
        const bool is_marked = presence.type != TypeId::sprite &&
                               (std::ranges::count(unseen, presence.type) > 0 || is_attached(presence.type) ||
                                (std::ranges::count(holders, presence.type) > 0 && !links.children.first));
        if (!is_marked || !presence.active || (markers.size() >= most_markers && presence.type != TypeId::camera) ||
            shown.is_content(object)) {
            return;
        }
        const Position& position = world.get<Position>(object);
        Vec2 middle = view.to_pixel(world_position(world, object).xy());
        if (presence.type == TypeId::camera) {
            middle = view.to_pixel(own_bounds(world, object).min) + Vec2{side / 2 + clearance, side / 2 - pitch};
        } else if (is_attached(presence.type) && position.x == 0 && position.y == 0) {
            const Rect owner = own_bounds(world, owner_of(world, object));
            middle = view.to_pixel({owner.max.x, owner.min.y}) + Vec2{side / 2 + clearance, -side / 2 - clearance};
            if (Rect::around(middle, {side, side}).overlaps(view.area)) {
                middle.x += behaviors_by_owner[to_slot(links.parent)]++ * pitch;
            }
        }
        const Vec2 corner{std::round(middle.x - side / 2), std::round(middle.y - side / 2)};
        if (const Rect box{corner, corner + Vec2{side, side}}; box.overlaps(view.area)) {
            markers.push_back({object, box});
        }
    });
    return markers;
}

Entity object_at(const ShownWorld& shown, const SceneView& view, Vec2 pixel) {
    Entity found;
    for (const Marker& marker : markers_of(shown, view)) {
        found = marker.box.contains(pixel) ? marker.object : found;
    }
    found = found ? found : joint_at(shown.world(), view, pixel);
    if (found) {
        return found;
    }
    const World& world = shown.world();
    std::pair<bool, double> best_rank;
    each_object(world, {}, [&](Entity object) {
        const Presence& presence = world.get<Presence>(object);
        const std::optional<Shape> shape = footprint_of(world, object);
        if (!presence.active || presence.type == TypeId::camera || !shape ||
            !covers(world, object, *shape, view.to_world(pixel))) {
            return;
        }
        const std::pair rank(presence.type != TypeId::collider, world_position(world, object).z);
        if (!found || rank >= best_rank) {
            found = object;
            best_rank = rank;
        }
    });
    return found;
}

Entity whole_of(const ShownWorld& shown, Entity object) {
    while (object && shown.is_content(object)) {
        object = shown.world().get<Links>(object).parent;
    }
    return object;
}

std::vector<std::string> objects_within(const ShownWorld& shown, const Rect& area) {
    const World& world = shown.world();
    std::vector<std::string> ids;
    each_object(world, {}, [&](Entity object) {
        const Presence& presence = world.get<Presence>(object);
        const Shelf shelf = type_info(presence.type).shelf;
        const bool is_part = presence.type == TypeId::collider || is_attached(presence.type) || shelf == Shelf::physics;
        const bool is_backdrop =
            presence.type == TypeId::camera || presence.type == TypeId::tilemap || shelf == Shelf::rules;
        if (presence.active && !is_backdrop && !(is_part && world.get<Links>(object).parent) &&
            !shown.is_content(object) && area.contains(world_position(world, object).xy())) {
            ids.push_back(shown.id_of(object));
        }
    });
    return ids;
}

} // namespace pinwheel
