#pragma once

#include "editor/graph/palette.h"

namespace pinwheel {

/// The list that nodes are picked from. In the `WidgetRecord` it is `Palette/Search`, and `Palette/TITLE` for a row.
class PalettePopup {
public:
    /// It appears at `pixel`, or as near as the window allows.
    void open(std::vector<PaletteEntry> entries, Vec2 pixel);
    bool is_open() const { return open_; }

    /// Returns the record of the node that was picked in this frame, if any.
    std::optional<Json> draw();

private:
    void draw_search();
    /// Returns whether the current row was clicked.
    bool draw_rows();
    bool draw_row(std::size_t index);

    std::vector<PaletteEntry> entries_;
    std::vector<PaletteEntry> found_;
    std::string query_;
    /// Into `found_`: the row that Enter picks, and whose help is shown.
    std::size_t current_ = 0;
    bool scroll_to_current_ = false;
    Vec2 pixel_;
    bool opening_ = false;
    bool open_ = false;
};

} // namespace pinwheel
