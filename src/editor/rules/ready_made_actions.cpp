#include "editor/rules/ready_made_actions.h"

#include "editor/actions/holder_edit.h"
#include "editor/scene/picking.h"
#include "model/edit/object_edits.h"
#include "model/schema/ready_made_types.h"
#include "sim/hierarchy.h"
#include "sim/lens.h"
#include "sim/spatial/places.h"
#include "sim/view.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// In the object's own space: around what it shows, or else around the first thing below it that shows.
std::optional<Rect> shown_box(const World& world, Entity object) {
    for (Entity part = object; part; part = next_in_hierarchy(world, part, object)) {
        if (const std::optional<Rect> box = visible_box(world, part)) {
            const Affine within = world_transform(world, object).inverse() * world_transform(world, part);
            return part == object ? *box : bounds(box_shape(within * Affine{.origin = box->center()}, box->size()));
        }
    }
    return std::nullopt;
}

void add_fitted_collider(Transaction& transaction, const ShownWorld& shown, Entity owner, bool trigger) {
    Json record = Json::object({{"type", "collider"}, {"parent", shown.id_of(owner)}});
    Json props = trigger ? Json::object({{"trigger", true}}) : Json::object();
    const Figure* figure = shown.world().entities.get<Figure>(owner);
    if (figure != nullptr && figure->shape == FigureShape::circle) {
        props.set("shape", "circle");
        props.set("radius", figure->radius);
    } else if (const std::optional<Rect> box = shown_box(shown.world(), owner)) {
        record.set("pos", to_json({box->center().x + 0.0, box->center().y + 0.0}));
        props.set("width", box->size().x);
        props.set("height", box->size().y);
    }
    record.set("props", std::move(props));
    add_object(transaction, *shown.stage().holder(), "collider", std::move(record));
}

/// The defaults suit a figure of some 32 pixels. A much larger one gets speeds and heights to match.
Json props_to_scale(const World& world, Entity owner, const Type& type) {
    constexpr std::array lengths = {"speed", "acceleration", "jump_height", "gravity", "max_fall_speed", "height"};
    const Vec2 size = bounds_of(world, owner).size();
    const double factor = std::min(std::round(std::min(size.x, size.y) / 32), 16.0);
    Json props = Json::object();
    for (const Property& property : type.properties) {
        const bool is_turning = property.name == "speed" && (type.id == TypeId::spin || type.id == TypeId::bob);
        if (factor > 1 && !world.is_3d && type.shelf == Shelf::ready_made && !is_turning &&
            std::ranges::count(lengths, property.name) > 0) {
            props.set(property.name, property.default_value().number() * factor);
        }
    }
    return props;
}

bool has_record(const ShownWorld& shown, Entity object) {
    return shown.stage().holder()->records(Section::objects).find(shown.id_of(object)) != nullptr;
}

void add_triggers(Transaction& transaction, const ShownWorld& shown, std::string_view name_or_tag) {
    for (const Entity object : objects_called(shown.world(), name_or_tag)) {
        if (has_record(shown, object) && !shown.world().is_3d && shown_box(shown.world(), object) &&
            !has_collider(shown.world(), object, false)) {
            add_fitted_collider(transaction, shown, object, true);
        }
    }
}

bool has_level_beyond(const World& world, const Rect& view) {
    bool any = false;
    world.entities.each<const TileMap>([&](Entity map, const TileMap&) {
        const Vec2 size = bounds_of(world, map).size();
        any = any || size.x > view.size().x * 1.1 || size.y > view.size().y * 1.1;
    });
    return any;
}

void make_the_player(Transaction& transaction, const ShownWorld& shown, const ShownObject& hero) {
    const World& world = shown.world();
    if (!objects_called(world, "player").empty()) {
        return;
    }
    Json tags = Json::array();
    std::ranges::for_each(hero.placed.tags(), [&](const Json& tag) { tags.push(tag); });
    tags.push("player");
    const std::optional<ShownObject> camera = shown.object(active_camera(world));
    if (camera && camera->value("follow").text().empty() &&
        (world.is_3d || has_level_beyond(world, lens_of(world).upright_frame()))) {
        shown.set_value(transaction, *camera, *camera->placed.find("follow"), shown.name_of(hero.entity));
    }
    transaction.set({shown.stage().path(), Section::objects, hero.id}, {"tags"}, std::move(tags));
}

} // namespace

bool has_collider(const World& world, Entity object, bool solid) {
    bool any = false;
    each_object(world, object, [&](Entity part) {
        any = any || world.get<Presence>(part).type == TypeId::mesh ||
              world.get<Presence>(part).type == TypeId::terrain ||
              (world.entities.has<Collider>(part) && !(solid && world.get<Collider>(part).trigger));
    });
    return any;
}

void add_ready_made(Session& session, TypeId type, std::string owner) {
    const auto add = [&session, type, id = std::move(owner)](Transaction& transaction, const ShownWorld& shown,
                                                             const Asset& holder) -> Status {
        const std::optional<ShownObject> object = shown.object(shown.find(id));
        if (!object || !object->has_record()) {
            return Problem{"Only an object of this scene or container can be given a behavior."};
        }
        const Json props = props_to_scale(shown.world(), object->entity, type_info(type));
        constexpr std::array solids = {TypeId::platformer, TypeId::top_down, TypeId::chase, TypeId::body};
        if (type == TypeId::platformer || type == TypeId::top_down) {
            make_the_player(transaction, shown, *object);
        }
        if (std::ranges::count(solids, type) > 0 && !is_in_3d(shown.world(), object->entity) &&
            !has_collider(shown.world(), object->entity, true)) {
            add_fitted_collider(transaction, shown, object->entity, false);
        }
        const std::string_view name = type_info(type).name;
        const std::string added =
            add_object(transaction, holder, name, Json::object({{"type", name}, {"parent", id}, {"props", props}}));
        session.select({Selection::Of::objects, holder.path, {added}});
        return {};
    };
    session.edit("Add behavior", in_open_holder(session, add));
}

void add_rule(Session& session, Json props) {
    const auto add = [props = std::move(props)](Transaction& transaction, const ShownWorld& shown,
                                                const Asset& holder) {
        bool is_first = holder.is(TypeId::scene);
        shown.world().entities.each<const Presence>([&](Entity, const Presence& presence) {
            is_first = is_first && type_info(presence.type).shelf != Shelf::rules;
        });
        if (props["when"] != "cleared") {
            for (const std::string_view side : {"me", "other"}) {
                const Property& property = *find_property(type_info(TypeId::rule).properties, side);
                add_triggers(transaction, shown, property.or_default(props[side]).text());
            }
        }
        if (is_first) {
            add_object(transaction, holder, "scoreboard", Json::object({{"type", "scoreboard"}}));
        }
        add_object(transaction, holder, "rule", Json::object({{"type", "rule"}, {"props", props}}));
        return Status();
    };
    session.edit("Add rule", in_open_holder(session, add));
}

void name_in_rule(Session& session, std::string rule, std::string property, std::string name_or_tag) {
    const auto change = [id = std::move(rule), side = std::move(property), name = std::move(name_or_tag)](
                            Transaction& transaction, const ShownWorld& shown, const Asset& /*holder*/) {
        if (const std::optional<ShownObject> object = shown.object(shown.find(id))) {
            const bool is_hit = object->value("when") == "hit";
            shown.set_value(transaction, *object, *object->placed.find(side), name);
            if (is_hit) {
                add_triggers(transaction, shown, name);
            }
        }
        return Status();
    };
    session.edit("Change rule", in_open_holder(session, change));
}

} // namespace pinwheel
