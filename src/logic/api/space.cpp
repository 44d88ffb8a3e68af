// Moving, turning and asking in a 3D scene.

#include "logic/api/space.h"

#include "logic/api/table.h"
#include "sim/collision/colliders.h"
#include "sim/collision/queries.h"
#include "sim/ready/actor.h"
#include "sim/spatial/eye.h"
#include "sim/spatial/riding.h"
#include "sim/view.h"

#include <algorithm>

namespace pinwheel::api {
namespace {

constexpr double farthest = 1e6;
constexpr std::int64_t steps_a_query = 300;

bool require_in_3d(Call& call, Entity object) {
    return call.require_3d() != nullptr && call.require(object);
}

Vec3 modest(Vec3 vector) {
    return {kept_within(vector.x, -farthest, farthest), kept_within(vector.y, -farthest, farthest),
            kept_within(vector.z, -farthest, farthest)};
}

unsigned layers_in(double mask) {
    return static_cast<unsigned>(kept_within(mask, 0, all_layers));
}

auto told(const World& world, const Hit3& hit) {
    return std::tuple(hit.part ? body_of(world, hit.part) : Entity(), hit.point.x, hit.point.y, hit.point.z,
                      hit.normal.x, hit.normal.y, hit.normal.z, hit.distance);
}

auto cast(Call& call, Vec3 from, Vec3 to, const Volume& volume, double mask) {
    Physics3d* physics = call.require_3d();
    call.cost += steps_a_query;
    return told(call.world, physics != nullptr
                                ? physics->cast(call.world, modest(from), modest(to), volume, {layers_in(mask)})
                                : Hit3());
}

Volume volume_of(Vec3 size, double radius) {
    return {{kept_within(size.x, 0, farthest), kept_within(size.y, 0, farthest), kept_within(size.z, 0, farthest)},
            kept_within(radius, 0, farthest)};
}

void add_moves(Table& table) {
    table
        .action("move_3d", "Move in 3D",
                "Moves an object in its parent's space. With collide, it walks as a character does.")
        .in_lua("object:move(dx, dy, dz, options)")
        .takes({object(), number("dx"), number("dy"), number("dz"), boolean("collide")})
        .gives({boolean("hit_wall"), boolean("hit_floor_or_ceiling")})
        .calls(Reach::ordered, [](Call& call, Entity target, double dx, double dy, double dz, bool collides) {
            Blocked blocked;
            if (require_in_3d(call, target) && collides) {
                const Vec3 step = parent_place(call.world, target).direction(modest({dx, dy, dz}));
                blocked = Actor(call.world, target).run(step.xz(), -step.y, {});
                call.cost += 4 * steps_a_query;
            } else if (call.error.empty()) {
                Actor(call.world, target).shift({dx, dy, dz});
            }
            return std::tuple(blocked.x, blocked.y);
        });
    table.action("look_at", "Look at", "Turns an object's front, or a camera's lens, to a place in the world.")
        .bound_as("object:look_at")
        .takes({object(), number("x"), number("y"), number("z")})
        .calls(Reach::ordered, [](Call& call, Entity target, double x, double y, double z) {
            if (require_in_3d(call, target)) {
                const Vec3 way = modest({x, y, z}) - world_place(call.world, target).origin;
                set_world_turn(call.world, target,
                               Eye::looking(call.world.entities.has<Camera>(target) ? -way : way, {}).place);
            }
        });
    table.value("forward", "Forward", "Where an object's front, or a camera's lens, points in the world. It is 1 long.")
        .bound_as("object:forward")
        .takes({object()})
        .gives({number("x"), number("y"), number("z")})
        .calls(Reach::places, [](Call& call, Entity target) {
            const Vec3 front = require_in_3d(call, target) ? unit(world_place(call.world, target).z_axis) : Vec3();
            const Vec3 way = call.world.entities.has<Camera>(target) ? Vec3() - front : front;
            return std::tuple(way.x, way.y, way.z);
        });
    table
        .action("attach", "Attach",
                "Makes an object ride on another, from where it is. Its rigid body and what makes it walk are switched "
                "off.")
        .bound_as("object:attach")
        .takes({object(), object("carrier")})
        .calls(Reach::ordered, [](Call& call, Entity rider, Entity carrier) {
            if (require_in_3d(call, rider) && call.require(carrier)) {
                call.require(attach_rider(call.world, rider, carrier));
            }
        });
    table.action("detach", "Detach", "Sets an object free and upright where it is, and switches those on.")
        .bound_as("object:detach")
        .takes({object()})
        .calls(Reach::ordered, [](Call& call, Entity rider) {
            if (require_in_3d(call, rider)) {
                detach_rider(call.world, rider);
            }
        });
}

void add_casts(Table& table) {
    const Property mask = number("mask", all_layers, "The collision layers to look at, a bit for each.").optional();
    const std::initializer_list<Property> hit = {object(),           number("hit_x"),    number("hit_y"),
                                                 number("hit_z"),    number("normal_x"), number("normal_y"),
                                                 number("normal_z"), number("distance")};
    table
        .action("raycast_3d", "Cast ray in 3D",
                "The first solid on the line between two places, but for those that it starts in; else none, and the "
                "line's end.")
        .takes({number("x"), number("y"), number("z"), number("to_x"), number("to_y"), number("to_z"), mask})
        .gives(hit)
        .calls(Reach::ordered, [](Call& call, double x, double y, double z, double to_x, double to_y, double to_z,
                                  double layers) { return cast(call, {x, y, z}, {to_x, to_y, to_z}, {}, layers); });
    table.action("cast_sphere", "Cast sphere", "The same for a ball that goes along the line.")
        .takes({number("x"), number("y"), number("z"), number("to_x"), number("to_y"), number("to_z"),
                number("radius", 0.5), mask})
        .gives(hit)
        .calls(Reach::ordered,
               [](Call& call, double x, double y, double z, double to_x, double to_y, double to_z, double radius,
                  double layers) { return cast(call, {x, y, z}, {to_x, to_y, to_z}, volume_of({}, radius), layers); });
    table.action("cast_box", "Cast box", "The same for an upright box.")
        .takes({number("x"), number("y"), number("z"), number("to_x"), number("to_y"), number("to_z"),
                number("width", 1), number("height", 1), number("depth", 1), mask})
        .gives(hit)
        .calls(Reach::ordered, [](Call& call, double x, double y, double z, double to_x, double to_y, double to_z,
                                  double width, double height, double depth, double layers) {
            return cast(call, {x, y, z}, {to_x, to_y, to_z}, volume_of({width, height, depth}, 0), layers);
        });
    table
        .action("pointed_at", "Under the pointer", "The nearest thing that the pointer is on, solid or not, and where.")
        .gives(hit)
        .calls(Reach::ordered, [](Call& call) {
            call.cost += steps_a_query;
            return told(call.world,
                        call.require_3d() != nullptr ? hit_by_pointer(call.world, call.world.input.pointer) : Hit3());
        });
    table.action("objects_in_sphere", "Objects in sphere", "What has a mesh in a ball, triggers too.")
        .in_lua("game.objects_in_sphere(x, y, z, radius, mask)")
        .takes({number("x"), number("y"), number("z"), number("radius", 1), mask,
                number("index", 0, "Which of those found to give, from 0.")})
        .gives({object(), number("count")})
        .calls(Reach::ordered, [](Call& call, double x, double y, double z, double radius, double layers,
                                  double index) {
            const std::vector<Entity> found = query_sphere(call, {x, y, z}, radius, layers);
            const auto count = static_cast<double>(found.size());
            return std::tuple(index >= 0 && index < count ? found[static_cast<std::size_t>(index)] : Entity(), count);
        });
    table
        .value("screen_position", "Place on screen",
               "Where a point of the world is seen, in the view's pixels from its middle.")
        .takes({number("x"), number("y"), number("z")})
        .gives({number("screen_x"), number("screen_y"), boolean("in_front")})
        .calls(Reach::places, [](Call& call, double x, double y, double z) {
            const Eye eye = eye_of(call.world);
            const std::optional<Vec2> pixel = call.require_3d() != nullptr ? eye.pixel_of({x, y, z}) : std::nullopt;
            const Vec2 place = pixel ? *pixel - eye.size / 2 : Vec2();
            return std::tuple(place.x, place.y, pixel.has_value());
        });
}

} // namespace

std::vector<Entity> query_sphere(Call& call, Vec3 center, double radius, double mask) {
    std::vector<Entity> found;
    if (Physics3d* physics = call.require_3d()) {
        found = physics->parts_in(call.world, modest(center), volume_of({}, radius), layers_in(mask));
    }
    call.cost += steps_a_query + 20 * std::ssize(found);
    for (Entity& part : found) {
        part = body_of(call.world, part);
    }
    std::ranges::sort(found, {}, [&](Entity object) { return call.world.get<Identity>(object).serial; });
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

void add_space(Table& table) {
    table.begin(Category::space);
    add_moves(table);
    add_casts(table);
}

} // namespace pinwheel::api
