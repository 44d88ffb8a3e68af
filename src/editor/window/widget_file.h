#pragma once

#include "editor/ui/widget_record.h"
#include "platform/event.h"

namespace pinwheel {

/// Tells a script that drives the real window where the widgets are, and how much of its input has been taken.
/// docs/editor-code.md gives the format.
class WidgetFile {
public:
    /// With no path it does nothing.
    explicit WidgetFile(std::string path) : path_(std::move(path)) {}

    void count(const WindowEvent& event);
    /// Replaces the file in one step, if what it says has changed.
    void write(const WidgetRecord& record);

private:
    std::string path_;
    std::string written_;
    Vec2 pointer_;
    int presses_ = 0;
    int releases_ = 0;
};

} // namespace pinwheel
