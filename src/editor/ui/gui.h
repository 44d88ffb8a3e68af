#pragma once

#include "editor/ui/widget_record.h"
#include "platform/event.h"

#include <deque>

struct ImGuiContext;

namespace pinwheel {

/// A Dear ImGui context in our theme, fed by our own events. It needs no window; whoever has one renders its draw data.
class Gui {
public:
    /// `scale` is the number of pixels to a unit of the interface.
    explicit Gui(double scale = 1);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    /// The owner of ImGui's current context, which is the last one to be made or to begin a frame.
    static Gui& current();

    float scale() const { return scale_; }
    /// Rasterises the fonts anew, so a renderer must upload them again. Not to be called within a frame.
    void set_scale(double scale);

    void feed(const WindowEvent& event);
    /// ImGui takes a quick run of events over several frames. This says whether some are still waiting.
    bool has_waiting_input() const;

    /// Between these, widgets go into one bare window that fills `size`. `seconds` have passed since the last frame.
    void begin_frame(PixelSize size, double seconds);
    void end_frame();

    /// For what moves by itself: asks for another frame after this one, input or none.
    void keep_drawing() { keeps_drawing_ = true; }
    bool keeps_drawing() const { return keeps_drawing_; }

    WidgetRecord& record() { return record_; }
    const WidgetRecord& record() const { return record_; }

private:
    void pass_on_events();

    ImGuiContext* context_;
    float scale_ = 1;
    bool keeps_drawing_ = false;
    WidgetRecord record_;
    std::deque<WindowEvent> waiting_;
};

} // namespace pinwheel
