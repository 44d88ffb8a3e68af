#include "editor/panels/game_tab.h"

#include "editor/panels/command_widgets.h"
#include "editor/play/path_overlay.h"
#include "editor/ui/layout.h"
#include "editor/ui/rects.h"
#include "player/screen/live_play.h"
#include "player/screen/play_monitor.h"
#include "sim/view.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

std::string_view status_of(Session& session) {
    LivePlay* play = session.live_play();
    if (play == nullptr) {
        return "Preview";
    }
    const GameState state = play->game().world().state;
    return play->paused() ? "Paused" : state == GameState::won ? "Won" : state == GameState::lost ? "Lost" : "Playing";
}

void draw_status(Session& session, const World& world) {
    const std::string_view status = status_of(session);
    LivePlay* play = session.live_play();
    const std::string_view advice = !active_camera(world) ? "No active camera, so this is the view around 0, 0"
                                    : session.running_game() == nullptr ? "Press Play to run the game"
                                    : play == nullptr ? "Keys and clicks go to the behaviors that run in the editor"
                                    : play->paused()  ? "Keys and clicks are dropped"
                                                      : "Keys go to the game, and Esc stops it";
    ImGui::Dummy({0, 0});
    ImGui::SameLine();
    draw_label(fmt::format("{} · {}", status, advice), theme::muted);
    name_widget(status);
}

} // namespace

void GameTab::show(LiveGame& play, Easel& easel, const Rect& area, bool is_whole) const {
    play.paint(easel.painter, easel.list, pixel_size_of(area));
    if (is_whole && play.meter != nullptr) {
        monitor_->paint(easel.painter, easel.list);
    }
    const Timed timed(play.meter, Topic::render, "driver");
    easel.show("view", area);
}

void GameTab::draw(Session& session, Easel& easel) {
    LiveGame* play = session.running_game();
    const World& world = play != nullptr ? play->game().world() : session.stage().world();
    draw_status(session, world);
    const PixelSize size = pixel_size_of(remaining_rect());
    corner_ = remaining_rect().min;
    if (play != nullptr) {
        show(*play, easel, {corner_, corner_ + size.vec()}, true);
    } else {
        easel.painter.paint_game(world, easel.list, size);
        easel.show("view", {corner_, corner_ + size.vec()});
    }
    const Rect frame = easel.list.view().viewport.rect();
    name_area("Game view", {corner_ + frame.min, corner_ + frame.max});
    if (!world.is_3d) {
        paint_paths(session, shifted(frame, corner_),
                    [&](Vec2 point) { return corner_ + easel.list.view().to_pixel(point); });
    }
}

Vec2 GameTab::inset_size(double width) {
    return {width, std::round(width * 9 / 16) + ImGui::GetFontSize() + px(8)};
}

void GameTab::draw_inset(Session& session, Easel& easel, const Rect& area) {
    const Vec2 size = inset_size(std::round(std::min<double>(area.size().x * 0.26, px(320))));
    if (session.live_play() == nullptr || area.size().y < 2 * size.y) {
        inset_is_chosen_ = false;
        return;
    }
    draw_inset_at(session, easel, {area.max - size - Vec2{px(8), px(8)}, area.max - Vec2{px(8), px(8)}});
}

void GameTab::draw_inset_at(Session& session, Easel& easel, Rect box) {
    const Vec2 size = box.size();
    const Region region("inset", box, 0, theme::panel, no_scrolling);
    ImGui::InvisibleButton("inset", to_imgui(size));
    name_widget("Small game view");
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        inset_is_chosen_ = ImGui::IsItemHovered();
    }
    ImGui::PushFont(font(FontRole::small));
    paint_text(cut_bottom(box, size.y - std::round(size.x * 9 / 16)),
               inset_is_chosen_ ? "Keys go to the game" : "Click to steer",
               inset_is_chosen_ ? theme::accent : theme::muted, 0.5);
    ImGui::PopFont();
    corner_ = box.min;
    show(*session.live_play(), easel, box, false);
}

void GameTab::update_focus(Session& session) {
    LiveGame* play = session.running_game();
    inset_is_chosen_ = inset_is_chosen_ && (session.tab() == Tab::behavior || session.tab() == Tab::script ||
                                            session.tab() == Tab::profiler);
    has_input_ = play != nullptr && (session.tab() == Tab::game || inset_is_chosen_) && !is_any_popup_open() &&
                 !ImGui::GetIO().WantTextInput;
    if (play != nullptr && !has_input_) {
        play->release_all();
    }
}

void GameTab::handle(Session& session, const WindowEvent& event) const {
    const auto* key = std::get_if<KeyEvent>(&event);
    const bool is_pause_shortcut =
        key != nullptr && key->down && key->modifiers.control && key_name(key->key) == "Enter";
    if (LiveGame* play = session.running_game();
        play != nullptr && ((has_input_ && !is_pause_shortcut) || std::holds_alternative<PadPlugEvent>(event)) &&
        !monitor_->takes(event, play->game().world())) {
        play->handle(event, corner_);
    }
}

} // namespace pinwheel
