#pragma once

#include "editor/scene/shown_world.h"

namespace pinwheel {

/// Whether the object's other values leave this one without effect, as a box does a radius. The inspector hides it.
bool is_idle(const ShownObject& object, const Property& property);

} // namespace pinwheel
