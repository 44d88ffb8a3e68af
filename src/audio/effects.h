// The effects of a sound group. `model/schema/sound_types.cpp` says what each does.
#pragma once

#include "audio/block.h"
#include "audio/playback.h"
#include "model/stack.h"

namespace pinwheel {

class Effect {
public:
    Effect() = default;
    Effect(const Effect&) = delete;
    Effect& operator=(const Effect&) = delete;
    virtual ~Effect() = default;

    virtual void process(SoundBlock& block) = 0;
    /// How long it may keep silent and then sound again, with nothing coming in.
    virtual double gap_seconds() const { return 0; }
};

std::unique_ptr<Effect> make_effect(const Step& step, const Project& project, ClipLibrary& clips);

} // namespace pinwheel
