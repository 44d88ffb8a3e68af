// Gamepads, laid out as browsers' standard one is. A button is named for its place: `PadA` is the lowest of the four.
#pragma once

#include <array>
#include <string_view>

namespace pinwheel {

constexpr std::size_t max_pads = 4;

/// The buttons, from 0 to 1, and then the sticks' axes, from -1 to 1, which rise to the right and downwards.
constexpr auto pad_control_names = std::to_array<std::string_view>(
    {"PadA",    "PadB",     "PadX",     "PadY",         "PadLB",         "PadRB",       "PadLT",
     "PadRT",   "PadBack",  "PadStart", "PadLeftStick", "PadRightStick", "PadUp",       "PadDown",
     "PadLeft", "PadRight", "PadGuide", "LeftStickX",   "LeftStickY",    "RightStickX", "RightStickY"});
constexpr std::size_t pad_button_count = 17;

using PadValues = std::array<double, pad_control_names.size()>;

} // namespace pinwheel
