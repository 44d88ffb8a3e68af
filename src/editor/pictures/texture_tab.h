#pragma once

#include "editor/pictures/frame_pointer.h"
#include "editor/pictures/picture_view.h"
#include "editor/pictures/slice_panel.h"
#include "editor/workbench.h"

namespace pinwheel {

/// The open texture, with its frames on top.
class TextureTab {
public:
    /// Fills the current window.
    void draw(Workbench& bench, Easel& easel);

private:
    struct Press {
        Vec2 point;
        bool toggles;
    };

    void draw_header(Session& session, const Asset& texture, const Image* sheet);
    void draw_sheet(Workbench& bench, Easel& easel, const Asset& texture, const Picture& picture);
    /// Returns what the pointer holds, or would take hold of.
    Grip follow_pointer(Session& session, const Sheet& sheet);

    std::string path_;
    PictureView view_;
    FramePointer pointer_;
    /// A press is acted on a frame late. By then a name that was being typed has gone to the frame that it was meant
    /// for.
    std::optional<Press> press_;
    bool shows_guides_ = false;
    std::optional<SlicePanel> slicing_;
};

} // namespace pinwheel
