// What is done to the selected objects together with all that is below them. Each is one undo step.
#pragma once

#include "editor/session.h"

namespace pinwheel {

/// Moves them into a new container that is named after the first, and selects its instance.
void create_container_from_selection(Session& session);
/// For every selected instance, and the instance around any selected content.
void unpack_selected_containers(Session& session);

/// The copies stand beside their originals, a little aside.
void duplicate_selected_objects(Session& session);

/// The text that the clipboard holds for them, with every asset that they need. Empty if there is nothing to copy.
std::string copy_selected_objects(Session& session);
/// False if `text` is not from `copy_selected_objects`. They land where they were in the world if that is in `view`,
/// and else in its middle.
bool paste_objects(Session& session, std::string_view text, const Rect& view);

} // namespace pinwheel
