#include "player/screen/live_game.h"

#include "platform/clock.h"
#include "sim/input/tape.h"

namespace pinwheel {

std::uint64_t fresh_seed() {
    return scramble(std::bit_cast<std::uint64_t>(monotonic_seconds())) & max_seed;
}

void LiveGame::set_paused(bool paused) {
    if (std::exchange(paused_, paused) != paused) {
        clock_.skip();
    }
}

Problems LiveGame::advance(double now, const SoundSink& sink) {
    const int steps = std::exchange(wants_step_, false) ? 1 : 0;
    Problems errors;
    bool has_saved = false;
    for (int due = paused_ ? steps : clock_.advance(now); due > 0 && !game().trace().has_hit() && errors.empty();
         --due) {
        const bool is_new = is_new_tick();
        const std::uint64_t saves = game().world().saves;
        game().world().meter = meter;
        errors = tick(input_.take(game().world()));
        game().world().meter = nullptr;
        const Timed timed(meter, Topic::frame, "sound");
        has_saved = has_saved || (is_new && game().world().saves != saves);
        if (const SoundBlock* block = sink && !paused_ && speed() == 1 ? mixer_.mix(game().world()) : nullptr) {
            sink(floats_of(*block));
        }
    }
    if (const std::optional<Problem> failure =
            has_saved && saved_ ? saved_->keep(game().world().saved) : std::nullopt) {
        warnings_.push_back(*failure);
    }
    for (const Problem& error : meter != nullptr ? std::span(errors) : std::span<Problem>()) {
        meter->note("error", describe(error));
    }
    return errors;
}

void LiveGame::paint(WorldPainter& painter, DrawList& list, PixelSize size) {
    const Timed timed(meter, Topic::render, "draw list");
    painter.paint_game(game().world(), list, size, paused_ ? 1 : clock_.blend());
    input_.view = list.view();
}

} // namespace pinwheel
