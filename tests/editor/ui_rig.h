// Runs the real interface with no window, and works it as a user would: by the labels in the `WidgetRecord`.
#pragma once

#include "editor/session.h"
#include "editor/ui/gui.h"
#include "support/project_of.h"
#include "support/scratch_folder.h"

#include <set>

namespace pinwheel {

/// `files`, with a `project.json` and a `main.scene.json` that holds a camera, unless it has its own.
Files project_with(Files files = {});

/// Each action sends its events and then runs frames until they have taken effect. A label that is not on the screen
/// fails the test, with a list of those that are. So does, in any frame, a text that is wider than its widget.
class UiRig {
public:
    virtual ~UiRig() = default;

    void send(const WindowEvent& event);
    /// Each is a sixtieth of a second.
    void run_frames(int count = 3);

    bool shows(std::string_view label) const;
    Rect rect(std::string_view label) const;
    Vec2 center(std::string_view label) const { return rect(label).center(); }

    void move_to(Vec2 point);
    void set_button(bool down, PointerButton button = PointerButton::left);
    /// They stay held until the next call.
    void hold(Modifiers modifiers);

    void click(Vec2 point, PointerButton button = PointerButton::left);
    void click(std::string_view label, PointerButton button = PointerButton::left) { click(center(label), button); }
    void double_click(Vec2 point);
    void double_click(std::string_view label) { double_click(center(label)); }
    void drag(Vec2 from, Vec2 to, PointerButton button = PointerButton::left);
    void drag(std::string_view from, std::string_view to) { drag(center(from), center(to)); }
    /// A drag that falls between two frames, as a quick one does on a slow machine.
    void flick(Vec2 from, Vec2 to, PointerButton button = PointerButton::left);

    /// `name` is as in `key_names`.
    void set_key(std::string_view name, bool down);
    void press(std::string_view name, Modifiers modifiers = {});
    void type(std::string_view text);
    /// Replaces what a field holds, and presses Enter.
    void fill(std::string_view label, std::string_view text);

protected:
    virtual const Gui& gui() const = 0;
    virtual void feed(const WindowEvent& event) = 0;
    virtual void frame(double now) = 0;

private:
    Vec2 pointer_;
    Modifiers held_;
    int frames_ = 0;
    /// Those that have been reported.
    std::set<std::string> overflows_;
};

/// One panel that fills the window, over a project of its own.
class PanelRig : public UiRig {
public:
    PanelRig(const Files& files, std::function<void(Session&)> draw, double scale = 1);

    Session& session() { return *session_; }
    const ScratchFolder& folder() const { return folder_; }

private:
    const Gui& gui() const override { return gui_; }
    void feed(const WindowEvent& event) override { gui_.feed(event); }
    void frame(double now) override;

    ScratchFolder folder_;
    std::unique_ptr<Session> session_;
    Gui gui_;
    std::function<void(Session&)> draw_;
    double last_frame_ = 0;
};

} // namespace pinwheel
