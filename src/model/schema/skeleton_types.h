// What a running world stores for the animation of a model.
#pragma once

#include "model/schema/types.h"

namespace pinwheel {

struct Skeleton {
    Symbol clip;
    Symbol idle_clip;
    Symbol move_clip;
    Symbol pose;
    Symbol current_clip;
    bool loop;
    bool plays_clips;
    bool clip_ended;
    bool has_begun;
    double speed;
    double fade_time;
    double stood_x;
    double stood_z;
};

} // namespace pinwheel
