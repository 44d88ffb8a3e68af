#pragma once

#include "importer/entity_scene/level_writer.h"

namespace pinwheel {

/// Adds the `entities`, `zones` and `rules` of a file or of one of its levels.
void add_entities(LevelWriter& level, const Element& owner, const Element& world);

double gravity_in(const Element& world);

} // namespace pinwheel
