#pragma once

#include "editor/frame_rate.h"
#include "editor/start/start_page.h"
#include "editor/ui/gui.h"
#include "editor/workspace.h"

namespace pinwheel {

/// The whole editor, without a window or a clock: events and the time go in, and ImGui's draw data comes out. Times
/// are in seconds, on any clock.
class Editor {
public:
    /// It starts on the start page. `desktop` must outlive it.
    Editor(Desktop& desktop, UserFolders folders, double scale, MakeAssistant make_assistant = nullptr);

    /// A folder, or a zip, which is unpacked among the user's projects. It replaces a project that is open, without
    /// saving that.
    Status open(const std::string& path);

    void handle(const WindowEvent& event);
    /// Saves and looks for outside changes when that is due. Call it a few times a second, frames or none.
    void keep_in_step(double now);
    /// False while a frame would look the same as the last.
    bool wants_frame() const;
    /// Call before each frame: styles the interface for the window, its display and the user's choices.
    void fit_to(PixelSize size, double display_scale);
    void frame(PixelSize size, double now);

    /// Whether all events so far have taken effect, and the last frame shows that.
    bool is_settled() const { return frames_owed_ == 0 && !gui_.has_waiting_input(); }
    bool has_quit() const { return quit_; }
    std::string title() const;

    Gui& gui() { return gui_; }
    const Gui& gui() const { return gui_; }
    /// Null on the start page.
    Workspace* workspace() { return workspace_ ? &*workspace_ : nullptr; }

private:
    void note_change();
    void change_page();
    void open_next_project();
    void trash_project();
    void show_start_page();
    void keep_preferences();

    Desktop* desktop_;
    UserFolders folders_;
    MakeAssistant make_assistant_;
    /// As they were last read or written.
    Preferences preferences_;
    Gui gui_;
    /// One of these is there.
    std::optional<StartPage> start_page_;
    std::optional<Workspace> workspace_;

    FrameRate frame_rate_;
    /// Since when no frame has been wanted.
    std::optional<double> resting_since_ = 0;
    int frames_owed_ = 0;
    std::optional<double> last_frame_;
    /// When a pointer that has come to rest may be due a tooltip.
    std::optional<double> tooltip_at_;
    bool had_input_ = false;
    bool quit_ = false;
};

} // namespace pinwheel
