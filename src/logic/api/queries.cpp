#include "logic/api/queries.h"

#include "logic/api/table.h"
#include "sim/collision/queries.h"

namespace pinwheel::api {
namespace {

unsigned mask_of(double number) {
    return static_cast<unsigned>(kept_within(number, 0, all_layers));
}

std::tuple<Entity, double> pick(const std::vector<Entity>& found, double index) {
    const auto count = static_cast<double>(found.size());
    return {index >= 0 && index < count ? found[static_cast<std::size_t>(index)] : Entity(), count};
}

} // namespace

std::vector<Entity> query_area(Call& call, Vec2 center, Vec2 size, double radius, double mask) {
    constexpr double largest = 1e6;
    const Affine place{.origin = center};
    const Shape area = radius > 0
                           ? circle_shape(place, kept_within(radius, 0, largest))
                           : box_shape(place, {kept_within(size.x, 0, largest), kept_within(size.y, 0, largest)});
    // Objects, and about as many tiles as it may cover.
    call.cost += static_cast<std::int64_t>(call.world.entities.size() / 8) +
                 static_cast<std::int64_t>(kept_within(extent(area).x * extent(area).y / 64, 20, 1e6));
    return objects_in(call.world, area, mask_of(mask));
}

void add_queries(Table& table) {
    table.begin(Category::physics);
    const Property mask = number("mask", all_layers, "The collision layers to look at, a bit for each.").optional();
    const Property index = number("index", 0, "Which of those found to give, from 0.");

    table.value("objects_at", "Objects at point", "What has a collider or a solid tile at a place of the world.")
        .in_lua("game.objects_at(x, y, mask)")
        .takes({number("x"), number("y"), mask, index})
        .gives({object(), number("count")})
        .calls(Reach::places, [](Call& call, double x, double y, double layers, double which) {
            return pick(query_area(call, {x, y}, {}, 0, layers), which);
        });

    table.value("objects_in_box", "Objects in box", "What has a collider or a solid tile in a box around a place.")
        .in_lua("game.objects_in_box(x, y, width, height, mask)")
        .takes({number("x"), number("y"), number("width", 32), number("height", 32), mask, index})
        .gives({object(), number("count")})
        .calls(Reach::places,
               [](Call& call, double x, double y, double width, double height, double layers, double which) {
                   return pick(query_area(call, {x, y}, {width, height}, 0, layers), which);
               });

    table.value("objects_in_circle", "Objects in circle", "What has a collider or a solid tile in a circle.")
        .in_lua("game.objects_in_circle(x, y, radius, mask)")
        .takes({number("x"), number("y"), number("radius", 32), mask, index})
        .gives({object(), number("count")})
        .calls(Reach::places, [](Call& call, double x, double y, double radius, double layers, double which) {
            return pick(query_area(call, {x, y}, {}, radius, layers), which);
        });

    table
        .action("raycast", "Cast ray",
                "The first solid on the line between two places, but for those that it starts in; else none, and the "
                "line's end.")
        .takes({number("x"), number("y"), number("to_x"), number("to_y"), mask})
        .gives({object(), number("hit_x"), number("hit_y"), number("normal_x"), number("normal_y"), number("distance")})
        .calls(Reach::ordered, [](Call& call, double x, double y, double to_x, double to_y, double layers) {
            const RayHit hit = cast_ray(call.world, {x, y}, {to_x, to_y}, mask_of(layers));
            call.cost += 20 + static_cast<std::int64_t>(hit.distance / 4);
            return std::tuple(hit.object, hit.point.x, hit.point.y, hit.normal.x, hit.normal.y, hit.distance);
        });
}

} // namespace pinwheel::api
