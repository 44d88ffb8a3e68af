#include "player/screen/plain_play.h"

#include "player/tape_end.h"
#include "sim/motion.h"
#include "sim/world_hash.h"

namespace pinwheel {

Problems PlainPlay::tick(std::span<const InputEvent> events) {
    ++tape_.frames;
    for (const InputEvent& event : events) {
        tape_.events.push_back({tape_.frames, event});
    }
    remember_places(game_.world());
    game_.tick(events);
    return game_.take_errors();
}

std::string PlainPlay::tape_text() const {
    Tape tape = tape_;
    play_to_the_end(tape, game_.world().input);
    tape.expectations.push_back({tape.frames, Json::object({{"f", tape.frames}, {"hash", world_hash(game_.world())}})});
    return write_tape(tape, game_.world().actions);
}

} // namespace pinwheel
