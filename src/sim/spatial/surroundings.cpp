#include "sim/spatial/surroundings.h"

#include "sim/fields.h"
#include "sim/spatial/places.h"

namespace pinwheel {

Entity active_environment(const World& world) {
    Entity oldest;
    world.entities.each<const Environment, const Presence, const Identity>(
        [&](Entity object, const Environment&, const Presence& presence, const Identity& identity) {
            if (presence.shown && presence.level == 0 &&
                (!oldest || identity.serial < world.get<Identity>(oldest).serial)) {
                oldest = object;
            }
        });
    return oldest;
}

const Environment& environment_of(const World& world) {
    static const Environment usual = [] {
        Environment values{};
        SymbolTable unused;
        fill_component(&values, Asset{{}, &type_info(TypeId::environment)}, unused);
        return values;
    }();
    const Entity active = active_environment(world);
    return active ? world.get<Environment>(active) : usual;
}

Vec3 gravity_of(const World& world) {
    const Asset* scene = world.project->find(world.symbols.text(world.scene), TypeId::scene);
    return scene != nullptr ? to_vector(scene->value("gravity")) : Vec3();
}

std::optional<double> water_level(const World& world, Vec3 place) {
    std::optional<double> highest;
    world.entities.each<const Water, const Presence>([&](Entity object, const Water& water, const Presence& presence) {
        if (!presence.active || !water.buoyant) {
            return;
        }
        const Vec3 middle = world_place(world, object).origin;
        if ((water.width == 0 || std::abs(place.x - middle.x) <= water.width / 2) &&
            (water.depth == 0 || std::abs(place.z - middle.z) <= water.depth / 2)) {
            highest = std::max(highest.value_or(middle.y), middle.y);
        }
    });
    return highest;
}

void advance_days(World& world) {
    constexpr double hours = 24;
    world.entities.each<Environment, const Presence>([](Entity, Environment& environment, const Presence& presence) {
        if (presence.active && environment.day_length > 0) {
            environment.time_of_day =
                std::fmod(environment.time_of_day + hours * tick_seconds / environment.day_length, hours);
        }
    });
}

} // namespace pinwheel
