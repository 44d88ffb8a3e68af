// The parts of the inspector for an asset that has presets, or a stack of effects or modifiers.
#pragma once

#include "editor/session.h"

namespace pinwheel {

/// Returns whether one was chosen.
bool draw_presets(Session& session, const Asset& asset);
void draw_stack(Session& session, const Asset& asset);

} // namespace pinwheel
