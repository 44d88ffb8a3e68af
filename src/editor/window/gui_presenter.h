#pragma once

#include "editor/ui/gui.h"
#include "platform/surface.h"

namespace pinwheel {

/// Joins a `Gui` to a window: its pixels, its cursor, its caret and its clipboard. Both must outlive it.
class GuiPresenter {
public:
    GuiPresenter(Surface& window, Gui& gui);
    GuiPresenter(const GuiPresenter&) = delete;
    GuiPresenter& operator=(const GuiPresenter&) = delete;
    ~GuiPresenter();

    /// Call before each frame: the `Gui` may have been restyled.
    void follow_fonts();
    /// For when a lost GL context has come back.
    void renew();
    /// Shows the frame that has just ended.
    void present();

private:
    Surface* window_;
    Gui* gui_;
    int font_revision_;
    /// ImGui borrows the text that it pastes.
    std::string pasted_;
};

} // namespace pinwheel
