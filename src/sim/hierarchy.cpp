#include "sim/hierarchy.h"

#include "sim/lens.h"
#include "sim/scenes.h"
#include "sim/spatial/places.h"

namespace pinwheel {
namespace {

Children& children_of(World& world, Entity parent) {
    return parent ? world.get<Links>(parent).children : world.roots;
}

} // namespace

Entity next_in_hierarchy(const World& world, Entity object, Entity root) {
    const Links* links = &world.get<Links>(object);
    if (links->children.first) {
        return links->children.first;
    }
    while (object != root) {
        if (links->next || !links->parent) {
            return links->next;
        }
        object = links->parent;
        links = &world.get<Links>(object);
    }
    return {};
}

bool is_within(const World& world, Entity object, Entity ancestor) {
    while (object && object != ancestor) {
        object = world.get<Links>(object).parent;
    }
    return static_cast<bool>(object);
}

Entity owner_of(const World& world, Entity object) {
    const Entity parent = world.get<Links>(object).parent;
    return parent ? parent : object;
}

void attach(World& world, Entity object, Entity parent) {
    attach_after(world, object, parent, children_of(world, parent).last);
}

void attach_after(World& world, Entity object, Entity parent, Entity after) {
    Children& siblings = children_of(world, parent);
    Links& links = world.get<Links>(object);
    ++world.attachments;
    links.parent = parent;
    links.previous = after;
    links.next = std::exchange(after ? world.get<Links>(after).next : siblings.first, object);
    (links.next ? world.get<Links>(links.next).previous : siblings.last) = object;
}

void detach(World& world, Entity object) {
    const Links& links = world.get<Links>(object);
    Children& siblings = children_of(world, links.parent);
    (links.previous ? world.get<Links>(links.previous).next : siblings.first) = links.next;
    (links.next ? world.get<Links>(links.next).previous : siblings.last) = links.previous;
}

void refresh_presence(World& world, Entity root) {
    each_object(world, root, [&](Entity object) {
        Presence& presence = world.get<Presence>(object);
        const Presence* above = world.entities.get<Presence>(world.get<Links>(object).parent);
        presence.doomed = presence.doomed || (above != nullptr && above->doomed);
        presence.shown = presence.enabled && !presence.doomed && (above == nullptr || above->shown);
        presence.active = presence.shown && !rests(world, presence.level);
        if (const Instance* instance = world.entities.get<Instance>(object)) {
            world.behaviors[instance->group].set_flag(instance->row, BehaviorGroup::asleep, !presence.active);
        }
    });
}

Affine parent_space(const World& world, Entity object) {
    const Affine space = world_transform(world, world.get<Links>(object).parent);
    return world.may_float && floats(world, object)
               ? floating_space(world, object, space, lens_of(world, world.get<Presence>(object).level))
               : space;
}

Affine world_transform(const World& world, Entity object) {
    if (!object) {
        return {};
    }
    const Affine local = local_transform(world.get<Position>(object), world.get<Pose>(object));
    if (world.may_float && floats(world, object)) [[unlikely]] {
        return parent_space(world, object) * local;
    }
    const Entity parent = world.get<Links>(object).parent;
    return parent ? world_transform(world, parent) * local : local;
}

Vec3 world_position(const World& world, Entity object) {
    if (world.is_3d && object && is_in_3d(world, object)) {
        return world_place(world, object).origin;
    }
    const Vec2 origin = world_transform(world, object).origin;
    double z = 0;
    for (; object; object = world.get<Links>(object).parent) {
        z += world.get<Position>(object).z;
    }
    return {origin.x, origin.y, z};
}

} // namespace pinwheel
