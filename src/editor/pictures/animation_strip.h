#pragma once

#include "editor/easel.h"
#include "editor/pictures/playhead.h"
#include "editor/pictures/strip_layout.h"
#include "editor/session.h"

namespace pinwheel {

/// An animation's pictures as a row of tiles, named `Strip/1` and so on, to be selected, reordered and removed.
class AnimationStrip {
public:
    /// In pixels, with the scroll bar.
    static float height();

    /// The playhead must outlive the session's next `settle`.
    void draw(Session& session, Easel& easel, const Asset& animation, Playhead& playhead, const Rect& area);

private:
    /// Returns the gap that something is being dragged to.
    std::optional<std::size_t> follow_pointer(Session& session, const Asset& animation, Playhead& playhead,
                                              const StripLayout& layout);
    void scroll(const Rect& area, const StripLayout& layout, const Playhead& playhead, bool dragging);

    /// The id of the picture whose tile is pressed.
    std::string held_;
    /// The selection that was last scrolled into view.
    std::string revealed_;
};

/// One undo step that inserts pictures in front of the one called `before`, or last, and selects the last of them.
void add_pictures(Session& session, const Asset& animation, Playhead& playhead, std::vector<std::string> references,
                  std::string before);

/// Removes the selected picture, if there is one.
void remove_selected_picture(Session& session, const Asset& animation, const Playhead& playhead);

} // namespace pinwheel
