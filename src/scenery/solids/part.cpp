#include "scenery/solids/part.h"

#include "sim/hierarchy.h"
#include "sim/spatial/meshes.h"
#include "sim/spatial/places.h"

namespace pinwheel::physics {
namespace {

template <typename Values>
Skin skin_of(Entity part, const Values& values, Solidity solidity) {
    const CollisionLayers layers = layers_of(values);
    return {part, solidity, layers.own, layers.mask, values.friction, values.bounce};
}

/// `build.upright` is in the walker's space here.
void add_meshes(const World& world, Entity object, const Affine3& place, std::span<const Entity> walkers,
                Build& build) {
    if (const Mesh* mesh = world.entities.get<Mesh>(object)) {
        const bool is_solid = solidity_of(world, object) == Solidity::solid;
        if (is_solid && !std::exchange(build.is_solid, true)) {
            build.meshes.clear();
        }
        if (is_solid == build.is_solid) {
            const Box3 box = place.bounds(Box3::around({}, mesh->size()));
            build.upright = build.meshes.empty() ? box : build.upright.joined(box);
            build.meshes.push_back(object);
        }
    }
    each_child(world, object, [&](Entity child) {
        const auto& presence = world.get<Presence>(child);
        if (presence.shown && !presence.is_simulated &&
            (presence.type == TypeId::mesh || world.get<Links>(child).children.first) &&
            (build.meshes.empty() || world.get<Identity>(child).tags == Symbol::empty) &&
            !std::ranges::binary_search(walkers, child)) {
            const Stance stance = Stance::of(world, child);
            add_meshes(world, child, place * Affine3::of(stance.position, stance.rotation, stance.scale), walkers,
                       build);
        }
    });
}

} // namespace

Skin Skin::of(const World& world, Entity part) {
    if (const Mesh* mesh = world.entities.get<Mesh>(part)) {
        return skin_of(part, *mesh, solidity_of(world, part));
    }
    const Terrain* terrain = world.entities.get<Terrain>(part);
    return terrain != nullptr ? skin_of(part, *terrain, Solidity::solid)
                              : skin_of(part, world.get<Environment>(part), Solidity::solid);
}

Form Part::form(const Skin& skin) const {
    if (upright) {
        return {Convex::upright(Core::cylinder, *upright)};
    }
    const Form solid = mould.solid(place);
    return skin.solidity == Solidity::trigger ? Form{solid.convex} : solid;
}

Build build_of(const World& world, Entity walker, std::span<const Entity> walkers) {
    constexpr double least = 0.01;
    Build build;
    add_meshes(world, walker, {}, walkers, build);
    const Affine3 place = world_place(world, walker);
    const Vec3 size = build.upright.size();
    const double width = std::max({size.x * length(place.x_axis), size.z * length(place.z_axis), least});
    build.upright = Box3::around(place.point(build.upright.center()),
                                 {width, std::max(size.y * length(place.y_axis), least), width});
    return build;
}

} // namespace pinwheel::physics
