#include "agent/chat/chat_panel.h"
#include "editor/ui/layout.h"

#include <algorithm>

namespace pinwheel::agent {
namespace {

void draw_command(ChatSettings& settings, Role role, std::string_view title, std::string_view help) {
    constexpr std::string_view automatic = "The first that is installed";
    const WidgetScope scope(title);
    draw_heading(title);
    draw_paragraph(help);
    std::string& command = settings.command(role);
    const auto chosen = std::ranges::find(command_presets(), command, &CommandPreset::command);
    const std::string_view shown = command.empty()                     ? automatic
                                   : chosen != command_presets().end() ? chosen->title
                                                                       : "Another program";
    if (begin_dropdown("Preset", shown, {}, ImGui::GetContentRegionAvail().x)) {
        if (menu_item({.label = automatic, .current = command.empty()})) {
            command.clear();
        }
        for (const CommandPreset& preset : command_presets()) {
            if (preset.role == role && menu_item({.label = preset.title,
                                                  .note = is_installed(preset) ? "" : "Not installed",
                                                  .current = preset.command == command})) {
                command = preset.command;
            }
        }
        ImGui::EndPopup();
    }
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    text_input("Command", command, "Or a command");
    if (const Result<Words> words = settings.words_for(role); !words) {
        draw_note(icon::warning, theme::warning, words.problem().message);
    }
}

} // namespace

void draw_chat_settings(ChatSettings& settings) {
    draw_command(settings, Role::agent, "Agent",
                 "Any program that speaks the Agent Client Protocol. It runs with your rights and your account.");
    draw_command(settings, Role::recogniser, "Speech recogniser",
                 "It gets a recording in place of {wav}, and prints the words.");
    draw_command(settings, Role::reader, "Reading aloud", "It gets the reply on its standard input.");
}

} // namespace pinwheel::agent
