#include "editor/panels/toolbar.h"

#include "editor/actions/asset_actions.h"
#include "editor/panels/command_widgets.h"
#include "editor/ui/asset_field.h"
#include "editor/ui/field.h"
#include "editor/ui/layout.h"

#include <fmt/core.h>

#include <cmath>

namespace pinwheel {
namespace {

constexpr std::size_t most_recent_projects = 4;

/// Makes `box` an item, which can have a tooltip.
void place_item(std::string_view label, const Rect& box) {
    ImGui::SetCursorScreenPos(to_imgui(box.min));
    ImGui::Dummy(to_imgui(box.size()));
    name_widget(label);
}

void draw_project_name(Workbench& bench) {
    Session& session = bench.session;
    const Asset& settings = session.project().settings();
    const Property& name = *find_property(settings.type->settings, "name");
    if (std::exchange(bench.wants_project_name, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    const FieldEdit edit =
        draw_field("Project name", session.project(), name, settings.value(name.name), {.width = px(150)});
    tooltip("The project's name");
    edit_asset_value(session, edit, settings, name);
}

void draw_scene_picker(Session& session) {
    const Asset* scene = session.opened(TypeId::scene);
    ImGui::BeginDisabled(scene == nullptr);
    if (begin_dropdown("Scene picker", scene != nullptr ? scene->name() : "No scene", icon::scene, px(140))) {
        std::vector<Option> options = asset_options(session.project(), "scene");
        for (Option& option : options) {
            if (option.value == session.project().settings().value("start").text()) {
                option.note = "Starts the game";
            }
        }
        if (const Option* chosen = pick_option(options, scene != nullptr ? scene->path : "")) {
            open_asset(session, *session.project().find(chosen->value));
        }
        ImGui::EndPopup();
    }
    ImGui::EndDisabled();
    tooltip("The scene that is open");
}

void draw_scale_row(Workbench& bench) {
    const double scale = std::min(bench.appearance.scale, bench.largest_scale);
    const std::string text = fmt::format("Interface size: {:.0f}%", scale * 100);
    ImGui::Dummy({0, 0});
    ImGui::SameLine();
    draw_label(text);
    name_widget(text);
    align_right(3 * ImGui::GetFrameHeight());
    command_icon(bench, "Smaller interface");
    ImGui::SameLine(0, 0);
    command_icon(bench, "Larger interface");
    ImGui::SameLine(0, 0);
    command_icon(bench, "Reset interface size");
}

void draw_play_buttons(Workbench& bench) {
    const float width = px(96);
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
    if (state == PlayState::paused) {
        ImGui::SameLine();
        command_icon(bench, "Step");
    }
}

void paint_save_status(const Workbench& bench, const Rect& box) {
    struct Badge {
        std::string_view symbol;
        std::string_view word;
        ImU32 color;
    };
    const auto [is_pending, failure] = bench.save_state();
    const Badge look = failure      ? Badge{icon::error, "Not saved", theme::error}
                       : is_pending ? Badge{icon::saving, "Saving…", theme::muted}
                                    : Badge{icon::done, "Saved", theme::muted};
    place_item(look.word, box);
    paint_caption(box, fmt::format("{} {}", look.symbol, look.word), look.color, 1);
    tooltip(failure ? describe(*failure) + "\nPinwheel keeps trying."
                    : "Every change is saved by itself, " + bench.save_place());
}

void paint_frame_rate(std::optional<int> frame_rate, const Rect& box) {
    const std::string text = frame_rate ? fmt::format("{} fps", *frame_rate) : "Idle";
    place_item(text, box);
    paint_text(box, text, theme::faint, 1);
    tooltip("Frames a second. The editor draws none while nothing changes.");
}

void paint_notice(const ConsoleLine& notice, Rect box) {
    const WidgetScope scope("Notice");
    const std::string& message = notice.content.message;
    const ImU32 color = notice.source == ConsoleLine::Source::notice ? theme::muted
                        : notice.content.severity == Severity::error ? theme::error
                                                                     : theme::warning;
    place_item(message, box);
    if (notice.source == ConsoleLine::Source::problem) {
        cut_left(box, std::max(box.size().x - text_width(message) - px(24), 0.0));
        paint_text(cut_left(box, px(24)), notice.content.severity == Severity::error ? icon::error : icon::warning,
                   color);
    }
    paint_text(box, message, color, 1);
    tooltip(describe(notice.content));
}

} // namespace

void Toolbar::draw(Workbench& bench, std::optional<int> frame_rate) {
    Rect rest = remaining_rect();
    draw_project_menu(bench);
    ImGui::SameLine(0, px(4));
    draw_project_name(bench);
    ImGui::SameLine();
    draw_scene_picker(bench.session);
    ImGui::SameLine();
    command_icon(bench, "Undo");
    ImGui::SameLine(0, px(2));
    command_icon(bench, "Redo");
    ImGui::SameLine(0, px(2));
    command_icon(bench, "Command palette");
    ImGui::SameLine(0, px(2));
    command_icon(bench, "Export…");
    if (bench.has_assistant) {
        ImGui::SameLine(0, px(2));
        command_switch(bench, "Chat", bench.shows_chat);
    }
    draw_play_buttons(bench);

    rest.min.x = item_rect().max.x + px(theme::padding);
    cut_right(rest, px(4));
    paint_frame_rate(frame_rate, cut_right(rest, px(56)));
    paint_save_status(bench, cut_right(rest, px(96)));
    if (const std::optional<ConsoleLine>& notice = bench.session.console().last_notice();
        notice && rest.size().x > px(40)) {
        paint_notice(*notice, rest);
    }
}

void Toolbar::draw_project_menu(Workbench& bench) {
    const bool clicked = icon_button("Project", icon::menu, {}, ButtonStyle::normal);
    const Storage* storage = bench.desktop.storage();
    if (clicked) {
        recent_ = storage != nullptr ? storage->projects() : recent_projects(settings_folder_);
        std::erase_if(recent_, [&](const RecentProject& other) {
            return !other.found || other.folder == bench.session.folder();
        });
        recent_.resize(std::min(recent_.size(), most_recent_projects));
    }
    if (!begin_menu_below("Project", clicked)) {
        return;
    }
    command_menu_item(bench, "New project…");
    for (const RecentProject& other : recent_) {
        const UserWords title;
        push_id(other.folder);
        if (menu_item({other.title, icon::recent})) {
            bench.departure = Departure::to_project;
            bench.next_project = other.folder;
        }
        tooltip(other.note);
        ImGui::PopID();
    }
    ImGui::Separator();
    for (const std::string_view item : {"Rename project", "Project settings", "Input actions", "Forget saved game",
                                        "Import…", "Export…", "Save now"}) {
        command_menu_item(bench, item);
    }
    ImGui::Separator();
    command_menu_item(bench, bench.appearance.look == Look::dark ? "Light theme" : "Dark theme");
    draw_scale_row(bench);
    command_menu_item(bench, "Reset panel layout");
    ImGui::Separator();
    command_menu_item(bench, "Delete this project…");
    command_menu_item(bench, "Close project");
    if (storage == nullptr) {
        command_menu_item(bench, "Quit");
    }
    ImGui::EndPopup();
}

std::string project_title(const Session& session) {
    const std::string_view name = session.project().settings().value("name").text();
    return std::string(name.empty() ? file_name(session.folder()) : name);
}

} // namespace pinwheel
