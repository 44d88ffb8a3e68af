#include "editor/actions/object_actions.h"

#include "editor/actions/typed_paths.h"
#include "editor/scene/picking.h"
#include "media/image_file.h"
#include "model/edit/object_edits.h"
#include "sim/view.h"

#include <fmt/core.h>

#include <set>

namespace pinwheel {
namespace {

using StageEdit = std::function<Status(Transaction&, const Stage&)>;

Problem no_scene() {
    return {"There is no scene to put objects in. Make one with + in Assets."};
}

Session::Edit on_stage(Session& session, StageEdit change) {
    return [&session, change = std::move(change)](Transaction& transaction) {
        const Stage& stage = session.stage();
        return stage.holder() != nullptr ? change(transaction, stage) : no_scene();
    };
}

/// Adds `record` as a child of `parent`, and selects it.
Status add_and_select(Session& session, Transaction& transaction, std::string_view name, Json record,
                      const std::string& parent) {
    const Asset& holder = *session.stage().holder();
    if (!parent.empty() && holder.records(Section::objects).find(parent) == nullptr) {
        return Problem{"What is inside a placed container is arranged in the container itself. Open it to add there."};
    }
    record.set("parent", parent);
    session.select({Selection::Of::objects, holder.path, {add_object(transaction, holder, name, std::move(record))}});
    return {};
}

Vec2 whole_pixels(Vec2 point) {
    return {std::round(point.x), std::round(point.y)};
}

Json position_value(Vec2 point) {
    return to_json({point.x + 0.0, point.y + 0.0});
}

Vec2 picture_size(const Asset& picture) {
    const Result<PixelSize> size = read_image_size(picture.media ? *picture.media : std::string_view());
    return size ? size->vec() : Vec2{32, 32};
}

/// Leaves out those that have an ancestor among `ids`, and so go along with it anyway.
std::vector<const Placed*> topmost(const Stage& stage, const std::vector<std::string>& ids) {
    const std::set<std::string_view> all(ids.begin(), ids.end());
    const std::vector<Placed>& objects = stage.outline().objects;
    std::vector<const Placed*> tops;
    for (const std::string& id : ids) {
        const Placed* object = stage.find(id);
        int above = object != nullptr ? object->parent : -1;
        while (above >= 0 && !all.contains(objects[above].id)) {
            above = objects[above].parent;
        }
        if (object != nullptr && above < 0) {
            tops.push_back(object);
        }
    }
    return tops;
}

Json parse_tags(std::string_view text) {
    Json tags = Json::array();
    while (!text.empty()) {
        const std::string_view part = text.substr(0, text.find(','));
        if (!trimmed(part).empty()) {
            tags.push(trimmed(part));
        }
        text.remove_prefix(std::min(part.size() + 1, text.size()));
    }
    return tags;
}

} // namespace

const Placed* only_selected_object(Session& session) {
    const Selection& selection = session.selection();
    return selection.of == Selection::Of::objects && selection.ids.size() == 1 ? session.stage().find(selection.ids[0])
                                                                               : nullptr;
}

void add_bare_object(Session& session, TypeId type, Vec2 point) {
    const Type& base = type_info(type);
    const Json record = Json::object({{"type", base.name}, {"pos", position_value(whole_pixels(point))}});
    session.edit(fmt::format("Add {}", base.name),
                 on_stage(session, [=, &session, &base](Transaction& transaction, const Stage& /*stage*/) {
                     return add_and_select(session, transaction, base.name, record, {});
                 }));
}

void add_collider(Session& session, std::string parent) {
    const auto add = [&session, parent = std::move(parent)](Transaction& transaction, const Stage& stage) {
        Json record = Json::object({{"type", "collider"}});
        const Placed* body = stage.find(parent);
        if (const auto box = body != nullptr ? visible_box(stage.world(), stage.entity_of(*body)) : std::nullopt) {
            record.set("pos", position_value(box->center()));
            record.set("props", Json::object({{"width", box->size().x}, {"height", box->size().y}}));
        }
        return add_and_select(session, transaction, "collider", std::move(record), parent);
    };
    session.edit("Add collider", on_stage(session, add));
}

void add_new_behavior(Session& session, std::string parent) {
    const auto add = [&session, parent = std::move(parent)](Transaction& transaction, const Stage& stage) {
        const Placed* owner = stage.find(parent);
        const std::string stem = file_stem(owner != nullptr ? fmt::format("{}-behavior", owner->name()) : "behavior");
        const Asset behavior = make_asset(transaction.project().unused_path(stem, "behavior.json"));
        transaction.put_asset(behavior);
        session.show(Tab::behavior);
        return add_and_select(session, transaction, behavior.name(), Json::object({{"asset", behavior.path}}), parent);
    };
    session.edit("Add behavior", on_stage(session, add));
}

std::optional<Problem> drop_objection(Session& session, const Asset& asset) {
    const Asset* holder = session.stage().holder();
    if (holder == nullptr) {
        return no_scene();
    }
    return asset.is(TypeId::texture) ? std::nullopt : placement_objection(session.project(), *holder, asset);
}

Rect drop_footprint(const Project& project, const Asset& asset) {
    if (asset.is(TypeId::texture)) {
        return Rect::around({}, picture_size(asset));
    }
    const Asset holder = holder_of_one(asset);
    return bounds_of(Stage(project, &holder).world());
}

void drop_asset(Session& session, std::string path, Vec2 position, std::string parent) {
    session.edit(
        "Place asset",
        [&session, path = std::move(path), position, parent = std::move(parent)](Transaction& transaction) -> Status {
            const Asset* asset = transaction.project().find(path);
            if (asset == nullptr) {
                return Problem{"the asset is gone", path};
            }
            if (std::optional<Problem> objection = drop_objection(session, *asset)) {
                return *objection;
            }
            Json record = Json::object({{"pos", position_value(whole_pixels(position))}});
            if (asset->is(TypeId::texture)) {
                const Vec2 size = picture_size(*asset);
                record.set("type", "sprite");
                record.set("props", Json::object({{"width", size.x}, {"height", size.y}, {"texture", path}}));
            } else {
                record.set("asset", path);
            }
            return add_and_select(session, transaction, asset->name(), std::move(record), parent);
        });
}

void drag_selected_objects(Session& session, Vec2 offset) {
    const auto move = [ids = session.selection().ids, offset](Transaction& transaction, const Stage& stage) {
        const Outline& outline = stage.outline();
        for (const Placed* object : topmost(stage, ids)) {
            const Affine space = object->parent < 0 ? Affine() : outline.transform(outline.objects[object->parent]);
            // Thousandths keep the noise of a turned parent's matrix out of the file.
            const Vec2 step = whole_pixels(space.inverse().direction(whole_pixels(offset)) * 1000) / 1000;
            const Vec3 from = object->position();
            set_object_value(transaction, *stage.holder(), *object, *object->find("pos"),
                             to_json({from.x + step.x, from.y + step.y, from.z}));
        }
        return Status();
    };
    session.gesture("Move", on_stage(session, move));
}

void reparent_objects(Session& session, std::vector<std::string> ids, std::string parent) {
    const auto move = [&session, ids = std::move(ids), parent = std::move(parent)](Transaction& transaction,
                                                                                   const Stage& stage) {
        for (const Placed* object : topmost(stage, ids)) {
            if (Status moved = set_parent(transaction, *stage.holder(), stage.outline(), *object, stage.find(parent));
                !moved) {
                return moved;
            }
        }
        session.select({Selection::Of::objects, stage.holder()->path, ids});
        return Status();
    };
    session.edit("Change parent", on_stage(session, move));
}

void remove_selected_objects(Session& session) {
    const auto remove = [ids = session.selection().ids](Transaction& transaction, const Stage& stage) -> Status {
        if (std::ranges::all_of(topmost(stage, ids), &Placed::is_content)) {
            return Problem{"What is inside a placed container cannot be removed here. Switch it off, or open the "
                           "container."};
        }
        remove_objects(transaction, *stage.holder(), ids);
        return {};
    };
    session.edit("Remove", on_stage(session, remove));
}

void edit_object_value(Session& session, const FieldEdit& field, const Placed& object, const Property& property) {
    // A behaviour may have a variable with the name of a placement property.
    const auto store = [&session, id = object.id, name = property.name,
                        placement = is_placement(property)](Transaction& transaction, const Json& value) {
        const Stage& stage = session.stage();
        if (const Placed* target = stage.find(id)) {
            if (const Property* found = find_property(placement ? placement_properties() : target->properties, name)) {
                set_object_value(transaction, *stage.holder(), *target, *found, value);
            }
        }
        return Status();
    };
    session.follow(field, "Change " + property.name, store);
}

std::optional<Json> object_value(Session& session, std::string_view id, std::string_view property) {
    const Placed* object = session.stage().find(id);
    const Property* found = object != nullptr ? find_property(object->properties, property) : nullptr;
    return found != nullptr ? std::optional(object->value(*found)) : std::nullopt;
}

void store_object_value(Session& session, Transaction& transaction, std::string_view id, std::string_view property,
                        Json value) {
    const Placed* object = session.stage().find(id);
    if (const Property* found = object != nullptr ? find_property(object->properties, property) : nullptr) {
        set_object_value(transaction, *session.stage().holder(), *object, *found, std::move(value));
    }
}

void edit_object_tags(Session& session, const FieldEdit& field, const Placed& object) {
    const Address at{object.holder->path, Section::objects, object.id};
    session.follow(field, "Change tags", [&session, at](Transaction& transaction, const Json& text) {
        if (session.stage().find(at.id) != nullptr) {
            transaction.set(at, {"tags"}, parse_tags(text.text()));
        }
        return Status();
    });
}

} // namespace pinwheel
