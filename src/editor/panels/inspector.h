// The values of whatever is selected, in rows that follow from the schemas.
#pragma once

#include "editor/easel.h"
#include "editor/workbench.h"

namespace pinwheel {

void draw_inspector(Workbench& bench, Easel& easel);

// The inspector's pages, and what they share.

void draw_objects_page(Workbench& bench, Easel& easel);
void draw_asset_page(Workbench& bench, Easel& easel, const Asset& asset);

void draw_settings(Session& session, const Asset& asset);
void draw_page_title(std::string_view symbol, std::string_view name, std::string_view kind);

} // namespace pinwheel
