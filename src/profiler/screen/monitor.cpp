#include "profiler/screen/monitor.h"

#include "player/screen/reserved_keys.h"
#include "profiler/screen/overlay.h"
#include "profiler/survey.h"

namespace pinwheel::profiler {

bool Monitor::takes(const WindowEvent& event, const World& world) {
    constexpr std::string_view backtick = "Backquote";
    const auto* key = std::get_if<KeyEvent>(&event);
    if (key == nullptr || !key->down || key_name(key->key) != backtick || key->modifiers != Modifiers() ||
        game_uses_key(world, backtick)) {
        return false;
    }
    shows_overlay = shows_overlay != !key->repeat;
    return true;
}

void Monitor::begin_frame(LiveGame& play) {
    if ((shows_overlay || is_wanted) && !stopwatch_) {
        stopwatch_.emplace();
    }
    play.meter = shows_overlay || is_wanted ? &*stopwatch_ : nullptr;
    tick_before_ = play.game().world().tick;
}

void Monitor::paint(WorldPainter& painter, DrawList& list) {
    if (stopwatch_ && (shows_overlay || is_wanted)) {
        stopwatch_->gauge({Topic::render, "quads"}, static_cast<double>(list.quads().size()));
    }
    if (shows_overlay) {
        paint_overlay(painter.text(), list, profile.history(), behaviors_);
    }
}

void Monitor::end_frame(LiveGame& play) {
    if (std::exchange(play.meter, nullptr) == nullptr) {
        return;
    }
    const Game& game = play.game();
    gauge_world(*stopwatch_, game);
    Frame frame = stopwatch_->take_frame(game.world().tick);
    if (play.paused() && frame.tick == tick_before_) {
        return;
    }
    profile.add(stopwatch_->metrics(), std::move(frame));
    if (++frames_ % 30 == 1 && shows_overlay) {
        behaviors_ = survey_behaviors(game);
    }
}

void Monitor::forget() {
    stopwatch_.reset();
    profile.forget();
    behaviors_ = {};
}

} // namespace pinwheel::profiler
