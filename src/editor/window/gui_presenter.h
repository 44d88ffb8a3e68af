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

    /// Call before each frame: the `Gui` may have been restyled.
    void follow_fonts();
    /// Shows the frame that has just ended.
    void present();

private:
    Window* window_;
    Gui* gui_;
    int font_revision_;
    /// ImGui borrows the text that it pastes.
    std::string pasted_;
};

} // namespace pinwheel
