// Adding ready-made behaviours and rules, together with what they need in order to work. Each is one undo step.
#pragma once

#include "editor/scene/shown_world.h"
#include "editor/session.h"

namespace pinwheel {

/// What walks or falls gets a collider. The first that the player steers gets the tag `player`, and in a level that is
/// larger than the view the camera follows it.
void add_ready_made(Session& session, TypeId type, std::string owner);

/// The first rule of a scene brings a scoreboard.
void add_rule(Session& session, Json props);
/// Sets a rule's `me` or `other`. What is so called gets a trigger, if it has no collider that could be hit.
void name_in_rule(Session& session, std::string rule, std::string property, std::string name_or_tag);

/// Whether the object, or anything below it, is a collider; with `solid`, one that is no trigger.
bool has_collider(const World& world, Entity object, bool solid);

} // namespace pinwheel
