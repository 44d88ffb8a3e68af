// The values of whatever is selected, in rows that follow from the schemas.
#pragma once

#include "editor/easel.h"
#include "editor/ui/field.h"
#include "editor/workbench.h"

namespace pinwheel {

void draw_inspector(Workbench& bench, Easel& easel);

// The inspector's pages, and what they share.

void draw_object_page(Workbench& bench, const Placed& object);
/// For an object of the game that is playing.
void draw_running_object_page(const Project& project, const World& world, Entity object);
void draw_asset_page(Workbench& bench, Easel& easel, const Asset& asset);

void draw_page_title(std::string_view symbol, std::string_view name, std::string_view kind);

/// A label and a field. With a `base` that `value` differs from, it is marked and can be reset to that.
FieldEdit draw_property_row(const Project& project, const Property& property, const Json& value, const Json* base);

} // namespace pinwheel
