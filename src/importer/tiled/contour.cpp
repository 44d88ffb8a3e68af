#include "importer/tiled/contour.h"

#include "base/trig.h"
#include "model/schema/text_forms.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

constexpr int ellipse_corners = 16;

std::vector<Vec2> listed_corners(const Element& object, std::string_view key) {
    std::vector<Vec2> corners;
    for (const Element& point : object.list(key)) {
        corners.push_back(point.vector("x", "y"));
    }
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    if (corners.size() <= max_points) {
        return corners;
    }
    object.warn(fmt::format("a {} has {} corners, and is thinned out to {}", key, corners.size(), max_points));
    std::vector<Vec2> fewer;
    for (std::uint64_t index = 0; index < max_points; ++index) {
        fewer.push_back(corners[static_cast<std::size_t>(index * (corners.size() - 1) / (max_points - 1))]);
    }
    return fewer;
}

} // namespace

double tidy_number(double number) {
    // Adding 0 turns -0 into 0.
    return std::round(number * 1e6) / 1e6 + 0.0;
}

std::string corners_text(const std::vector<Vec2>& corners, Vec2 origin) {
    std::string text;
    for (const Vec2 corner : corners) {
        text += fmt::format("{}{},{}", text.empty() ? "" : " ", number_text(tidy_number(corner.x - origin.x)),
                            number_text(tidy_number(corner.y - origin.y)));
    }
    return text;
}

Affine turned_at(Vec2 position, double degrees) {
    const Vec2 right = trig::direction(degrees);
    return {right, {-right.y, right.x}, position};
}

Rect Contour::bounds() const {
    Rect all = corners.empty() ? Rect() : Rect{corners.front(), corners.front()};
    for (const Vec2 corner : corners) {
        all = {{std::min(all.min.x, corner.x), std::min(all.min.y, corner.y)},
               {std::max(all.max.x, corner.x), std::max(all.max.y, corner.y)}};
    }
    return all;
}

Contour Contour::placed(const Affine& place) const {
    Contour moved{form, {}, is_upright && place.x_axis.x * place.x_axis.y == 0 && place.y_axis.x * place.y_axis.y == 0};
    for (const Vec2 corner : corners) {
        moved.corners.push_back(place.point(corner));
    }
    return moved;
}

Json Contour::collider_props() const {
    const double width = tidy_number(bounds().size().x);
    const double height = tidy_number(bounds().size().y);
    if (form == Form::box && is_upright) {
        return Json::object({{"width", width}, {"height", height}});
    }
    if (form == Form::ellipse && is_upright && width == height) {
        return Json::object({{"shape", "circle"}, {"radius", width / 2}});
    }
    return Json::object({{"shape", "polygon"}, {"points", corners_text(corners, bounds().center())}});
}

bool states_shape(const Element& object) {
    return object.has("polygon") || object.has("polyline") || object.has("ellipse") || object.has("point") ||
           object.has("text");
}

Contour contour_of(const Element& object, Vec2 size) {
    using enum Contour::Form;
    if (object.has("polygon") || object.has("polyline")) {
        const bool is_closed = object.has("polygon");
        std::vector<Vec2> corners = listed_corners(object, is_closed ? "polygon" : "polyline");
        if (is_closed && corners.size() > 1 && corners.front() == corners.back()) {
            corners.pop_back();
        }
        return {corners.size() < 2 ? point : is_closed && corners.size() > 2 ? polygon : line, std::move(corners)};
    }
    if (object.flag("point") || size == Vec2()) {
        return {};
    }
    if (!object.flag("ellipse")) {
        return {box, {{}, {size.x, 0}, size, {0, size.y}}};
    }
    Contour round{ellipse};
    for (int index = 0; index < ellipse_corners; ++index) {
        const Vec2 way = trig::direction(360.0 * index / ellipse_corners);
        round.corners.push_back({(1 + way.x) * size.x / 2, (1 + way.y) * size.y / 2});
    }
    return round;
}

} // namespace pinwheel
