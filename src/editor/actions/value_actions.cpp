#include "editor/actions/value_actions.h"

#include "editor/actions/holder_edit.h"
#include "editor/actions/typed_paths.h"
#include "model/edit/overrides.h"
#include "player/reload/live_scene.h"

namespace pinwheel {
namespace {

/// Visits those of the objects that still exist and have the property.
template <typename Visit>
void each_with(const ShownWorld& shown, std::span<const std::string> ids, const PropertyName& name, Visit visit) {
    for (const std::string& id : ids) {
        if (const std::optional<ShownObject> object = shown.object(shown.find(id))) {
            if (const Property* property = name.in(object->placed)) {
                visit(*object, *property);
            }
        }
    }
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

/// `own`, with the parts in which `edited` differs from `before`.
Json with_changed_parts(Vec3 own, Vec3 before, Vec3 edited) {
    for (double Vec3::* const part : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        own.*part = edited.*part != before.*part ? edited.*part : own.*part;
    }
    return to_json(own);
}

} // namespace

void set_object_values(Session& session, std::string label, std::vector<ObjectValue> values) {
    const auto store = [values = std::move(values)](Transaction& transaction, const ShownWorld& shown,
                                                    const Asset& /*holder*/) {
        for (const ObjectValue& wanted : values) {
            each_with(shown, {&wanted.id, 1}, wanted.property,
                      [&](const ShownObject& object, const Property& property) {
                          shown.set_value(transaction, object, property, wanted.value);
                      });
        }
        return Status();
    };
    session.gesture(std::move(label), in_open_holder(session, store));
}

void edit_selected_values(Session& session, const FieldEdit& field, const std::string& shown_id,
                          const Property& property) {
    if (field.is_nothing()) {
        return;
    }
    const auto store = [&session, selection = session.selection(), shown_id,
                        name = PropertyName::of(property)](Transaction& transaction, const Json& value) {
        const ShownWorld shown(session, selection.asset);
        Vec3 before;
        each_with(shown, {&shown_id, 1}, name,
                  [&](const ShownObject& object, const Property& own) { before = to_vector(object.value(own)); });
        each_with(shown, selection.ids, name, [&](const ShownObject& object, const Property& own) {
            shown.set_value(transaction, object, own,
                            own.kind == Kind::vector
                                ? with_changed_parts(to_vector(object.value(own)), before, to_vector(value))
                                : value);
        });
        return Status();
    };
    session.follow(field, "Change " + property.name, store);
}

void edit_selected_tags(Session& session, const FieldEdit& field) {
    if (field.is_nothing()) {
        return;
    }
    session.follow(
        field, "Change tags", [&session, selection = session.selection()](Transaction& transaction, const Json& text) {
            const ShownWorld shown(session, selection.asset);
            for (const Entity entity : shown.objects_in(selection)) {
                if (shown.world().get<Presence>(entity).spawned) {
                    shown.live()->note_values(transaction, entity, Json::object({{"tags", parse_tags(text.text())}}));
                } else if (!shown.is_content(entity)) {
                    transaction.set({selection.asset, Section::objects, shown.id_of(entity)}, {"tags"},
                                    parse_tags(text.text()));
                }
            }
            return Status();
        });
}

std::vector<Deviation> deviations_of(const ShownObject& object, const Property& property) {
    std::vector<Deviation> found;
    const auto compare = [&](Base base, const Json* value) {
        if (value != nullptr && !same_value(property, object.value(property), *value)) {
            found.push_back({base, *value});
        }
    };
    const Placed& placed = object.placed;
    if (!object.is_spawned()) {
        compare(Base::scene, &placed.value(property));
    }
    if (placed.is_content()) {
        compare(Base::container, &placed.base_value(property));
    } else if (is_placement(property) && property.name == "editor_offset") {
        compare(Base::zero, &property.default_value());
    }
    compare(Base::asset, asset_value(placed, property));
    return found;
}

void reset_selected_values(Session& session, const Property& property, Base base) {
    const auto reset = [ids = session.selection().ids, name = PropertyName::of(property),
                        base](Transaction& transaction, const ShownWorld& shown, const Asset& /*holder*/) {
        each_with(shown, ids, name, [&](const ShownObject& object, const Property& own) {
            for (const Deviation& deviation : deviations_of(object, own)) {
                if (deviation.base == base) {
                    shown.set_value(transaction, object, own, deviation.value);
                }
            }
        });
        return Status();
    };
    session.edit("Reset " + property.name, in_open_holder(session, reset));
}

void apply_value(Session& session, const std::string& id, const Property& property, Base base) {
    const auto apply = [id, name = PropertyName::of(property), base](Transaction& transaction, const ShownWorld& shown,
                                                                     const Asset& holder) {
        each_with(shown, {&id, 1}, name, [&](const ShownObject& object, const Property& own) {
            // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the edits below drop what it would point to
            const Json value = object.value(own);
            if (!own.accepts(value)) {
                return;
            }
            shown.set_running_value(transaction, object, own, value);
            if (base == Base::scene) {
                set_object_value(transaction, holder, object.placed, own, value);
            } else if (base == Base::container) {
                apply_to_container(transaction, holder, object.placed, own, value);
            } else if (object.is_spawned()) {
                set_asset_value(transaction, *object.placed.asset, own.name, value);
            } else {
                apply_to_asset(transaction, holder, object.placed, own, value);
            }
        });
        return Status();
    };
    session.edit("Apply " + property.name, in_open_holder(session, apply));
}

} // namespace pinwheel
