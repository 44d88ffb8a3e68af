// What is drawn over a scene lies on the game's own colours, so these are the same in every theme.
#pragma once

#include "editor/ui/theme.h"

namespace pinwheel::overlay {

inline constexpr ImU32 shadow = theme::rgb(0x101218);
inline constexpr ImU32 soft_shadow = theme::faded(shadow, 0.7);
inline constexpr ImU32 paper = theme::rgb(0xf4f6fa);
inline constexpr ImU32 chosen = theme::rgb(0x6ea8ff);
inline constexpr ImU32 solid = theme::rgb(0x6fd6a0);
inline constexpr ImU32 trigger = theme::rgb(0xffb35c);
inline constexpr ImU32 joint = theme::rgb(0xf2a0e0);

} // namespace pinwheel::overlay
