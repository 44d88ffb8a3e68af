#include "editor/scene/joint_figure.h"

#include "editor/scene/manipulation.h"
#include "editor/scene/picking.h"
#include "sim/bodies/bodies.h"
#include "sim/hierarchy.h"

#include <set>

namespace pinwheel {
namespace {

bool can_name(const World& world, Entity joint, Entity object) {
    return object_near(world, joint, world.get<Identity>(object).name) == object;
}

Entity partner_at(const World& world, Entity joint, Vec2 point) {
    Entity found;
    each_object(world, {}, [&](Entity object) {
        const std::optional<Shape> shape = footprint_of(world, object);
        const Entity carrier = shape && contains(*shape, point) ? carrier_of(world, object) : Entity();
        if (carrier && can_name(world, joint, carrier) &&
            (!found || world_position(world, carrier).z >= world_position(world, found).z)) {
            found = carrier;
        }
    });
    return found;
}

} // namespace

Vec2 far_end_of(const World& world, const SceneView& view, Entity joint) {
    const auto& values = world.get<Joint>(joint);
    const Entity other = other_body_of(world, joint);
    const Vec2 anchor = view.to_pixel(world_position(world, joint).xy());
    const Vec2 end = values.joint == JointKind::distance
                         ? view.to_pixel(far_end_space(world, joint, other).point({values.other_x, values.other_y}))
                     : other ? view.to_pixel(world_position(world, other).xy())
                             : anchor;
    // The two must not hide each other.
    return length(end - anchor) > 2 * joint_grip * view.scale ? end : anchor + Vec2{22, -22} * view.scale;
}

Entity joint_at(const World& world, const SceneView& view, Vec2 pixel) {
    Entity found;
    world.entities.each<const Joint, const Presence>([&](Entity joint, const Joint&, const Presence& presence) {
        if (presence.active &&
            length(view.to_pixel(world_position(world, joint).xy()) - pixel) <= joint_grip * view.scale) {
            found = joint;
        }
    });
    return found;
}

Entity selected_joint(const ShownWorld& shown, const Selection& selection) {
    const std::vector<Entity> selected = shown.objects_in(selection, 2);
    const bool is_joint = selected.size() == 1 && shown.world().entities.has<Joint>(selected.front());
    return is_joint && shown.world().get<Presence>(selected.front()).active ? selected.front() : Entity();
}

std::vector<Entity> partners_of(const World& world, Entity joint) {
    std::vector<Entity> partners;
    std::set<Symbol> names;
    each_object(world, {}, [&](Entity object) {
        if (has_active_body(world, object) && names.insert(world.get<Identity>(object).name).second) {
            const Entity named = object_near(world, joint, world.get<Identity>(object).name);
            if (named && has_active_body(world, named)) {
                partners.push_back(named);
            }
        }
    });
    return partners;
}

std::vector<ObjectValue> far_end_moved_to(const ShownWorld& shown, Entity joint, Vec2 point) {
    const World& world = shown.world();
    const std::string id = shown.id_of(joint);
    const Entity other = partner_at(world, joint, point);
    std::vector<ObjectValue> values = {
        {id, {"other"}, other ? world.symbols.text(world.get<Identity>(other).name) : ""}};
    if (world.get<Joint>(joint).joint == JointKind::distance) {
        const Vec2 end = snapped(far_end_space(world, joint, other).inverse().point(point), 0.1);
        values.insert(values.end(), {{id, {"other_x"}, end.x}, {id, {"other_y"}, end.y}});
    }
    return values;
}

} // namespace pinwheel
