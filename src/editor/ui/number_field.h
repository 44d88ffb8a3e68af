#pragma once

#include "editor/field_edit.h"
#include "model/schema/property.h"

namespace pinwheel {

/// A number that is scrubbed by a drag, or typed after a click and then stepped by the up and down arrows. Shift makes
/// the steps ten times as large, and Alt a tenth. `preset` is its default, which says how large a step should be.
FieldEdit number_field(std::string_view label, const Property& property, double number, double preset, float width);

} // namespace pinwheel
