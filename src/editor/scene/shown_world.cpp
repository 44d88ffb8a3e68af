#include "editor/scene/shown_world.h"

#include "player/screen/live_play.h"

namespace pinwheel {

ShownWorld::ShownWorld(Session& session)
    : stage_(&session.stage()),
      world_(session.live_play() != nullptr ? &session.live_play()->game().world() : &stage_->world()) {}

std::string ShownWorld::id_of(Entity object) const {
    // No id in an outline starts with a slash.
    return find(outline_id(object)) == object ? std::string(outline_id(object)) : '/' + number_text(to_slot(object));
}

Entity ShownWorld::find(std::string_view id) const {
    if (id.starts_with('/')) {
        const auto spawned = from_slot<Entity>(parse_number(id.substr(1)).value_or(0));
        return world_->exists(spawned) ? spawned : Entity();
    }
    // Two worlds that are loaded from one scene give its objects the same handles.
    const Placed* placed = stage_->find(id);
    const Entity object = placed != nullptr ? stage_->entity_of(*placed) : Entity();
    return world_->exists(object) && outline_id(object) == id ? object : Entity();
}

std::string_view ShownWorld::name_of(Entity object) const {
    const std::string_view name = world_->symbols.text(world_->get<Identity>(object).name);
    return name.empty() ? outline_id(object) : name;
}

bool ShownWorld::is_content(Entity object) const {
    return outline_id(object).find('/') != std::string_view::npos;
}

Selection ShownWorld::selection_of(std::vector<std::string> ids) const {
    const Asset* holder = stage_->holder();
    return holder != nullptr ? Selection{Selection::Of::objects, holder->path, std::move(ids)} : Selection();
}

std::vector<Entity> ShownWorld::objects_in(const Selection& selection) const {
    std::vector<Entity> objects;
    if (selection.of == Selection::Of::objects) {
        for (const std::string& id : selection.ids) {
            if (const Entity object = find(id)) {
                objects.push_back(object);
            }
        }
    }
    return objects;
}

} // namespace pinwheel
