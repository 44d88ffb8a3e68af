// What a running world stores for the animation of a model.
#pragma once

#include "model/schema/types.h"

namespace pinwheel {

struct Skeleton {
    Symbol clip;
    Symbol idle_clip;
    Symbol move_clip;
    Symbol pose;
    bool loop;
    double speed;
    double fade_time;
};

} // namespace pinwheel
