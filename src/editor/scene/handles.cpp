#include "editor/scene/handles.h"

#include "editor/ui/rects.h"
#include "sim/hierarchy.h"
#include "sim/view.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

// In units of the interface.
constexpr double standoff = 3;
constexpr double grip_radius = 6;
constexpr double stalk = 24;
constexpr double least_side_for_middles = 28;

std::optional<SelectionBox> own_box(const World& world, Entity object) {
    const Affine place = world_transform(world, object);
    if (const std::optional<Rect> box = visible_box(world, object)) {
        return SelectionBox{place * Affine{.origin = box->center()}, box->size(), place.origin,
                            world.entities.has<Text>(object)};
    }
    if (const Camera* camera = world.entities.get<Camera>(object)) {
        return SelectionBox{local_transform(place.origin, world.get<Pose>(object).rotation, {1, 1}),
                            camera_frame(*camera, {}).size(), place.origin, false, false};
    }
    if (const Collider* collider = world.entities.get<Collider>(object);
        collider != nullptr && collider->shape != ColliderShape::polygon) {
        const bool is_round = collider->shape == ColliderShape::circle;
        const Vec2 size = is_round ? Vec2{2, 2} * collider->radius : Vec2{collider->width, collider->height};
        return SelectionBox{place, size, place.origin, is_round, !is_round};
    }
    return std::nullopt;
}

std::optional<SelectionBox> box_around(const World& world, std::span<const Entity> objects) {
    Rect all = bounds_of(world, objects.front());
    for (const Entity object : objects.subspan(1)) {
        all = joined(all, bounds_of(world, object));
    }
    if (all.size() == Vec2()) {
        return std::nullopt;
    }
    const Affine first = world_transform(world, objects.front());
    const bool is_alone = objects.size() == 1;
    return SelectionBox{{.origin = all.center()},
                        all.size(),
                        is_alone ? first.origin : all.center(),
                        !is_alone || first.x_axis.y != 0 || first.y_axis.x != 0};
}

} // namespace

std::optional<SelectionBox> selection_box(const ShownWorld& shown, const Selection& selection) {
    const World& world = shown.world();
    std::vector<Entity> objects = shown.objects_in(selection, selection.ids.size() > most_outlined ? 0 : most_outlined);
    std::erase_if(objects, [&](Entity object) { return !world.get<Presence>(object).active; });
    std::optional<SelectionBox> box = objects.size() == 1 ? own_box(world, objects.front()) : std::nullopt;
    if (!box && !objects.empty()) {
        box = box_around(world, objects);
    }
    if (!box || !std::isnormal(cross(box->place.x_axis, box->place.y_axis)) ||
        !std::isfinite(dot(box->size, box->size))) {
        return std::nullopt;
    }
    box->size = {std::max(box->size.x, 1.0), std::max(box->size.y, 1.0)};
    return box;
}

std::vector<Handle> handles_of(const SelectionBox& box, const SceneView& view) {
    const Vec2 right = box.place.x_axis * (box.size.x / 2 * view.pixels_a_unit());
    const Vec2 down = box.place.y_axis * (box.size.y / 2 * view.pixels_a_unit());
    const auto beyond = [&](Vec2 half, double units) {
        return half / length(half) * (std::max(length(half), grip_radius * view.scale) + units * view.scale);
    };
    const Vec2 middle = view.to_pixel(box.place.origin);
    std::vector<Handle> handles;
    const auto add = [&](std::string_view name, Vec2 side) {
        handles.push_back({name, side, middle + beyond(right, standoff) * side.x + beyond(down, standoff) * side.y});
    };
    add("Top left", {-1, -1});
    add("Top right", {1, -1});
    add("Bottom left", {-1, 1});
    add("Bottom right", {1, 1});
    if (!box.keeps_proportions && 2 * length(right) >= least_side_for_middles * view.scale) {
        add("Top", {0, -1});
        add("Bottom", {0, 1});
    }
    if (!box.keeps_proportions && 2 * length(down) >= least_side_for_middles * view.scale) {
        add("Left", {-1, 0});
        add("Right", {1, 0});
    }
    if (box.can_turn) {
        handles.push_back({"Rotate", {}, middle - beyond(down, stalk)});
    }
    return handles;
}

std::optional<Handle> handle_at(const SelectionBox& box, const SceneView& view, Vec2 pixel) {
    const std::vector<Handle> handles = handles_of(box, view);
    const auto distance = [&](const Handle& handle) { return length(handle.pixel - pixel); };
    const Handle& nearest = *std::ranges::min_element(handles, {}, distance);
    return distance(nearest) <= grip_radius * view.scale ? std::optional(nearest) : std::nullopt;
}

} // namespace pinwheel
