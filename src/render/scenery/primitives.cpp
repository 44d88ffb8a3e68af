#include "render/scenery/primitives.h"

#include "base/trig.h"

#include <algorithm>

namespace pinwheel {
namespace {

GeometryVertex vertex_at(Vec3 position, Vec3 normal, Vec2 uv, PrimitiveSide side, float end = 0) {
    return {.position = to_floats(position),
            .normal = to_floats(normal),
            .uv = {static_cast<float>(uv.x), static_cast<float>(uv.y)},
            .joints = {static_cast<std::uint16_t>(side)},
            .weights = {end}};
}

/// `vertex(column, row)` gives the corners of its cells. As seen from outside, columns go right and rows go down.
template <typename Vertex>
void add_grid(Geometry& geometry, int columns, int rows, Vertex vertex) {
    const auto first = static_cast<std::uint32_t>(geometry.vertices.size());
    const auto pitch = static_cast<std::uint32_t>(columns + 1);
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            geometry.vertices.push_back(vertex(column, row));
            if (const std::uint32_t at = first + row * pitch + column; row < rows && column < columns) {
                geometry.indices.insert(geometry.indices.end(),
                                        {at, at + pitch, at + 1, at + 1, at + pitch, at + pitch + 1});
            }
        }
    }
}

void add_face(Geometry& geometry, Vec3 middle, Vec3 right, Vec3 down, PrimitiveSide side) {
    add_grid(geometry, 1, 1, [&](double column, double row) {
        return vertex_at(middle + right * (column - 0.5) + down * (row - 0.5), unit(cross(down, right)), {column, row},
                         side);
    });
}

/// A ramp has only the floor and the back of a cube.
void add_box(Geometry& geometry, bool is_ramp) {
    using enum PrimitiveSide;
    add_face(geometry, {0, -0.5, 0}, {1, 0, 0}, {0, 0, -1}, facing_y);
    add_face(geometry, {0, 0, -0.5}, {-1, 0, 0}, {0, -1, 0}, facing_z);
    if (is_ramp) {
        add_face(geometry, {}, {1, 0, 0}, {0, -1, 1}, slope);
    } else {
        add_face(geometry, {0, 0.5, 0}, {1, 0, 0}, {0, 0, 1}, facing_y);
        add_face(geometry, {0, 0, 0.5}, {1, 0, 0}, {0, -1, 0}, facing_z);
    }
    for (const double way : {1.0, -1.0}) {
        add_face(geometry, {way / 2, 0, 0}, {0, 0, -way}, {0, -1, 0}, facing_x);
        if (is_ramp) {
            // Its corner at the top and the front folds down.
            GeometryVertex& corner = geometry.vertices[geometry.vertices.size() - (way > 0 ? 4 : 3)];
            corner.position[1] = -0.5F;
            corner.uv[1] = 1;
        }
    }
}

/// The seam is at the back.
Vec3 around(int column, int corners) {
    const Vec2 turn = trig::direction(360.0 * column / corners);
    return {-turn.y, 0, -turn.x};
}

void add_ball(Geometry& geometry, int corners, bool is_capsule) {
    const int rings = corners / 2;
    // A capsule has its equator twice.
    add_grid(geometry, corners, is_capsule ? rings + 1 : rings, [&](int column, int row) {
        const bool is_low = row > rings / 2;
        const double share = 1.0 * (is_capsule && is_low ? row - 1 : row) / rings;
        const Vec2 turn = trig::direction(180 * share);
        const Vec3 way = around(column, corners) * turn.y + Vec3{0, turn.x, 0};
        return vertex_at(way / 2, way, {1.0 * column / corners, share},
                         is_capsule ? PrimitiveSide::tube : PrimitiveSide::ball,
                         !is_capsule ? 0.0F
                         : is_low    ? -1.0F
                                     : 1.0F);
    });
}

void add_cylinder(Geometry& geometry, int corners) {
    add_grid(geometry, corners, 1, [&](int column, double row) {
        const Vec3 way = around(column, corners);
        return vertex_at(way / 2 + Vec3{0, 0.5 - row, 0}, way, {1.0 * column / corners, row}, PrimitiveSide::tube);
    });
    for (const double end : {1.0, -1.0}) {
        add_grid(geometry, corners, 1, [&](int column, int row) {
            const Vec3 out = around(column, corners) * (end > 0 ? row : 1 - row) / 2;
            return vertex_at(out + Vec3{0, end / 2, 0}, {0, end, 0}, {0.5 + out.x, 0.5 + out.z * end},
                             PrimitiveSide::facing_y);
        });
    }
}

} // namespace

Geometry make_primitive(MeshShape shape, int corners) {
    Geometry geometry;
    switch (shape) {
    case MeshShape::sphere:
    case MeshShape::capsule: add_ball(geometry, corners, shape == MeshShape::capsule); break;
    case MeshShape::cylinder: add_cylinder(geometry, corners); break;
    default: add_box(geometry, shape == MeshShape::ramp); break;
    }
    geometry.measure();
    return geometry;
}

Geometry make_plain() {
    constexpr std::array lines = {-1.0, -0.1, -0.01, 0.01, 0.1, 1.0};
    Geometry geometry;
    add_grid(geometry, 5, 5, [&](int column, int row) {
        return vertex_at({lines[column], 0, lines[row]}, {0, 1, 0}, {}, PrimitiveSide::facing_y);
    });
    geometry.measure();
    return geometry;
}

std::vector<Geometry> make_terrain(const HeightField& field) {
    const int cells = field.side - 1;
    const int in_square = std::max(32, (cells + 7) / 8);
    const auto vertex = [&](int column, int row) {
        const int left = std::max(column - 1, 0);
        const int right = std::min(column + 1, cells);
        const int behind = std::max(row - 1, 0);
        const int ahead = std::min(row + 1, cells);
        const Vec3 normal{static_cast<double>(field.at(left, row) - field.at(right, row)) * cells / (right - left), 1,
                          static_cast<double>(field.at(column, behind) - field.at(column, ahead)) * cells /
                              (ahead - behind)};
        return vertex_at({1.0 * column / cells - 0.5, field.at(column, row), 1.0 * row / cells - 0.5}, normal, {},
                         PrimitiveSide::facing_y);
    };
    std::vector<Geometry> squares;
    for (int top = 0; top < cells; top += in_square) {
        for (int left = 0; left < cells; left += in_square) {
            Geometry& square = squares.emplace_back();
            add_grid(square, std::min(in_square, cells - left), std::min(in_square, cells - top),
                     [&](int column, int row) { return vertex(left + column, top + row); });
            square.measure();
        }
    }
    return squares;
}

} // namespace pinwheel
