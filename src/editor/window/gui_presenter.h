#pragma once

#include "editor/ui/gui.h"
#include "platform/window.h"

namespace pinwheel {

/// Joins a `Gui` to a window: its pixels, its cursor and its clipboard. Both must outlive it.
class GuiPresenter {
public:
    GuiPresenter(Window& window, Gui& gui);
    GuiPresenter(const GuiPresenter&) = delete;
    GuiPresenter& operator=(const GuiPresenter&) = delete;
    ~GuiPresenter();

    /// Call before each frame: the window may have moved to another display.
    void follow_display_scale();
    /// Shows the frame that has just ended.
    void present();

private:
    Window* window_;
    Gui* gui_;
    /// ImGui borrows the text that it pastes.
    std::string pasted_;
};

} // namespace pinwheel
