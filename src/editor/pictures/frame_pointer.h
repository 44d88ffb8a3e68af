// What the pointer does to a texture's frames. There is no ImGui here, and points are the picture's pixels.
#pragma once

#include "editor/pictures/frame_grips.h"
#include "editor/session.h"

namespace pinwheel {

/// A texture as the Texture tab shows it, for one frame of the interface.
struct Sheet {
    struct Frame {
        std::string id;
        PixelRect rect;
        Border border{};
    };

    /// Reads the well-formed frames, and which of them are selected.
    Sheet(const Asset& texture, PixelSize picture, const Selection& selection);

    std::string path;
    PixelSize size;
    std::vector<Frame> frames;
    std::vector<Frame> selected;
    /// The whole picture, with no id.
    Frame whole;

    /// Whose nine-slice guides are shown: the one selected frame, or the whole picture if none is.
    const Frame* bordered() const { return selected.empty() ? &whole : selected.size() == 1 ? &selected[0] : nullptr; }
};

/// What a press at some point would take hold of: at most one of these. With none it would cut a new frame.
struct Grip {
    const FrameHandle* handle = nullptr;
    std::optional<std::size_t> guide{};
    std::string frame{};
};

/// Handles and guides are caught from `reach` away. With `guides`, those take the place of the handles.
Grip grip_at(const Sheet& sheet, Vec2 point, double reach, bool guides);

class FramePointer {
public:
    /// Selects what is pressed; with `toggles`, adds it to the selection or takes it out.
    void press(Session& session, const Sheet& sheet, const Grip& grip, Vec2 point, bool toggles);
    /// Each call restates the whole drag.
    void drag(Session& session, Vec2 point);
    void release(Session& session);
    /// Leaves the frames as they were before the press.
    void cancel(Session& session);

    /// Null while nothing is pressed.
    const Grip* grip() const { return hold_ ? &hold_->grip : nullptr; }

private:
    struct Hold {
        Grip grip;
        Vec2 start;
        std::string path;
        PixelSize size;
        /// What is dragged, as it was at the press.
        std::vector<Sheet::Frame> frames;
        std::optional<Vec2> dragged_to{};
    };

    static void apply(Session& session, Transaction& transaction, const Hold& hold);

    std::optional<Hold> hold_;
};

} // namespace pinwheel
