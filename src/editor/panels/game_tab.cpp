#include "editor/panels/game_tab.h"

#include "editor/panels/command_widgets.h"
#include "player/screen/live_play.h"
#include "sim/view.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

std::string_view status_of(Session& session) {
    const LivePlay* play = session.live_play();
    if (play == nullptr) {
        return "Preview";
    }
    const GameState state = play->game().world().state;
    return play->paused() ? "Paused" : state == GameState::won ? "Won" : state == GameState::lost ? "Lost" : "Playing";
}

} // namespace

void GameTab::draw_status(Session& session) {
    const std::string_view status = status_of(session);
    const LivePlay* play = session.live_play();
    const World& world = play != nullptr ? play->game().world() : session.stage().world();
    const std::string_view advice = !active_camera(world) ? "No camera is on, so this is the view around 0, 0"
                                    : play == nullptr     ? "Press Play to run the game"
                                    : play->paused()      ? "Keys and clicks are dropped"
                                                          : "Keys go to the game, and Esc stops it";
    const std::string text = fmt::format("{} · {}", status, advice);
    align_right(text_width(text) + px(4));
    draw_label(text, theme::muted);
    name_widget(status);
}

void GameTab::draw(Session& session, Easel& easel) {
    const PixelSize size = pixel_size_of(remaining_rect());
    corner_ = remaining_rect().min;
    if (LivePlay* play = session.live_play()) {
        play->paint(easel.painter, easel.list, size);
    } else {
        easel.painter.paint_game(session.stage().world(), easel.list, size);
    }
    easel.show("view", {corner_, corner_ + size.vec()});
    const Rect frame = easel.list.view().viewport.rect();
    name_area("Game view", {corner_ + frame.min, corner_ + frame.max});
}

void GameTab::update_focus(Session& session) {
    LivePlay* play = session.live_play();
    has_input_ = play != nullptr && session.tab() == Tab::game && !is_any_popup_open();
    if (play != nullptr && !has_input_) {
        play->release_all();
    }
}

void GameTab::handle(Session& session, const WindowEvent& event) const {
    const auto* key = std::get_if<KeyEvent>(&event);
    const bool is_pause_shortcut =
        key != nullptr && key->down && key->modifiers.control && key_name(key->key) == "Enter";
    if (LivePlay* play = session.live_play(); play != nullptr && has_input_ && !is_pause_shortcut) {
        play->handle(event, corner_);
    }
}

} // namespace pinwheel
