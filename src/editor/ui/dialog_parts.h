// What dialogs are made of.
#pragma once

#include "editor/ui/layout.h"

namespace pinwheel {

enum class Answer : std::uint8_t { none, yes, cancel };

/// It may hold a user's words.
void draw_dialog_title(std::string_view title);
/// A text box that has the keyboard when the dialog appears. With no `width` it fills the line.
void draw_first_input(std::string_view label, std::string& text, const char* hint, float width = 0);
/// The dialog's last line. Enter means yes, unless `by_click_only`.
Answer draw_answers(std::string_view yes, bool by_click_only = false);
/// The same for one that asks nothing. Closing is `Answer::cancel`.
Answer draw_close_button();

} // namespace pinwheel
