#pragma once

#include "editor/editor.h"
#include "editor/window/gui_presenter.h"
#include "editor/window/widget_file.h"

namespace pinwheel {

/// An editor in a window or a page, for the loop of either. Both must outlive it.
class EditorScreen {
public:
    /// `widget_file` is as `WidgetFile` takes it.
    EditorScreen(Editor& editor, Surface& window, std::string widget_file)
        : editor_(&editor), window_(&window), presenter_(window, editor.gui()), widget_file_(std::move(widget_file)) {}

    void handle(const WindowEvent& event);
    void draw(double now);
    /// For when a lost GL context has come back.
    void renew() { presenter_.renew(); }

private:
    Editor* editor_;
    Surface* window_;
    GuiPresenter presenter_;
    WidgetFile widget_file_;
    std::string title_;
};

} // namespace pinwheel
