#include "sim/spatial/meshes.h"

#include "sim/hierarchy.h"
#include "sim/spatial/places.h"

namespace pinwheel {
namespace {

bool is_thing_of_its_own(const World& world, Entity object) {
    bool has_logic = false;
    each_child(world, object, [&](Entity child) {
        const TypeId type = world.get<Presence>(child).type;
        has_logic = has_logic || type == TypeId::behavior ||
                    (type_info(type).shelf != Shelf::general && type != TypeId::skeleton);
    });
    return has_logic;
}

bool has_parts(const World& world, Entity object) {
    const auto& presence = world.get<Presence>(object);
    return presence.type == TypeId::mesh || presence.type == TypeId::container || presence.is_simulated ||
           world.get<Identity>(object).tags != Symbol::empty;
}

} // namespace

Entity whole_of(const World& world, Entity mesh) {
    Entity whole = mesh;
    while (const Entity parent = world.get<Links>(whole).parent) {
        if (world.get<Identity>(whole).tags != Symbol::empty || !has_parts(world, parent) ||
            is_thing_of_its_own(world, whole)) {
            break;
        }
        whole = parent;
    }
    return whole;
}

Solidity solidity_of(const World& world, Entity mesh) {
    if (const Solidity stated = world.get<Mesh>(mesh).collision; stated != Solidity::by_tag) {
        return stated;
    }
    const Entity whole = whole_of(world, mesh);
    return has_tag(world, whole, "item") || has_tag(world, whole, "bullet") ? Solidity::trigger : Solidity::solid;
}

std::optional<Box3> box_of_meshes(const World& world, Entity object) {
    std::optional<Box3> all;
    if (const Mesh* mesh = world.entities.get<Mesh>(object)) {
        all = Box3::around({}, mesh->size());
    }
    each_child(world, object, [&](Entity child) {
        if (const std::optional<Box3> inner =
                world.get<Presence>(child).shown ? box_of_meshes(world, child) : std::nullopt) {
            const Box3 box =
                local_place(world.get<Position>(child), world.get<Pose>(child), world.get<Tilt>(child)).bounds(*inner);
            all = all ? all->joined(box) : box;
        }
    });
    return all;
}

} // namespace pinwheel
