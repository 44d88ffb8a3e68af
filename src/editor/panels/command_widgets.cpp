#include "editor/panels/command_widgets.h"

#include "editor/commands.h"
#include "editor/script/code_keys.h"
#include "editor/ui/gui.h"

#include <algorithm>

namespace pinwheel {

void command_menu_item(Workbench& bench, std::string_view title) {
    const Command& item = command(title);
    if (menu_item({title, item.symbol, shortcut_text(item), item.available(bench.session)})) {
        item.run(bench);
    }
}

void command_button(Workbench& bench, std::string_view title, ButtonStyle style, float width) {
    const Command& item = command(title);
    ImGui::BeginDisabled(!item.available(bench.session));
    const bool clicked = button(title, item.symbol, style, width);
    ImGui::EndDisabled();
    if (const std::string shortcut = shortcut_text(item); !shortcut.empty()) {
        tooltip(title, shortcut);
    }
    if (clicked) {
        item.run(bench);
    }
}

void command_icon(Workbench& bench, std::string_view title) {
    command_switch(bench, title, false);
}

void command_switch(Workbench& bench, std::string_view title, bool on) {
    const Command& item = command(title);
    ImGui::BeginDisabled(!item.available(bench.session));
    const bool clicked =
        icon_button(title, item.symbol, shortcut_text(item), on ? ButtonStyle::selected : ButtonStyle::flat);
    ImGui::EndDisabled();
    if (clicked) {
        item.run(bench);
    }
}

void run_shortcuts(Workbench& bench) {
    if (ImGui::IsAnyItemActive() || is_any_popup_open()) {
        return;
    }
    const auto pressed = [](ImGuiKeyChord chord) {
        return chord != 0 && ImGui::IsKeyChordPressed(chord) && !(Gui::current().script_has_keys && edits_text(chord));
    };
    for (const Command& item : commands()) {
        if (std::ranges::any_of(item.shortcuts, pressed) && item.available(bench.session)) {
            item.run(bench);
            return;
        }
    }
}

bool is_any_popup_open() {
    return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

} // namespace pinwheel
