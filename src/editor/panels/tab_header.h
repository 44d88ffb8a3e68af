// What the tabs that show one asset have in common.
#pragma once

#include "editor/pictures/picture_view.h"
#include "editor/session.h"

namespace pinwheel {

/// Starts the bar: a searchable list of the assets of `shown`'s type, named `Open texture` or the like.
void draw_asset_picker(Session& session, const Asset& shown);
void draw_picker_and_fit(Session& session, const Asset& shown, PictureView& view);

/// Ends the bar with `text` at the right, where there is room for it.
void draw_header_note(std::string_view text);

/// Fills the window with an empty state and a button below it. Returns whether that was clicked.
bool draw_invitation(TypeId type, std::string_view title, std::string_view advice, std::string_view action);

} // namespace pinwheel
