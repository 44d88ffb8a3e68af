#pragma once

#include "editor/ui/appearance.h"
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

    /// The display's scale times the user's.
    float scale() const { return static_cast<float>(display_scale_ * appearance_.scale); }
    double display_scale() const { return display_scale_; }
    /// Does nothing unless something differs. Not to be called within a frame.
    void restyle(double display_scale, Appearance appearance);
    /// Has the next `restyle` make the fonts of graphs this many pixels high, so that they are sharp at any zoom.
    void want_graph_text(float pixels) { wanted_graph_text_ = pixels; }
    float graph_text() const { return graph_text_; }
    /// Rises whenever the fonts are rasterised anew, and a renderer must upload them again.
    int font_revision() const { return font_revision_; }

    void feed(const WindowEvent& event);
    /// ImGui takes a quick run of events over several frames. This says whether some are still waiting.
    bool has_waiting_input() const;

    /// Between these, widgets go into one bare window that fills `size`. `seconds` have passed since the last frame.
    void begin_frame(PixelSize size, double seconds);
    void end_frame();

    /// Where text is being typed in the last frame, if it is.
    std::optional<Rect> caret() const;
    /// For a widget of ours that takes text, in each frame in which it has the keyboard.
    void take_text_at(const Rect& caret);

    /// For what moves by itself: asks for another frame after this one, input or none.
    void keep_drawing() { keeps_drawing_ = true; }
    bool keeps_drawing() const { return keeps_drawing_; }

    WidgetRecord& record() { return record_; }
    const WidgetRecord& record() const { return record_; }

    /// While a game has the keys, no list is walked with them.
    bool game_has_keys = false;
    /// While a script is being written, the keys for editing text are no shortcuts.
    bool script_has_keys = false;
    /// The number that is being scrubbed, before it snaps to a step.
    double scrubbed_number = 0;

private:
    void pass_on_events();

    ImGuiContext* context_;
    double display_scale_ = 0;
    Appearance appearance_;
    float graph_text_ = 15;
    float wanted_graph_text_ = 15;
    int font_revision_ = 0;
    bool keeps_drawing_ = false;
    WidgetRecord record_;
    std::deque<WindowEvent> waiting_;
};

} // namespace pinwheel
