// The one table of what the editor can be told to do. Menus, buttons, shortcuts and tests all follow from it.
#pragma once

#include "editor/workbench.h"

#include <imgui.h>

#include <array>

namespace pinwheel {

constexpr ImGuiKeyChord with_ctrl = ImGuiMod_Ctrl;
constexpr ImGuiKeyChord with_shift = ImGuiMod_Shift;

struct Command {
    /// What its menu item and button say, and what `command` finds it by.
    std::string_view title;
    std::string_view symbol;
    /// Menus show the first. Commands that are never available together may share one.
    std::array<ImGuiKeyChord, 2> shortcuts;
    bool (*available)(Session& session);
    void (*run)(Workbench& bench);
};

/// As an `available`.
inline bool always(Session& /*session*/) {
    return true;
}

std::span<const Command> commands();
// The parts of the table that stand beside what they act on.
std::span<const Command> asset_commands();
std::span<const Command> object_commands();
std::span<const Command> picture_commands();
std::span<const Command> space_commands();
std::span<const Command> tile_commands();
/// There must be one with this title.
const Command& command(std::string_view title);

/// As in `Ctrl+Shift+Z`; empty if it has no shortcut.
std::string shortcut_text(const Command& command);
std::string shortcut_text(ImGuiKeyChord chord);

} // namespace pinwheel
