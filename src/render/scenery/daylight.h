#pragma once

#include "model/schema/scenery_types.h"
#include "render/scenery/scenery_list.h"

namespace pinwheel {

/// Fills in the sun or the moon, the sky and the fog, for the environment's time of day.
void light_by_day(const Environment& environment, SceneryFrame& frame);

/// After that, for an eye that is under this water.
void light_under(const Water& water, SceneryFrame& frame);

} // namespace pinwheel
