#include "editor/actions/object_actions.h"

#include "editor/actions/asset_actions.h"
#include "editor/actions/holder_edit.h"
#include "editor/actions/typed_paths.h"
#include "editor/pictures/picture_size.h"
#include "editor/scene/picking.h"
#include "model/edit/object_edits.h"
#include "player/reload/live_scene.h"
#include "sim/hierarchy.h"
#include "sim/lifecycle.h"
#include "sim/spatial/places.h"
#include "sim/view.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

Problem spawned_objection() {
    return {"What the game has made can be changed and removed, but not arranged."};
}

std::optional<Problem> child_objection(const Asset& holder, std::string_view parent) {
    if (parent.empty() || holder.records(Section::objects).find(parent) != nullptr) {
        return std::nullopt;
    }
    return parent.starts_with('/')
               ? spawned_objection()
               : Problem{
                     "What is inside a placed container is arranged in the container itself. Open it to add there."};
}

/// Adds `record` as a child of `parent`, and selects it.
Status add_and_select(Session& session, Transaction& transaction, const Asset& holder, std::string_view name,
                      Json record, const std::string& parent) {
    if (std::optional<Problem> objection = child_objection(holder, parent)) {
        return *objection;
    }
    record.set("parent", parent);
    session.select({Selection::Of::objects, holder.path, {add_object(transaction, holder, name, std::move(record))}});
    return {};
}

Json position_value(Vec2 point) {
    return to_json({point.x + 0.0, point.y + 0.0});
}

Json rounded_position(Vec2 point) {
    return position_value({std::round(point.x), std::round(point.y)});
}

Vec2 sprite_size_for(const Project& project, const Asset& picture) {
    return picture_size(project, picture.path).value_or(Vec2{32, 32});
}

Placement placement_of(const World& world, Entity object) {
    return {world_transform(world, object), world_position(world, object).z,
            world.is_3d ? std::optional(world_place(world, object)) : std::nullopt};
}

Status move_under(Transaction& transaction, const ShownWorld& shown, const ShownObject& object,
                  const std::string& parent) {
    if (shown.live() != nullptr && object.placed.parent_id() != parent) {
        const Json values = placement_values(placement_of(shown.world(), object.entity),
                                             placement_of(shown.world(), shown.find(parent)),
                                             shown.world().get<Pose>(object.entity).scale_x < 0);
        shown.live()->note_values(transaction, object.entity, values);
    }
    return set_parent(transaction, *shown.stage().holder(), object.placed, parent);
}

/// Whether `objects` already follow each other, and are followed by `before`.
bool are_in_place(const World& world, std::span<const Entity> objects, Entity parent, Entity before) {
    for (std::size_t i = 0; i < objects.size(); ++i) {
        const Links& links = world.get<Links>(objects[i]);
        if (links.parent != parent || links.next != (i + 1 < objects.size() ? objects[i + 1] : before)) {
            return false;
        }
    }
    return true;
}

void land_objects(Session& session, std::vector<std::string> ids, RowPlace landing, bool in_order) {
    const auto land = [&session, ids = std::move(ids), landing = std::move(landing),
                       in_order](Transaction& transaction, const ShownWorld& shown, const Asset& holder) -> Status {
        const World& world = shown.world();
        const std::vector<Entity> tops = shown.topmost(ids);
        if (std::optional<Problem> objection = landing_objection(shown, tops, landing.parent)) {
            return *objection;
        }
        // Content and what the game has made have no record to go in front of.
        const Entity parent = shown.find(landing.parent);
        Entity before = shown.find(landing.before);
        while (before && (std::ranges::count(tops, before) > 0 ||
                          holder.records(Section::objects).find(shown.id_of(before)) == nullptr)) {
            before = world.get<Links>(before).next;
        }
        for (const Entity top : are_in_place(world, tops, parent, before) ? std::vector<Entity>() : tops) {
            if (in_order || world.get<Links>(top).parent != parent) {
                const ShownObject object = *shown.object(top);
                if (Status moved = move_under(transaction, shown, object, landing.parent); !moved) {
                    return moved;
                }
                transaction.move({holder.path, Section::objects, object.id}, shown.id_of(before));
            }
        }
        session.select(shown.selection_of(ids));
        return {};
    };
    session.edit(in_order ? "Arrange" : "Change parent", in_open_holder(session, land));
}

} // namespace

std::optional<ShownObject> only_selected_object(Session& session) {
    const Selection& selection = session.selection();
    if (selection.of != Selection::Of::objects || selection.ids.size() != 1) {
        return std::nullopt;
    }
    const ShownWorld shown(session);
    return shown.object(shown.find(selection.ids[0]));
}

void add_bare_object(Session& session, TypeId type, Vec2 point) {
    const std::string_view name = type_info(type).name;
    const auto add = [&session, name, point](Transaction& transaction, const ShownWorld& /*shown*/,
                                             const Asset& holder) {
        return add_and_select(session, transaction, holder, name,
                              Json::object({{"type", name}, {"pos", rounded_position(point)}}), {});
    };
    session.edit(fmt::format("Add {}", name), in_open_holder(session, add));
}

void add_collider(Session& session, std::string parent) {
    const auto add = [&session, parent = std::move(parent)](Transaction& transaction, const ShownWorld& shown,
                                                            const Asset& holder) {
        Json record = Json::object({{"type", "collider"}});
        if (const std::optional<Rect> box = visible_box(shown.world(), shown.find(parent))) {
            record.set("pos", position_value(box->center()));
            record.set("props", Json::object({{"width", box->size().x}, {"height", box->size().y}}));
        }
        return add_and_select(session, transaction, holder, "collider", std::move(record), parent);
    };
    session.edit("Add collider", in_open_holder(session, add));
}

void add_new_behavior(Session& session, TypeId type, std::string parent) {
    const auto add = [&session, type, parent = std::move(parent)](Transaction& transaction, const ShownWorld& shown,
                                                                  const Asset& holder) {
        const Entity owner = shown.find(parent);
        const std::string kind(type_info(type).name);
        const Asset behavior = new_asset(transaction.project(), type,
                                         file_stem(owner ? fmt::format("{}-{}", shown.name_of(owner), kind) : kind));
        transaction.put_asset(behavior);
        session.open(behavior);
        session.show(*tab_for(type));
        return add_and_select(session, transaction, holder, behavior.name(), Json::object({{"asset", behavior.path}}),
                              parent);
    };
    session.edit("Add behavior", in_open_holder(session, add));
}

std::optional<Problem> drop_objection(const ShownWorld& shown, const Asset& asset, std::string_view parent) {
    const Asset* holder = shown.stage().holder();
    if (holder == nullptr || !holder->damage.empty()) {
        return Problem{holder == nullptr ? "there is nowhere to put it" : "this file is damaged"};
    }
    if (asset.is_3d() && !asset.is(TypeId::scene) && !holder->is_3d()) {
        return Problem{"this belongs in a 3D scene"};
    }
    const std::optional<Problem> objection = child_objection(*holder, parent);
    return objection || asset.is(TypeId::model) || is_wanted(*asset.type, any_picture) ||
                   is_wanted(*asset.type, any_sound) || is_wanted(*asset.type, any_font)
               ? objection
               : placement_objection(*shown.world().project, *holder, asset);
}

Rect drop_footprint(const Project& project, const Asset& asset) {
    if (is_wanted(*asset.type, any_picture)) {
        return Rect::around({}, sprite_size_for(project, asset));
    }
    World world(project);
    load_scene(world, holder_of_one(asset));
    return bounds_of(world);
}

void drop_asset(Session& session, std::string path, Vec2 position, std::string parent) {
    place_asset(session, std::move(path), rounded_position(position), std::move(parent));
}

void place_asset(Session& session, std::string path, Json position, std::string parent) {
    const auto place = [&session, path = std::move(path), position = std::move(position), parent = std::move(parent)](
                           Transaction& transaction, const ShownWorld& shown, const Asset& holder) -> Status {
        const Asset* asset = transaction.project().find(path);
        if (asset == nullptr) {
            return Problem{"the asset is gone", path};
        }
        if (std::optional<Problem> objection = drop_objection(shown, *asset, parent)) {
            return *objection;
        }
        Json record = Json::object({{"pos", position}});
        if (is_wanted(*asset->type, any_picture)) {
            const Vec2 size = sprite_size_for(transaction.project(), *asset);
            record.set("type", "sprite");
            record.set("props", Json::object({{"width", size.x}, {"height", size.y}, {"texture", path}}));
        } else if (is_wanted(*asset->type, any_sound)) {
            record.set("type", "speaker");
            record.set("props", Json::object({{"sound", path}}));
        } else if (is_wanted(*asset->type, any_font)) {
            record.set("type", "text");
            record.set("props", Json::object({{"font", path}}));
        } else if (asset->is(TypeId::model)) {
            record.set("type", "mesh");
            record.set("props", Json::object({{"shape", "model"}, {"model", path}}));
        } else {
            record.set("asset", path);
        }
        return add_and_select(session, transaction, holder, asset->name(), std::move(record), parent);
    };
    session.edit("Place asset", in_open_holder(session, place));
}

std::optional<Problem> landing_objection(const ShownWorld& shown, std::span<const Entity> objects,
                                         std::string_view parent) {
    const Asset& holder = *shown.stage().holder();
    for (const Entity entity : objects) {
        const std::optional<ShownObject> object = shown.object(entity);
        if (!object || object->is_spawned()) {
            return spawned_objection();
        }
        if (std::optional<Problem> objection = child_objection(holder, parent)) {
            return objection;
        }
        if (std::optional<Problem> objection =
                parent_objection(*shown.world().project, holder, object->placed, parent)) {
            return objection;
        }
    }
    return std::nullopt;
}

void reparent_objects(Session& session, std::vector<std::string> ids, std::string parent) {
    land_objects(session, std::move(ids), {std::move(parent)}, false);
}

void arrange_objects(Session& session, std::vector<std::string> ids, RowPlace landing) {
    land_objects(session, std::move(ids), std::move(landing), true);
}

void remove_selected_objects(Session& session) {
    const auto remove = [ids = session.selection().ids](Transaction& transaction, const ShownWorld& shown,
                                                        const Asset& holder) -> Status {
        std::vector<Entity> tops = shown.topmost(ids);
        if (std::erase_if(tops, [&](Entity top) { return shown.is_content(top); }) > 0 && tops.empty()) {
            return Problem{
                "What is inside a placed container cannot be removed here. Switch it off, or open the container."};
        }
        const Stage& stage = shown.stage();
        for (const Entity top : tops) {
            if (shown.world().get<Presence>(top).spawned) {
                shown.live()->note_removal(transaction, top);
                continue;
            }
            each_object(stage.world(), stage.entity_of(shown.id_of(top)), [&](Entity below) {
                if (const std::string_view id = outline_id(stage.world(), below); record_id(id) == id) {
                    transaction.remove({holder.path, Section::objects, std::string(id)});
                }
            });
        }
        return {};
    };
    session.edit("Remove", in_open_holder(session, remove));
}

} // namespace pinwheel
