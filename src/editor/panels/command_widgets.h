// The ways in which a user reaches a command, named by its title. Each is greyed out while it is not available.
#pragma once

#include "editor/ui/widgets.h"
#include "editor/workbench.h"

namespace pinwheel {

void command_menu_item(Workbench& bench, std::string_view title);
void command_button(Workbench& bench, std::string_view title, ButtonStyle style = ButtonStyle::normal, float width = 0);
void command_icon(Workbench& bench, std::string_view title);
/// An icon for a command that switches something, which shows whether that is `on`.
void command_switch(Workbench& bench, std::string_view title, bool on);

/// Runs the command whose shortcut was pressed, unless a field, a drag or a popup has the keyboard.
void run_shortcuts(Workbench& bench);

bool is_any_popup_open();

} // namespace pinwheel
