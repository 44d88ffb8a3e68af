#include "editor/scene/shown_world.h"

#include "model/edit/overrides.h"
#include "player/reload/live_scene.h"
#include "sim/hierarchy.h"

#include <algorithm>

namespace pinwheel {

const Json& ShownObject::value(const Property& property) const {
    const Json* now = (is_placement(property) ? running : running["props"]).find(property.name);
    return now != nullptr ? *now : placed.value(property);
}

ShownWorld::ShownWorld(Session& session, const std::string& holder)
    : stage_(&session.stage(holder)),
      live_(session.live_scene() != nullptr && session.live_scene()->path() == holder ? session.live_scene() : nullptr),
      world_(live_ != nullptr ? &live_->world() : &stage_->world()) {}

std::string ShownWorld::id_of(Entity object) const {
    return live_ != nullptr ? live_->id_of(object) : std::string(outline_id(*world_, object));
}

Entity ShownWorld::find(std::string_view id) const {
    return live_ != nullptr ? live_->find(id) : stage_->entity_of(id);
}

std::optional<ShownObject> ShownWorld::object(Entity entity) const {
    if (!world_->exists(entity)) {
        return std::nullopt;
    }
    ShownObject shown{entity, id_of(entity), {}, live_ != nullptr ? values_of(*world_, entity) : Json()};
    if (const Presence& presence = world_->get<Presence>(entity); presence.spawned) {
        shown.stand_in = std::make_shared<const Asset>(
            stand_in_for(world_->symbols.text(world_->get<Identity>(entity).asset), type_info(presence.type).name));
    }
    std::optional<Placed> placed =
        shown.stand_in ? find_placed(*world_->project, *shown.stand_in, stand_in_id) : stage_->find(shown.id);
    if (!placed) {
        return std::nullopt;
    }
    shown.placed = std::move(*placed);
    return shown;
}

std::string_view ShownWorld::name_of(Entity object) const {
    const std::string_view name = world_->symbols.text(world_->get<Identity>(object).name);
    return name.empty() ? outline_id(*world_, object) : name;
}

bool ShownWorld::is_content(Entity object) const {
    return outline_id(*world_, object).find('/') != std::string_view::npos;
}

bool ShownWorld::shows_deviation(Entity object) const {
    const Entity resting =
        world_->get<Presence>(object).spawned ? Entity() : stage_->entity_of(outline_id(*world_, object));
    return resting && stage_->shows_deviation(resting);
}

Selection ShownWorld::selection_of(std::vector<std::string> ids) const {
    return stage_->holder() != nullptr ? Selection{Selection::Of::objects, stage_->path(), std::move(ids)}
                                       : Selection();
}

std::vector<Entity> ShownWorld::objects_in(const Selection& selection, std::size_t most) const {
    std::vector<Entity> objects;
    if (selection.of == Selection::Of::objects) {
        for (const std::string& id : std::span(selection.ids).first(std::min(most, selection.ids.size()))) {
            if (const Entity object = find(id)) {
                objects.push_back(object);
            }
        }
    }
    return objects;
}

std::vector<Entity> ShownWorld::topmost(const std::vector<std::string>& ids) const {
    std::vector<Entity> tops = objects_in(selection_of(ids));
    if (tops.size() < 2) {
        return tops;
    }
    std::vector<bool> wanted(std::ranges::max(tops, {}, &Entity::index).index + 1);
    for (const Entity object : std::exchange(tops, {})) {
        wanted[object.index] = true;
    }
    each_object(*world_, {}, [&](Entity object) {
        if (object.index < wanted.size() && wanted[object.index] &&
            (tops.empty() || !is_within(*world_, object, tops.back()))) {
            tops.push_back(object);
        }
    });
    return tops;
}

void ShownWorld::set_value(Transaction& transaction, const ShownObject& object, const Property& property,
                           const Json& value) const {
    if (property.accepts(value)) {
        set_running_value(transaction, object, property, value);
        if (!object.is_spawned()) {
            set_object_value(transaction, *stage_->holder(), object.placed, property, value);
        }
    }
}

void ShownWorld::set_running_value(Transaction& transaction, const ShownObject& object, const Property& property,
                                   const Json& value) const {
    const Json* now = (is_placement(property) ? object.running : object.running["props"]).find(property.name);
    // Where the model is about to change, undo must know what the game had, even if that was the same.
    if (now != nullptr && !(same_value(property, *now, value) &&
                            (object.is_spawned() || same_value(property, object.placed.value(property), value)))) {
        Json values = Json::object({{property.name, value}});
        live_->note_values(transaction, object.entity,
                           is_placement(property) ? values : Json::object({{"props", std::move(values)}}));
    }
}

} // namespace pinwheel
