// 3D scenes that are a world, entities and rules: `{"v": 1, "world": {}, "entities": [], "rules": []}`.
#pragma once

#include "importer/element.h"

namespace pinwheel {

bool is_entity_scene(const Json& document);

/// Each level becomes a scene, which names the next.
void read_entity_scene(const Element& document);

} // namespace pinwheel
