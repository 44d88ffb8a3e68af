// What a user does to a project's actions. Each is one undo step.
#pragma once

#include "editor/session.h"
#include "model/actions.h"
#include "platform/event.h"

namespace pinwheel {

/// Refuses at once a name that is empty or taken.
Status add_action(Session& session, const std::string& name);
/// One of the seven that every project has goes back to how it began.
void remove_action(Session& session, const std::string& name);

void add_binding(Session& session, const std::string& action, const std::string& spelling);
void remove_binding(Session& session, const std::string& action, std::size_t index);

/// Hand what happens to the field of a setting to the session.
void edit_action_setting(Session& session, const FieldEdit& field, const std::string& action, const Property& setting);
void edit_context_setting(Session& session, const FieldEdit& field, const std::string& context,
                          const Property& setting);

/// What a binding would call the key, pad control, wheel or further mouse button that the event presses; else empty.
std::string control_pressed_by(const WindowEvent& event);

} // namespace pinwheel
