// Choosing an asset, or a frame of one.
#pragma once

#include "editor/field_edit.h"
#include "editor/ui/picker.h"
#include "model/project.h"

namespace pinwheel {

/// Every asset that `is_wanted`, with a reference as its value: animations first, and each sheet before its frames.
std::vector<Option> asset_options(const Project& project, std::string_view wanted);

/// The inside of a popup that picks a value for `property`, or none.
FieldEdit pick_asset(const Project& project, const Property& property, std::string_view current);

/// A dropdown with that popup, which also takes an asset that is dropped on it.
FieldEdit asset_field(std::string_view label, const Project& project, const Property& property,
                      std::string_view current, float width);

} // namespace pinwheel
