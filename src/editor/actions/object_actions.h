// Adding, arranging and removing the objects of the open scene or container. Each is one undo step, and selects what
// it adds. Objects go by the ids that a selection has for them; an empty `parent` is the top level.
#pragma once

#include "editor/actions/value_actions.h"

namespace pinwheel {

/// The selected object, if there is just one.
std::optional<ShownObject> only_selected_object(Session& session);

/// Adds an object that is based on no asset, at `point` in the world.
void add_bare_object(Session& session, TypeId type, Vec2 point);
/// Gives `parent` a box collider that covers it.
void add_collider(Session& session, std::string parent);
/// Makes a behaviour, gives it to `parent`, and opens it in the Behavior tab.
void add_new_behavior(Session& session, TypeId type, std::string parent);

/// Why dragging `asset` into the open scene or container cannot work; nothing if it can.
std::optional<Problem> drop_objection(const ShownWorld& shown, const Asset& asset, std::string_view parent = {});
/// What `drop_asset` would cover, around the point where it lands.
Rect drop_footprint(const Project& project, const Asset& asset);
/// Places an asset at `position` in its parent's space. A picture or animation becomes a sprite of its size in pixels.
void drop_asset(Session& session, std::string path, Vec2 position, std::string parent);
/// The same with the `pos` that its record is to have.
void place_asset(Session& session, std::string path, Json position, std::string parent);

/// Where dragged rows go: under `parent`, and in front of its child `before` or else last.
struct RowPlace {
    std::string parent;
    std::string before{};
};

/// Why these objects cannot go under `parent`; nothing if they can.
std::optional<Problem> landing_objection(const ShownWorld& shown, std::span<const Entity> objects,
                                         std::string_view parent);
/// They stay where they are in the world. Those that already have this parent stay as they are.
void reparent_objects(Session& session, std::vector<std::string> ids, std::string parent);
/// The same, and it orders them too.
void arrange_objects(Session& session, std::vector<std::string> ids, RowPlace landing);

void remove_selected_objects(Session& session);

} // namespace pinwheel
