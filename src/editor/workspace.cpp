#include "editor/workspace.h"

#include "editor/assets/import.h"
#include "editor/commands.h"
#include "editor/input/action_edits.h"
#include "editor/panels/command_palette.h"
#include "editor/panels/command_widgets.h"
#include "editor/panels/export_dialog.h"
#include "editor/panels/inspector.h"
#include "editor/panels/offer_bar.h"
#include "editor/play/timeline_bar.h"
#include "editor/ui/gui.h"
#include "editor/ui/layout.h"
#include "editor/values/list_tab.h"
#include "pack/project_pack.h"
#include "player/screen/live_game.h"
#include "player/screen/reserved_keys.h"
#include "sim/spatial/following.h"

#include <imgui_internal.h>

#include <cmath>

namespace pinwheel {
namespace {

template <typename Draw>
void draw_panel(const char* name, const Rect& area, Draw draw) {
    const Region region(name, area, px(theme::gap), theme::panel, no_scrolling);
    const WidgetScope scope(name);
    draw();
}

/// A panel's length in pixels: `size` units, but no less than `least` units and no more than `room` pixels.
double limited(float size, float least, double room) {
    return std::max<double>(px(least), std::min<double>(px(size), std::floor(room)));
}

/// Cuts a panel and its divider off `area`. A window that is small for a while leaves `size` as the user chose it.
Rect cut_panel(Rect& area, Rect (*cut)(Rect&, double), std::string_view divider, Vec2 growth, float& size,
               double length) {
    const Rect panel = cut(area, length);
    float dragged = static_cast<float>(length) / Gui::current().scale();
    splitter(divider, cut(area, px(6)), growth, dragged);
    if (ImGui::IsItemActive()) {
        size = std::max(std::round(dragged), 1.0F);
    }
    return panel;
}

} // namespace

Workspace::Workspace(std::unique_ptr<Session> session, Desktop& desktop, const Preferences& preferences,
                     const std::string& settings_folder, MakeAssistant make_assistant)
    : session_(std::move(session)), bench_{*session_, desktop}, easel_(desktop), toolbar_(settings_folder),
      assistant_(make_assistant != nullptr ? make_assistant(bench_, easel_, settings_folder) : nullptr),
      sizes_(preferences.panels) {
    bench_.has_assistant = assistant_ != nullptr;
    bench_.shows_chat = bench_.has_assistant && preferences.shows_chat;
    bench_.appearance = preferences.appearance;
    if (const auto found = preferences.bookmarks.find(session_->folder()); found != preferences.bookmarks.end()) {
        if (const Asset* scene = session_->project().find(found->second.scene, TypeId::scene)) {
            session_->open(*scene);
        }
        session_->show(found->second.tab);
        if (found->second.allows_editor_run) {
            session_->allow_editor_run();
        }
    }
}

void Workspace::note_preferences(Preferences& preferences) const {
    preferences.appearance = bench_.appearance;
    preferences.panels = sizes_;
    preferences.shows_chat = bench_.shows_chat;
    if (const Asset* scene = session_->opened(TypeId::scene);
        scene != nullptr && session_->play_state() == PlayState::editing) {
        preferences.bookmarks[session_->folder()] = {scene->path, session_->tab(), session_->allows_editor_run()};
    }
}

void Workspace::handle(const WindowEvent& event) {
    if (const auto* drop = std::get_if<FileDropEvent>(&event); drop != nullptr && is_zip_path(drop->path)) {
        bench_.departure = Departure::to_project;
        bench_.next_project = drop->path;
    } else if (drop != nullptr) {
        dropped_files_.push_back(drop->path);
    } else if (const auto* answer = std::get_if<DialogEvent>(&event)) {
        dialogs_.handle(bench_, *answer);
    } else if (std::holds_alternative<QuitEvent>(event)) {
        bench_.departure = Departure::quit;
    } else {
        game_.handle(*session_, event);
    }
}

bool Workspace::keeps_to_itself(const WindowEvent& event) {
    return takes_binding(event) || (assistant_ && assistant_->takes(event));
}

bool Workspace::keep_in_step(double now) {
    const auto visible_state = [&] {
        return std::tuple(session_->project().revision, session_->has_unsaved_changes(), session_->console().total());
    };
    const auto before = visible_state();
    const bool has_news = assistant_ && assistant_->keep_in_step(now);
    session_->keep_in_step(now);
    profiling().keep_in_step();
    return has_news || visible_state() != before;
}

bool Workspace::takes_binding(const WindowEvent& event) {
    if (bench_.listening_action.empty()) {
        return false;
    }
    const std::string control = control_pressed_by(event);
    if (!control.empty() && control != "Escape") {
        add_binding(*session_, bench_.listening_action, control);
    }
    const auto* button = std::get_if<PointerButtonEvent>(&event);
    if (!control.empty() || (button != nullptr && button->down)) {
        bench_.listening_action.clear();
    }
    return !control.empty();
}

bool Workspace::shows_running_game() const {
    return session_->play_state() == PlayState::playing ||
           (session_->tab() == Tab::profiler && profiler_.is_attached());
}

bool Workspace::wants_pads() const {
    return session_->running_game() != nullptr || !bench_.listening_action.empty();
}

bool Workspace::wants_pointer_locked() const {
    return game_.has_input() && session_->tab() == Tab::game && session_->play_state() == PlayState::playing &&
           wants_cursor_locked(session_->running_game()->game().world());
}

void Workspace::follow_tab_key() {
    const LiveGame* game = game_.has_input() ? session_->running_game() : nullptr;
    const bool is_in_view = session_->tab() == Tab::scene || session_->tab() == Tab::game;
    // In the inspector, it goes from field to field.
    if (!is_in_view || ImGui::IsAnyItemActive() || is_any_popup_open() || (inspector_has_keys_ && game == nullptr) ||
        (game != nullptr && game_uses_key(session_->running_game()->game().world(), "Tab"))) {
        return;
    }
    const ImGuiID owner = ImGui::GetID("play or edit");
    ImGui::SetKeyOwner(ImGuiKey_Tab, owner);
    if (ImGui::IsKeyPressed(ImGuiKey_Tab, owner) && ImGui::GetIO().KeyMods == 0) {
        command("Play or edit").run(bench_);
    }
}

bool Workspace::wants_text() const {
    LiveGame* play = session_->running_game();
    return !game_.has_input() || play == nullptr || play->game().world().input.takes_text;
}

void Workspace::draw(double now, std::optional<int> frame_rate) {
    Gui::current().game_has_keys = game_.has_input();
    profiling().begin_frame();
    session_->advance_play(now, [this](std::span<const float> samples) { bench_.desktop.play_sound(samples); });
    follow_tab_key();
    run_shortcuts(bench_);
    Gui::current().script_has_keys = false;
    import_files(*session_, std::exchange(dropped_files_, {}));
    session_->settle();

    Rect area = remaining_rect();
    {
        const Region region("Toolbar", cut_top(area, ImGui::GetFrameHeight() + 2 * px(theme::gap)), px(theme::gap), 0,
                            no_scrolling);
        const WidgetScope scope("Toolbar");
        toolbar_.draw(bench_, frame_rate);
    }
    cut_left(area, px(theme::gap));
    cut_right(area, px(theme::gap));
    cut_bottom(area, px(theme::gap));
    draw_panels(area);
    draw_command_palette(bench_);
    dialogs_.draw(bench_, easel_);

    // A widget that vanishes in the middle of a gesture cannot say that it has ended.
    if (session_->in_gesture() && !ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown() &&
        !(session_->tab() == Tab::script && script_.is_typing())) {
        session_->end_gesture();
    }
    session_->settle();
    profiling().end_frame();
    begin_wanted_export(bench_);
    game_.update_focus(*session_);
}

void Workspace::draw_panels(Rect area) {
    if (std::exchange(bench_.wants_default_layout, false)) {
        sizes_ = {};
    }
    constexpr float least_left = 200;
    constexpr float least_right = 288;
    // What the widest header bar needs, and both dividers.
    const double middle = px(636);
    constexpr float header = theme::row_height + 2 * theme::gap;
    // In a small window, the chat takes the inspector's place.
    const double spare = area.size().x - middle - px(least_left + least_right + 6);
    const bool has_both = bench_.shows_chat && spare >= px(least_right);
    const Rect chat = has_both ? cut_panel(area, cut_right, "Chat divider", {-1, 0}, sizes_.chat_width,
                                           limited(sizes_.chat_width, least_right, spare))
                               : Rect();
    Rect left = cut_panel(area, cut_left, "Left divider", {1, 0}, sizes_.left_width,
                          limited(sizes_.left_width, least_left, area.size().x - middle - px(least_right)));
    Rect right = cut_panel(area, cut_right, "Right divider", {-1, 0}, sizes_.right_width,
                           limited(sizes_.right_width, least_right, area.size().x - middle + px(6)));
    const Rect assets = cut_panel(left, cut_bottom, "Assets divider", {0, -1}, sizes_.assets_height,
                                  limited(sizes_.assets_height, 120, left.size().y - px(140)));
    const Rect console = cut_panel(area, cut_bottom, "Console divider", {0, -1}, sizes_.console_height,
                                   limited(sizes_.console_height, header, area.size().y - px(300)));

    draw_panel("Objects", left, [&] { objects_.draw(bench_); });
    draw_panel("Assets", assets, [&] { assets_.draw(bench_, easel_); });
    draw_panel("Tabs", area, [&] { draw_tabs(); });
    draw_panel("Console", console, [&] { console_.draw(*session_); });
    if (bench_.shows_chat) {
        draw_panel("Chat", has_both ? chat : right, [&] { assistant_->draw(); });
        inspector_has_keys_ = false;
        if (!has_both) {
            return;
        }
    }
    // Over the profiler it would hide the figures.
    if (session_->tab() == Tab::profiler && session_->live_play() != nullptr) {
        const Rect view = cut_bottom(right, GameTab::inset_size(right.size().x).y);
        cut_bottom(right, px(6));
        game_.draw_inset_at(*session_, easel_, view);
    }
    const Region region("Inspector", right, px(theme::padding), theme::panel);
    const WidgetScope scope("Inspector");
    draw_inspector(bench_, easel_);
    inspector_has_keys_ = ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows);
}

void Workspace::draw_tab_bar() {
    const std::string_view shown = tab_titles[static_cast<std::size_t>(session_->tab())];
    const auto symbol_of = [&](std::string_view title, bool all_have_one) {
        return all_have_one || title == shown ? command(title).symbol : "";
    };
    const auto excess = [&](bool all_have_symbols) {
        float width = 0;
        for (const std::string_view title : tab_titles) {
            width += button_width(title, symbol_of(title, all_have_symbols)) + px(2);
        }
        return std::max(width - ImGui::GetContentRegionAvail().x, 0.0F);
    };
    // Where room is short the symbols go first, and then some of the padding.
    const bool all_fit = excess(true) == 0;
    const float squeeze = std::ceil(excess(all_fit) / tab_titles.size());
    for (const std::string_view title : tab_titles) {
        if (title != tab_titles.front()) {
            ImGui::SameLine(0, px(2));
        }
        const std::string_view symbol = symbol_of(title, all_fit);
        if (button(title, symbol, title == shown ? ButtonStyle::selected : ButtonStyle::flat,
                   button_width(title, symbol) - squeeze)) {
            command(title).run(bench_);
        }
        tooltip(title, shortcut_text(command(title)));
    }
}

void Workspace::draw_tabs() {
    const Tab shown = session_->tab();
    draw_tab_bar();
    draw_offer_bar(bench_);
    Rect area = remaining_rect();
    draw_timeline_bar(bench_, area);
    const Region region("tab", area, 0, 0, no_scrolling);
    switch (shown) {
    case Tab::scene:
    case Tab::container: scene_.draw(bench_, easel_); break;
    case Tab::game: game_.draw(*session_, easel_); break;
    case Tab::behavior:
        behavior_.draw(*session_);
        game_.draw_inset(*session_, easel_, area);
        break;
    case Tab::texture: texture_.draw(bench_, easel_); break;
    case Tab::animation: animation_.draw(bench_, easel_); break;
    case Tab::list: draw_list_tab(*session_); break;
    case Tab::script:
        script_.draw(*session_);
        game_.draw_inset(*session_, easel_, script_.room_for_game());
        break;
    case Tab::profiler: profiler_.draw(*session_, bench_.desktop); break;
    }
}

void Workspace::stay(Problem reason) {
    bench_.departure = Departure::none;
    bench_.discard_unsaved_work = false;
    session_->console().report(std::move(reason));
}

Departure Workspace::try_to_depart() {
    if (bench_.departure == Departure::none || bench_.dialog == Dialog::unsaved_work) {
        return Departure::none;
    }
    if (assistant_) {
        assistant_->finish();
    }
    if (session_->play_state() != PlayState::editing) {
        session_->stop();
        session_->settle();
        if (!session_->unkept_files().empty()) {
            stay({.message = "The game has stopped. Keep or discard what you changed in it, and then leave.",
                  .severity = Severity::warning});
            return Departure::none;
        }
    }
    const bool is_given_up =
        bench_.discard_unsaved_work || (bench_.departure == Departure::to_trash && bench_.desktop.storage() != nullptr);
    if (is_given_up || (session_->save() && !bench_.save_state().is_pending)) {
        return bench_.departure;
    }
    // With no failure, it is still on its way to the storage.
    bench_.dialog = bench_.save_state().failure ? Dialog::unsaved_work : bench_.dialog;
    return Departure::none;
}

} // namespace pinwheel
