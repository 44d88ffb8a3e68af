#include "base/affine3.h"
#include "logic/api/table.h"
#include "logic/compiler/conversions.h"
#include "logic/compiler/lowering.h"
#include "sim/collision/colliders.h"
#include "sim/hierarchy.h"
#include "sim/names.h"
#include "sim/scenes.h"

namespace pinwheel::api {

namespace {

/// In a flat scene, the order of drawing is no distance.
Vec3 place_of(const World& world, Entity object) {
    const Vec3 place = world_position(world, object);
    return {place.x, place.y, world.is_3d ? place.z : 0};
}

/// `origin` is counted if it has the tag, but is never its own nearest.
std::tuple<double, Entity> survey(const World& world, std::string_view tag, Entity origin) {
    const Vec3 from = place_of(world, origin);
    double count = 0;
    double least = 0;
    Entity nearest;
    each_object(world, {}, [&](Entity found) {
        if (!world.get<Presence>(found).active || !has_tag(world, found, tag)) {
            return;
        }
        ++count;
        const Vec3 away = place_of(world, found) - from;
        if (found != origin && (!nearest || dot(away, away) < least)) {
            least = dot(away, away);
            nearest = found;
        }
    });
    return {count, nearest};
}

Entity first_below(const World& world, Entity above, Symbol name) {
    Entity found = next_in_hierarchy(world, above, above);
    while (found && (world.get<Identity>(found).name != name || !world.exists(found))) {
        found = next_in_hierarchy(world, found, above);
    }
    return found;
}

} // namespace

void add_objects(Table& table) {
    table.begin(Category::objects);

    table.value("owner", "Owner", "The object that this behavior acts on: its parent.")
        .in_lua("self.owner")
        .gives({object()})
        .evaluates([](Lowering&, std::size_t) { return owner_register; });

    table.value("self", "Self", "This behavior's own object.")
        .in_lua("self.object")
        .gives({object()})
        .evaluates([](Lowering&, std::size_t) { return self_register; });

    table.value("parent", "Parent", "The object above another; none at the top.")
        .in_lua("object.parent")
        .takes({object()})
        .gives({object("parent")})
        .calls(Reach::still, [](Call& call, Entity child) {
            return call.require(child) ? call.world.get<Links>(child).parent : Entity();
        });

    table.value("find", "Object by name", "The first object with a name, even if it is switched off.")
        .bound_as("game.find", {"object"})
        .takes({text("name")})
        .gives({object(), boolean("found")})
        .calls(Reach::still, [](Call& call, Symbol name) {
            const Entity found = call.world.acting == 0 ? call.world.names.find(call.world, name)
                                                        : find_from(call.world, call.world.acting, name);
            return std::tuple(found, static_cast<bool>(found));
        });

    table.value("child", "Child by name", "The first object with a name below another.")
        .bound_as("object:child", {"child"})
        .takes({object(), text("name")})
        .gives({object("child"), boolean("found")})
        .calls(Reach::still, [](Call& call, Entity above, Symbol name) {
            const Entity found = call.require(above) ? first_below(call.world, above, name) : Entity();
            return std::tuple(found, static_cast<bool>(found));
        });

    table.value("name_of", "Name of", "What an object is called; empty if it is gone.")
        .in_lua("object.name")
        .takes({object()})
        .gives({text("name")})
        .evaluates([](Lowering& node, std::size_t) {
            return node.code().call(*text_conversion(Kind::object), {node.input("object")});
        });
    table
        .value("tagged", "Objects by tag",
               "How many objects with a tag are switched on, and which is nearest to an object.")
        .bound_as("object:nearest", {"nearest"}, "The nearest other object with a tag that is switched on.")
        .takes({text("tag"), object()})
        .gives({number("count"), object("nearest")})
        .calls(Reach::places, [](Call& call, Symbol tag, Entity origin) {
            return call.require(origin) ? survey(call.world, call.text(tag), origin) : std::tuple(0.0, Entity());
        });
    table.value("exists", "Exists", "Whether there is an object, and it has not been destroyed.")
        .bound_as("object:exists")
        .takes({object()})
        .gives({boolean("result")})
        .calls(Reach::still, [](Call& call, Entity target) { return call.world.exists(target); });
    table.value("has_tag", "Has tag", "Whether an object has a tag.")
        .bound_as("object:has_tag")
        .takes({object(), text("tag")})
        .gives({boolean("result")})
        .calls(Reach::still, [](Call& call, Entity target, Symbol tag) {
            return call.world.entities.alive(target) && has_tag(call.world, target, call.text(tag));
        });

    table.value("is_asset", "Is asset", "Whether an object was placed from an asset.")
        .bound_as("object:is_asset")
        .takes({object(), asset("asset", any_placeable)})
        .gives({boolean("result")})
        .calls(Reach::still, [](Call& call, Entity target, Symbol path) {
            const Identity* identity = call.world.entities.get<Identity>(target);
            return identity != nullptr && path != Symbol::empty && identity->asset == path;
        });

    table.value("is_enabled", "Is enabled", "Whether an object exists and is switched on, as are all above it.")
        .bound_as("object:is_enabled")
        .takes({object()})
        .gives({boolean("result")})
        .calls(Reach::still, [](Call& call, Entity target) {
            const Presence* presence = call.world.entities.get<Presence>(target);
            return presence != nullptr && presence->shown;
        });

    table.value("is_touching", "Is touching", "Whether the colliders of two objects overlap now.")
        .bound_as("object:is_touching")
        .takes({object(), object("other")})
        .gives({boolean("result")})
        .calls(Reach::places, [](Call& call, Entity a, Entity b) { return is_touching(call.world, a, b); });

    table.value("get_position", "Get position", "Where an object is: in its parent's space, and in the world.")
        .bound_as("object:world_position", {"world_x", "world_y", "world_z"}, "Where an object is in the world.")
        .takes({object()})
        .gives({number("x"), number("y"), number("world_x"), number("world_y"), number("world_z")})
        .evaluates([](Lowering& node, std::size_t output) {
            const Register target = node.input("object");
            return output < 2 ? node.code().load_field(target, *find_field(output == 0 ? "x" : "y"))
                              : node.call({target}) + static_cast<Register>(output);
        })
        .calls(Reach::given_places, [](Call& call, Entity target) {
            if (!call.require(target)) {
                return std::tuple(0.0, 0.0, 0.0, 0.0, 0.0);
            }
            const Position& local = call.world.get<Position>(target);
            const Vec3 world = world_position(call.world, target);
            return std::tuple(local.x, local.y, world.x, world.y, world.z);
        });
    table.value("distance_to", "Distance to", "How far apart two objects are, in the world.")
        .bound_as("object:distance_to")
        .takes({object(), object("other")})
        .gives({number("distance")})
        .calls(Reach::given_places, [](Call& call, Entity a, Entity b) {
            return call.require(a) && call.require(b) ? length(place_of(call.world, a) - place_of(call.world, b)) : 0;
        });
}

} // namespace pinwheel::api
