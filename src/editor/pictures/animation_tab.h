#pragma once

#include "editor/pictures/animation_strip.h"
#include "editor/pictures/picture_view.h"
#include "editor/workbench.h"

namespace pinwheel {

/// The open animation, playing above a strip of its pictures.
class AnimationTab {
public:
    /// Fills the current window.
    void draw(Workbench& bench, Easel& easel);

private:
    void draw_header(Session& session, Easel& easel, const Asset& animation);
    void draw_preview(const Project& project, Easel& easel, const Json& record, const Rect& area);
    void draw_transport(Session& session, const Asset& animation);
    void follow_keys(Session& session, const Asset& animation);
    void step(const Asset& animation, int direction);

    std::string path_;
    Playhead playhead_;
    PictureView view_;
    AnimationStrip strip_;
};

} // namespace pinwheel
