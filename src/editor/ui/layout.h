// The frames that widgets sit in: panels, rows of lists, the gaps between panels, dialogs.
#pragma once

#include "editor/ui/widgets.h"

namespace pinwheel {

/// While it lives, widgets go into a part of the window that clips and scrolls them.
class Region {
public:
    /// `padding` is in pixels. A `background` makes it a rounded panel.
    Region(const char* id, const Rect& area, float padding = 0, ImU32 background = 0, ImGuiWindowFlags flags = 0);
    Region(const Region&) = delete;
    Region& operator=(const Region&) = delete;
    ~Region();
};

constexpr ImGuiWindowFlags no_scrolling = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

/// Takes a strip off one side of `area`, and returns it.
Rect cut_top(Rect& area, double height);
Rect cut_bottom(Rect& area, double height);
Rect cut_left(Rect& area, double width);
Rect cut_right(Rect& area, double width);
Rect inset(const Rect& area, double margin);

/// Makes `gap` a handle that changes `size`, in units of the interface, by the pointer's movement along `growth`.
void splitter(std::string_view label, const Rect& gap, Vec2 growth, float& size);

/// A row that fills the list's width. Returns whether it was clicked; what it shows is painted into `item_rect`.
bool list_row(std::string_view label, bool selected);

/// Calls `draw_row` for those of `count` rows, each a `list_row` high, that are scrolled into view.
template <typename DrawRow>
void draw_rows(std::size_t count, DrawRow draw_row) {
    const float gap = ImGui::GetStyle().ItemSpacing.y;
    ImGui::GetStyle().ItemSpacing.y = 0;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count), ImGui::GetFrameHeight());
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            ImGui::PushID(row);
            draw_row(static_cast<std::size_t>(row));
            ImGui::PopID();
        }
    }
    ImGui::GetStyle().ItemSpacing.y = gap;
}

/// The dot that goes with a gold name, so that colour is not all that says it. It is named `ROW/Changed`.
void paint_deviation_mark(const Rect& box, const std::string& row);

/// Scrolls a list of `draw_rows` as little as brings this row into view.
void scroll_to_row(std::size_t row);

enum class ListKey : std::uint8_t { none, up, down, left, right, enter };

/// Whether the current window, or one inside it, was clicked last, and no field, popup or game has the keys.
bool list_has_keyboard();
/// What was pressed in this frame, if `list_has_keyboard`. A held arrow repeats.
ListKey pressed_list_key();

/// A box called `Search` that filters a panel, with a button `Search/Clear` while there is text. With no `width` it
/// fills the line. Returns whether `search` has changed.
bool search_box(std::string& search, const char* hint, float width = 0);

/// Draws a symbol with a text beside it that wraps.
void draw_note(std::string_view symbol, ImU32 color, std::string_view text);

} // namespace pinwheel
