#pragma once

#include "editor/assets/assets_panel.h"
#include "editor/assistant.h"
#include "editor/graph/behavior_tab.h"
#include "editor/panels/console_panel.h"
#include "editor/panels/dialogs.h"
#include "editor/panels/game_tab.h"
#include "editor/panels/objects_panel.h"
#include "editor/panels/scene_tab.h"
#include "editor/panels/toolbar.h"
#include "editor/pictures/animation_tab.h"
#include "editor/pictures/texture_tab.h"
#include "editor/preferences.h"
#include "editor/profiler/profiler_tab.h"
#include "editor/script/script_tab.h"

namespace pinwheel {

/// The window while a project is open: its panels, and where each goes.
class Workspace {
public:
    Workspace(std::unique_ptr<Session> session, Desktop& desktop, const Preferences& preferences,
              const std::string& settings_folder, MakeAssistant make_assistant);

    /// Takes what ImGui does not: dropped files, the game's input, the wish to quit.
    void handle(const WindowEvent& event);
    /// Whether it was the key that an action waited for, or the one to talk with. Nothing else should hear of it then.
    bool keeps_to_itself(const WindowEvent& event);
    /// As `Editor::keep_in_step`. Returns whether there is something new to show.
    bool keep_in_step(double now);
    /// One frame, with the game's ticks before it and the edits that it asked for after it.
    void draw(double now, std::optional<int> frame_rate);
    /// Puts the look, the layout and the place in this project, as they are now, into `preferences`.
    void note_preferences(Preferences& preferences) const;

    Workbench& bench() { return bench_; }
    Profiling& profiling() { return profiler_.profiling(); }
    const Session& session() const { return *session_; }
    bool game_has_input() const { return game_.has_input(); }
    /// Its own, or the figures of one that is attached.
    bool shows_running_game() const;
    bool wants_pads() const;
    bool wants_pointer_locked() const;
    /// An input method would get between a game and its keys.
    bool wants_text() const;
    /// Where the user is going, once the work is safe or has been given up.
    Departure try_to_depart();
    /// Calls a departure off, and says why.
    void stay(Problem reason);

private:
    bool takes_binding(const WindowEvent& event);
    void draw_panels(Rect area);
    void draw_tab_bar();
    void draw_tabs();
    void follow_tab_key();

    std::unique_ptr<Session> session_;
    Workbench bench_;
    Easel easel_;

    Toolbar toolbar_;
    ObjectsPanel objects_;
    AssetsPanel assets_;
    SceneTab scene_;
    ProfilerTab profiler_{*session_};
    GameTab game_{profiler_.profiling().monitor()};
    BehaviorTab behavior_;
    TextureTab texture_;
    AnimationTab animation_;
    ScriptTab script_;
    ConsolePanel console_;
    Dialogs dialogs_;
    /// May be null.
    std::unique_ptr<Assistant> assistant_;

    PanelSizes sizes_;
    bool inspector_has_keys_ = false;
    /// Files that are dropped together arrive one by one, and are imported together.
    std::vector<std::string> dropped_files_;
};

} // namespace pinwheel
