// What a user does to the objects of the open scene or container. Each is one undo step, and selects what it adds.
// Objects are named by their ids in the outline; an empty `parent` is the top level.
#pragma once

#include "editor/session.h"

namespace pinwheel {

/// The selected object, if there is just one.
const Placed* only_selected_object(Session& session);

/// Adds an object that is based on no asset, at `point` in the world.
void add_bare_object(Session& session, TypeId type, Vec2 point);
/// Gives `parent` a box collider that covers it.
void add_collider(Session& session, std::string parent);
/// Makes a behaviour, gives it to `parent`, and opens it in the Behavior tab.
void add_new_behavior(Session& session, std::string parent);

/// Why dragging `asset` into the open scene or container cannot work; nothing if it can.
std::optional<Problem> drop_objection(Session& session, const Asset& asset);
/// What `drop_asset` would cover, around the point where it lands.
Rect drop_footprint(const Project& project, const Asset& asset);
/// Places an asset at `position` in its parent's space. A picture becomes a sprite of its size in pixels.
void drop_asset(Session& session, std::string path, Vec2 position, std::string parent);

/// One frame of a drag: the selected objects are `offset` in the world from where the gesture found them.
void drag_selected_objects(Session& session, Vec2 offset);
/// They stay where they are in the world.
void reparent_objects(Session& session, std::vector<std::string> ids, std::string parent);
void remove_selected_objects(Session& session);

/// Hands what happens to the field of one of an object's properties to the session.
void edit_object_value(Session& session, const FieldEdit& field, const Placed& object, const Property& property);
/// The value that the inspector shows for a property or variable of an object; nothing if either is gone.
std::optional<Json> object_value(Session& session, std::string_view id, std::string_view property);
/// Inside an `Edit`: changes that value.
void store_object_value(Session& session, Transaction& transaction, std::string_view id, std::string_view property,
                        Json value);
/// The same for its tags, which the field holds as one text with commas.
void edit_object_tags(Session& session, const FieldEdit& field, const Placed& object);

} // namespace pinwheel
