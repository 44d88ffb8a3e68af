#include "player/screen/live_play.h"

namespace pinwheel {

void LivePlay::seek(int frame) {
    set_paused(true);
    follows_tape_ = false;
    recording_.seek(frame);
    take_over_input();
}

Problems LivePlay::tick(std::span<const InputEvent> events) {
    if (is_new_tick()) {
        return recording_.play(events);
    }
    Problems errors = recording_.step();
    take_over_input();
    return errors;
}

} // namespace pinwheel
