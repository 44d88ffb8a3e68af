#include "model/tiles/grid_shape.h"

#include "base/trig.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// Just beyond the grid's reach for what lies farther out, or is no number.
int index_at(double place) {
    constexpr double limit = max_grid_reach + 1;
    return static_cast<int>(place > -limit ? std::floor(std::min(place, limit)) : -limit);
}

GridCell transposed(GridCell cell) {
    return {cell.row, cell.column};
}

} // namespace

CellRange CellRange::between(GridCell a, GridCell b) {
    return CellRange{a, a}.joined({b, b});
}

CellRange CellRange::joined(const CellRange& other) const {
    if (empty() || other.empty()) {
        return empty() ? other : *this;
    }
    return {{std::min(first.column, other.first.column), std::min(first.row, other.first.row)},
            {std::max(last.column, other.last.column), std::max(last.row, other.last.row)}};
}

CellRange CellRange::within(const CellRange& other) const {
    return {{std::max(first.column, other.first.column), std::max(first.row, other.first.row)},
            {std::min(last.column, other.last.column), std::min(last.row, other.last.row)}};
}

GridShape::GridShape(const Asset& map)
    : size_{map.value("cell_width").number(), map.value("cell_height").number()},
      shifts_columns_(map.value("stagger").text().ends_with("columns")),
      shifts_even_(map.value("stagger").text().starts_with("even")) {
    const std::vector<std::string_view>& kinds = find_property(map.type->settings, "grid")->choices;
    kind_ = static_cast<GridKind>(std::ranges::find(kinds, map.value("grid").text()) - kinds.begin());
    side_ = kind_ == GridKind::hexagonal ? map.value("hex_side").number() : 0;
    draws_left_ = map.value("order").text().starts_with("left");
    draws_up_ = map.value("order").text().ends_with("up");
    if (kind_ == GridKind::staggered || kind_ == GridKind::hexagonal) {
        // Half a cell is then whole pixels.
        size_ = {std::max(std::floor(size_.x / 2), 1.0) * 2, std::max(std::floor(size_.y / 2), 1.0) * 2};
        side_ = std::min(side_, shifts_columns_ ? size_.x : size_.y);
    }
}

Vec2 GridShape::pitch() const {
    const double nested = std::floor(((shifts_columns_ ? size_.x : size_.y) - side_) / 2) + side_;
    return shifts_columns_ ? Vec2{nested, size_.y} : Vec2{size_.x, nested};
}

Rect GridShape::box_of(GridCell cell) const {
    Vec2 corner{cell.column * size_.x, cell.row * size_.y};
    if (kind_ == GridKind::isometric) {
        corner = {(cell.column - cell.row - 1) * size_.x / 2, (cell.column + cell.row) * size_.y / 2};
    } else if (kind_ != GridKind::square) {
        const Vec2 shift = shifts_columns_ ? Vec2{0, is_shifted(cell.column) ? size_.y / 2 : 0}
                                           : Vec2{is_shifted(cell.row) ? size_.x / 2 : 0, 0};
        corner = Vec2{cell.column * pitch().x, cell.row * pitch().y} + shift;
    }
    return {corner, corner + size_};
}

std::vector<Vec2> GridShape::outline_of(GridCell cell) const {
    const auto [x, y] = size_ / 2;
    const double side = side_ / 2;
    std::vector<Vec2> corners;
    if (kind_ == GridKind::square) {
        corners = {{-x, -y}, {x, -y}, {x, y}, {-x, y}};
    } else if (side == 0) {
        corners = {{0, -y}, {x, 0}, {0, y}, {-x, 0}};
    } else if (shifts_columns_) {
        corners = {{-side, -y}, {side, -y}, {x, 0}, {side, y}, {-side, y}, {-x, 0}};
    } else {
        corners = {{0, -y}, {x, -side}, {x, side}, {0, y}, {-x, side}, {-x, -side}};
    }
    for (Vec2& corner : corners) {
        corner = corner + box_of(cell).center();
    }
    return corners;
}

GridCell GridShape::cell_at(Vec2 point) const {
    const Vec2 share{point.x / size_.x, point.y / size_.y};
    if (kind_ == GridKind::square) {
        return {index_at(share.x), index_at(share.y)};
    }
    if (kind_ == GridKind::isometric) {
        return {index_at(share.y + share.x), index_at(share.y - share.x)};
    }
    // The cell whose outline it lies deepest within.
    const CellRange near = cells_over({point, point});
    GridCell best = near.first;
    double deepest = -std::numeric_limits<double>::infinity();
    for (int row = near.first.row; row <= near.last.row; ++row) {
        for (int column = near.first.column; column <= near.last.column; ++column) {
            const std::vector<Vec2> outline = outline_of({column, row});
            double depth = std::numeric_limits<double>::infinity();
            for (Vec2 from = outline.back(); const Vec2 to : outline) {
                depth = std::min(depth, cross(to - from, point - from) / length(to - from));
                from = to;
            }
            if (depth > deepest) {
                deepest = depth;
                best = {column, row};
            }
        }
    }
    return best;
}

CellRange GridShape::cells_over(const Rect& area) const {
    constexpr GridCell one{1, 1};
    if (kind_ == GridKind::square) {
        return {cell_at(area.min), cell_at(area.max)};
    }
    if (kind_ == GridKind::isometric) {
        const GridCell first{cell_at(area.min).column, cell_at({area.max.x, area.min.y}).row};
        const GridCell last{cell_at(area.max).column, cell_at({area.min.x, area.max.y}).row};
        return {first - one, last + one};
    }
    const auto near = [&](Vec2 point) {
        return GridCell{index_at(point.x / pitch().x), index_at(point.y / pitch().y)};
    };
    return {near(area.min) - one, near(area.max)};
}

std::vector<GridCell> GridShape::neighbours_of(GridCell cell, bool corners) const {
    std::vector<GridCell> steps = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    if (kind_ == GridKind::staggered || kind_ == GridKind::hexagonal) {
        const int left = is_shifted(shifts_columns_ ? cell.column : cell.row) ? 0 : -1;
        steps = {{left, -1}, {left + 1, -1}, {left + 1, 1}, {left, 1}, {1, 0}, {-1, 0}, {0, -2}, {0, 2}};
        if (shifts_columns_) {
            std::ranges::transform(steps, steps.begin(), transposed);
        }
    }
    steps.resize(side_ > 0 ? 6 : corners ? 8 : 4);
    for (GridCell& step : steps) {
        step = cell + step;
    }
    return steps;
}

Affine GridShape::place_of(GridCell cell, Tile tile, Vec2 picture_size, Vec2 offset) const {
    const auto has = [&](Tile::Flip flip) { return (tile.flips() & flip) != 0; };
    Affine place{{has(Tile::flip_x) ? -1.0 : 1.0, 0}, {0, has(Tile::flip_y) ? -1.0 : 1.0}};
    if (kind_ == GridKind::hexagonal && (has(Tile::swap) || has(Tile::turn))) {
        const Vec2 along = trig::direction((has(Tile::swap) ? 60 : 0) + (has(Tile::turn) ? 120 : 0));
        place = Affine{along, {-along.y, along.x}} * place;
    } else if (has(Tile::swap)) {
        std::swap(place.x_axis, place.y_axis);
        std::swap(picture_size.x, picture_size.y);
    }
    const Rect box = box_of(cell);
    place.origin = Vec2{box.min.x + picture_size.x / 2, box.max.y - picture_size.y / 2} + offset;
    return place;
}

std::pair<int, int> GridShape::drawing_key(GridCell cell) const {
    if (kind_ == GridKind::square) {
        return {draws_up_ ? -cell.row : cell.row, draws_left_ ? -cell.column : cell.column};
    }
    if (kind_ == GridKind::isometric) {
        return {cell.column + cell.row, cell.column};
    }
    return {2 * cell.row + (shifts_columns_ && is_shifted(cell.column) ? 1 : 0), cell.column};
}

} // namespace pinwheel
