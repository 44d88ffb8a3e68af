#include "editor/scene/manipulation.h"

#include "sim/hierarchy.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

/// Adding zero turns -0 into 0.
double rounded(double number, double step) {
    return (step < 1 ? std::round(number / step) / std::round(1 / step) : std::round(number / step) * step) + 0.0;
}

/// Thousandths keep the noise of a matrix out of the file.
constexpr double fine = 0.001;

Vec2 times(Vec2 a, Vec2 b) {
    return {a.x * b.x, a.y * b.y};
}

ObjectValue placement(const std::string& id, const char* name, Json value) {
    return {id, {name, true}, std::move(value)};
}

} // namespace

Vec2 snapped(Vec2 point, double grid) {
    return {rounded(point.x, grid), rounded(point.y, grid)};
}

Manipulation::Manipulation(const ShownWorld& shown, const Selection& selection) {
    const World& world = shown.world();
    std::optional<ShownObject> object;
    for (const Entity top : shown.topmost(selection.ids)) {
        if (world.get<Presence>(top).active && (object = shown.object(top))) {
            starts_.push_back({object->id, world_position(world, top).xy(), parent_space(world, top).inverse(),
                               to_vector(object->value("pos")), object->value("rot").number(),
                               to_vector(object->value("scale")).xy()});
        }
    }
    if (selection.ids.size() != 1 || !object || object->placed.type->id == TypeId::behavior) {
        return;
    }
    const bool is_round = object->placed.find("shape") != nullptr && object->value("shape").text() == "circle";
    // Points have no size to change, so what is made of them is scaled.
    if (object->placed.find("points") != nullptr && !is_round && object->value("shape").text() != "box") {
        return;
    }
    const auto add = [&](const char* name, double Vec2::* axis, double step) {
        if (const Property* property = object->placed.find(name)) {
            sizes_.push_back(
                {name, axis, std::max(object->value(*property).number(), step), property->min, property->max, step});
        }
    };
    add("font_size", &Vec2::y, 1);
    if (is_round) {
        add("radius", &Vec2::x, 0.5);
    } else {
        add("width", &Vec2::x, 1);
        add("height", &Vec2::y, 1);
    }
}

ObjectValue Manipulation::moved_to(const Start& start, Vec2 in_world) {
    const Vec2 step = snapped(start.to_local.direction(in_world - start.in_world), fine);
    const auto sum = [](double from, double by) { return by == 0 ? from : rounded(from + by, fine); };
    return placement(start.id, "pos",
                     to_json({sum(start.position.x, step.x), sum(start.position.y, step.y), start.position.z}));
}

std::vector<ObjectValue> Manipulation::moved(Vec2 offset, std::optional<double> grid) const {
    std::vector<ObjectValue> values;
    for (const Start& start : starts_) {
        const Vec2 first = starts_.front().in_world;
        Vec2 step = grid ? snapped(first + offset, *grid) - first : snapped(offset, 1);
        // An axis that is held still stays off the grid.
        step = {offset.x == 0 ? 0 : step.x, offset.y == 0 ? 0 : step.y};
        values.push_back(moved_to(start, start.in_world + step));
    }
    return values;
}

std::vector<ObjectValue> Manipulation::turned(const SelectionBox& box, double degrees) const {
    const Affine turn = local_transform(box.pivot, degrees, {1, 1});
    std::vector<ObjectValue> values;
    for (const Start& start : starts_) {
        const bool is_mirrored = cross(start.to_local.x_axis, start.to_local.y_axis) < 0;
        const double rotation = std::remainder(start.rotation + (is_mirrored ? -degrees : degrees), 360);
        values.push_back(moved_to(start, turn.point(start.in_world - box.pivot)));
        values.push_back(placement(start.id, "rot", degrees == 0 ? start.rotation : rounded(rotation, fine)));
    }
    return values;
}

std::vector<ObjectValue> Manipulation::resized(const SelectionBox& box, const Pull& pull) const {
    const Affine to_box = box.place.inverse();
    const Vec2 grip = box.place.point(times(pull.side, box.size / 2));
    const Vec2 offset = pull.grid ? snapped(grip + pull.offset, *pull.grid) - grip : pull.offset;
    const Vec2 growth = times(pull.side, to_box.direction(offset)) * (pull.from_middle ? 2 : 1);
    Vec2 factor{std::max(box.size.x + growth.x, 1.0) / box.size.x, std::max(box.size.y + growth.y, 1.0) / box.size.y};
    if (box.keeps_proportions || pull.keeps_proportions) {
        factor.x = factor.y = pull.side.x == 0 ? factor.y : pull.side.y == 0 ? factor.x : (factor.x + factor.y) / 2;
    }

    std::vector<ObjectValue> values;
    for (const Size& size : sizes_) {
        if (factor.*size.axis != 1) {
            const double value = std::clamp(rounded(size.value * factor.*size.axis, size.step),
                                            std::max(size.least, size.step), size.most);
            values.push_back({starts_.front().id, {size.name}, value});
            // The side that stays must do so for the size that is stored.
            factor.*size.axis = value / size.value;
        }
    }
    if (box.keeps_proportions && !sizes_.empty()) {
        factor.x = factor.y = factor.*sizes_.front().axis;
    }
    const Vec2 anchor = pull.from_middle ? Vec2() : -times(pull.side, box.size / 2);
    for (const Start& start : starts_) {
        values.push_back(
            moved_to(start, box.place.point(anchor + times(to_box.point(start.in_world) - anchor, factor))));
        if (sizes_.empty()) {
            const Vec2 scale = snapped(times(start.scale, factor), fine);
            values.push_back(placement(start.id, "scale", to_json({scale.x, scale.y})));
        }
    }
    return values;
}

} // namespace pinwheel
