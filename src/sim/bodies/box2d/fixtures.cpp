#include "sim/bodies/box2d/fixtures.h"

#include "base/polygon.h"

#include <bit>
#include <vector>

namespace pinwheel::box2d {
namespace {

/// In pixels: the least radius, thickness or side.
constexpr double least_size = 0.05;

/// Box2D keeps polygons this far apart. A moving box gives up half of it on each side, so that a stack has no gaps and
/// a box fits a hole of its size.
constexpr double skin = (2 * b2_polygonRadius - b2_linearSlop) * pixels_a_metre;

Vec2 shortened(Vec2 half) {
    const double size = length(half);
    return size > 4 * skin ? half * (1 - skin / 2 / size) : half;
}

std::vector<Vec2> outline_of(const Convex& piece, Vec2 center) {
    std::vector<Vec2> outline;
    for (const Vec2 exact : piece.corners()) {
        const Vec2 corner = to_pixels(to_metres(center + exact));
        if (outline.empty() ||
            std::min(length(corner - outline.back()), length(corner - outline.front())) > least_size) {
            outline.push_back(corner);
        }
    }
    if (signed_area(outline) < 0) {
        std::ranges::reverse(outline);
    }
    return outline;
}

bool is_thick(std::span<const Vec2> outline) {
    double perimeter = 0;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        perimeter += length(outline[(index + 1) % outline.size()] - outline[index]);
    }
    return outline.size() >= 3 && signed_area(outline) > least_size * perimeter / 4;
}

/// `b2PolygonShape::Set` would look for the hull, and gives up on slivers by asserting.
b2PolygonShape polygon_of(std::span<const Vec2> outline) {
    b2PolygonShape polygon;
    polygon.m_count = static_cast<int32>(outline.size());
    Vec2 sum;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Vec2 side = outline[(index + 1) % outline.size()] - outline[index];
        const Vec2 normal = Vec2{side.y, -side.x} / length(side);
        polygon.m_vertices[index] = to_metres(outline[index]);
        polygon.m_normals[index] = {static_cast<float>(normal.x), static_cast<float>(normal.y)};
        sum = sum + outline[index];
    }
    polygon.m_centroid = to_metres(sum / static_cast<double>(outline.size()));
    return polygon;
}

/// Sums over an area, in pixels from the body's origin.
struct Moments {
    double area = 0;
    Vec2 first;
    double second = 0;

    void add(const b2CircleShape& circle) {
        const double radius = circle.m_radius * pixels_a_metre;
        const Vec2 center = to_pixels(circle.m_p);
        const double own = trig::pi * radius * radius;
        area += own;
        first = first + center * own;
        second += own * (radius * radius / 2 + dot(center, center));
    }

    void add(const b2PolygonShape& polygon) {
        for (int32 index = 0; index < polygon.m_count; ++index) {
            const Vec2 a = to_pixels(polygon.m_vertices[index]);
            const Vec2 b = to_pixels(polygon.m_vertices[(index + 1) % polygon.m_count]);
            const double own = cross(a, b) / 2;
            area += own;
            first = first + (a + b) * (own / 3);
            second += own * (dot(a, a) + dot(a, b) + dot(b, b)) / 6;
        }
    }
};

} // namespace

std::vector<b2Fixture*> add_fixtures(b2Body& body, Shape shape, const Surface& surface) {
    const Rect box = bounds(shape);
    if (!is_in_reach(box.min) || !is_in_reach(box.max)) {
        return {};
    }
    b2FixtureDef fixture;
    fixture.userData.object = std::bit_cast<std::uint64_t>(surface.object);
    fixture.userData.one_way = surface.one_way;
    fixture.filter.categoryBits = static_cast<uint16>(surface.layers.own);
    fixture.filter.maskBits = static_cast<uint16>(surface.layers.mask);
    fixture.friction = static_cast<float>(surface.friction);
    fixture.restitution = static_cast<float>(surface.bounce);

    if (shape.kind == ShapeKind::circle) {
        b2CircleShape circle;
        circle.m_p = to_metres(shape.center);
        circle.m_radius = to_metres(shape.radius);
        fixture.shape = &circle;
        return shape.radius >= least_size ? std::vector{body.CreateFixture(&fixture)} : std::vector<b2Fixture*>();
    }
    if (shape.kind == ShapeKind::box && body.GetType() == b2_dynamicBody) {
        shape.half_x = shortened(shape.half_x);
        shape.half_y = shortened(shape.half_y);
    }
    std::vector<b2Fixture*> added;
    each_piece(shape, [&](const Convex& piece) {
        if (const std::vector<Vec2> outline = outline_of(piece, shape.center); is_thick(outline)) {
            const b2PolygonShape polygon = polygon_of(outline);
            fixture.shape = &polygon;
            added.push_back(body.CreateFixture(&fixture));
        }
    });
    return added;
}

void wake_around(const b2Fixture& fixture) {
    struct Waker final : b2QueryCallback {
        bool ReportFixture(b2Fixture* near) override {
            near->GetBody()->SetAwake(true);
            return true;
        }
    } waker;
    fixture.GetBody()->GetWorld()->QueryAABB(&waker, fixture.GetAABB(0));
}

Entity object_of(b2Fixture& fixture) {
    return std::bit_cast<Entity>(fixture.GetUserData().object);
}

void set_mass(b2Body& body, double mass) {
    Moments moments;
    for (const b2Fixture* fixture = body.GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext()) {
        if (fixture->GetType() == b2Shape::e_circle) {
            moments.add(static_cast<const b2CircleShape&>(*fixture->GetShape()));
        } else {
            moments.add(static_cast<const b2PolygonShape&>(*fixture->GetShape()));
        }
    }
    // With no shape, it turns as a disc of a collider's default size.
    const Vec2 center = moments.area > 0 ? moments.first / moments.area : Vec2();
    const double spread = moments.area > 0 ? moments.second / moments.area : 16 * 16 / 2.0;
    // Box2D takes the centre's part off again in floats, and something must be left.
    const double least = dot(center, center) * 1.0001 + least_size * least_size;
    const b2MassData data{static_cast<float>(mass), to_metres(center),
                          static_cast<float>(mass * std::max(spread, least) / (pixels_a_metre * pixels_a_metre))};
    body.SetMassData(&data);
}

} // namespace pinwheel::box2d
