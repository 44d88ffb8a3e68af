// Small widgets in the editor's style. Each takes text as it is, never as a format or an id, so a user's words are
// safe in all of them; and each that can be clicked is in the `WidgetRecord` under its label.
#pragma once

#include "editor/ui/geometry.h"
#include "editor/ui/icons.h"
#include "editor/ui/theme.h"
#include "editor/ui/widget_record.h"

namespace pinwheel {

/// In the current font.
float text_width(std::string_view text);
/// Paints the first line of `text` halfway down `box`, and ends it in an ellipsis if there is more than fits.
/// `anchor` is 0 for the left, 0.5 for the middle and 1 for the right.
void paint_text(const Rect& box, std::string_view text, ImU32 color, double anchor = 0);
/// The same for words of ours, which the `WidgetRecord` notes if they do not fit.
void paint_caption(const Rect& box, std::string_view text, ImU32 color, double anchor = 0);
void paint_box(const Rect& box, ImU32 color);

/// One line, as high as a button.
void draw_label(std::string_view text, ImU32 color = theme::text, FontRole role = FontRole::body);
/// Wraps at the window's edge.
void draw_paragraph(std::string_view text, ImU32 color = theme::muted);
/// Starts a group of rows.
void draw_heading(std::string_view text);
/// Fills `area` with what there is not yet and what to do about it. It leaves the cursor below the advice.
void draw_empty_state(const Rect& area, std::string_view symbol, std::string_view title, std::string_view advice);
/// For the widget that was drawn last.
void tooltip(std::string_view text, std::string_view shortcut = {});

enum class ButtonStyle : std::uint8_t { normal, primary, flat, selected };

float button_width(std::string_view label, std::string_view symbol = {});
/// With no `width`, it is as wide as its content.
bool button(std::string_view label, std::string_view symbol = {}, ButtonStyle style = ButtonStyle::normal,
            float width = 0);
/// A square that shows `label` and `shortcut` as its tooltip.
bool icon_button(std::string_view label, std::string_view symbol, std::string_view shortcut = {},
                 ButtonStyle style = ButtonStyle::flat);

struct MenuItem {
    std::string_view label;
    std::string_view symbol{};
    /// At the right: a shortcut or a remark.
    std::string_view note{};
    bool enabled = true;
    bool current = false;
};
/// A row of a popup, which closes when it is chosen.
bool menu_item(const MenuItem& item);

/// A button that says `shown` and opens a popup below itself. While this returns true, fill the popup and call
/// `ImGui::EndPopup`.
bool begin_dropdown(std::string_view label, std::string_view shown, std::string_view symbol, float width);
/// The same for a button of one's own that was just drawn: `open` is whether it was clicked.
bool begin_menu_below(std::string_view label, bool open);

/// One line, as wide as `ImGui::SetNextItemWidth` says. Returns what `ImGui::InputText` does.
bool text_input(std::string_view label, std::string& text, const char* hint = "", ImGuiInputTextFlags flags = 0);
/// The text box at the top of a popup, which starts empty and takes the keyboard. Returns what has been typed.
std::string search_input(const char* hint);
/// Whether every word of `search` occurs in `text`, in any letter case.
bool matches_search(std::string_view text, std::string_view search);

/// Puts the cursor back on the last line, so that something of `width` ends at the window's right edge.
void align_right(float width);

} // namespace pinwheel
