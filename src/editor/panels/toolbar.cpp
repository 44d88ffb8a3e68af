#include "editor/panels/toolbar.h"

#include "editor/actions/asset_actions.h"
#include "editor/panels/command_widgets.h"

#include <cmath>

namespace pinwheel {
namespace {

void draw_project_menu(Workbench& bench) {
    const std::string title = project_title(bench.session);
    const float width = std::clamp(button_width(title, icon::menu) + px(16), px(130), px(230));
    if (begin_dropdown("Project", title, icon::menu, width)) {
        for (const std::string_view item : {"Project settings", "Import picture…", "Save now"}) {
            command_menu_item(bench, item);
        }
        ImGui::Separator();
        command_menu_item(bench, "Close project");
        command_menu_item(bench, "Quit");
        ImGui::EndPopup();
    }
}

void draw_scene_picker(Session& session) {
    const Asset* holder = session.stage().holder();
    ImGui::BeginDisabled(!session.can_edit() || holder == nullptr);
    if (begin_dropdown("Scene picker", holder != nullptr ? holder->name() : "No scene",
                       icon_of(holder != nullptr ? holder->type->id : TypeId::scene), px(160))) {
        for (const TypeId type : {TypeId::scene, TypeId::container}) {
            for (const auto& [path, asset] : session.project().assets) {
                const std::string_view note = &asset == session.project().start_scene() ? "Starts the game" : "";
                push_id(path);
                if (asset.is(type) && menu_item({asset.name(), icon_of(type), note, true, &asset == holder})) {
                    open_asset(session, asset);
                }
                ImGui::PopID();
            }
        }
        ImGui::EndPopup();
    }
    ImGui::EndDisabled();
    tooltip("The scene or container that is open");
}

void draw_play_buttons(Workbench& bench) {
    const float width = px(104);
    ImGui::SameLine();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), std::round(ImGui::GetWindowWidth() / 2) - width));
    const PlayState state = bench.session.play_state();
    command_button(bench,
                   state == PlayState::editing   ? "Play"
                   : state == PlayState::playing ? "Pause"
                                                 : "Resume",
                   ButtonStyle::primary, width);
    ImGui::SameLine();
    command_button(bench, "Stop", ButtonStyle::normal, width);
}

void draw_save_status(const Session& session) {
    struct Look {
        std::string_view symbol;
        std::string_view word;
        ImU32 color;
    };
    const std::optional<Problem>& failure = session.save_failure();
    const Look look = failure                         ? Look{icon::error, "Not saved", theme::error}
                      : session.has_unsaved_changes() ? Look{icon::saving, "Saving…", theme::muted}
                                                      : Look{icon::done, "Saved", theme::muted};
    const std::string text = std::string(look.symbol) + "  " + std::string(look.word);
    align_right(text_width(text) + px(4));
    draw_label(text, look.color);
    name_widget(look.word);
    tooltip(failure ? describe(*failure) + "\nPinwheel keeps trying."
                    : "Every change is saved by itself, in " + session.folder());
}

} // namespace

void draw_toolbar(Workbench& bench) {
    draw_project_menu(bench);
    ImGui::SameLine();
    draw_scene_picker(bench.session);
    ImGui::SameLine();
    command_icon(bench, "Undo");
    ImGui::SameLine(0, px(2));
    command_icon(bench, "Redo");
    draw_play_buttons(bench);
    draw_save_status(bench.session);
}

std::string project_title(const Session& session) {
    const std::string_view name = session.project().settings().value("name").text();
    return std::string(name.empty() ? file_name(session.folder()) : name);
}

} // namespace pinwheel
