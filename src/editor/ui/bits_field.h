#pragma once

#include "editor/field_edit.h"
#include "model/schema/property.h"

namespace pinwheel {

/// A switch for each bit of the property's range, in rows of eight. They are named `label/1` and up.
FieldEdit bits_field(std::string_view label, const Property& property, double value, float width);

} // namespace pinwheel
