// The shape of one of Tiled's objects, on a map or on a tile.
#pragma once

#include "importer/element.h"

namespace pinwheel {

struct Contour {
    enum class Form : std::uint8_t { point, box, ellipse, polygon, line };

    Form form = Form::point;
    /// An ellipse has those of a polygon that is close to it.
    std::vector<Vec2> corners{};
    /// Whether the axes of a box or an ellipse still run along x and y.
    bool is_upright = true;

    bool has_area() const { return form != Form::point && form != Form::line; }
    Rect bounds() const;
    Contour placed(const Affine& place) const;
    /// The properties of a collider that lies at the middle of `bounds`.
    Json collider_props() const;
};

/// Whether the object says what shape it is. One that does not is a box, or what its template is.
bool states_shape(const Element& object);

/// From the object's own origin, and not turned.
Contour contour_of(const Element& object, Vec2 size);

/// Turns clockwise about the origin, and then moves that to `position`.
Affine turned_at(Vec2 position, double degrees);

/// `x,y x,y`, counted from `origin`.
std::string corners_text(const std::vector<Vec2>& corners, Vec2 origin = {});

/// Without the digits that only arithmetic has put there.
double tidy_number(double number);

} // namespace pinwheel
