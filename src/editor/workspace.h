#pragma once

#include "editor/graph/behavior_tab.h"
#include "editor/panels/assets_panel.h"
#include "editor/panels/console_panel.h"
#include "editor/panels/dialogs.h"
#include "editor/panels/game_tab.h"
#include "editor/panels/objects_panel.h"
#include "editor/panels/scene_tab.h"

namespace pinwheel {

/// The window while a project is open: its panels, and where each goes.
class Workspace {
public:
    Workspace(std::unique_ptr<Session> session, Desktop& desktop);

    /// Takes what ImGui does not: dropped files, the game's input, the wish to quit.
    void handle(const WindowEvent& event);
    /// One frame, with the game's ticks before it and the edits that it asked for after it.
    void draw(double now);

    Workbench& bench() { return bench_; }
    const Session& session() const { return *session_; }
    bool game_has_input() const { return game_.has_input(); }
    /// Where the user is going, once the work is safe or has been given up.
    Departure try_to_depart();

private:
    void draw_panels(Rect area);
    void draw_tabs();

    std::unique_ptr<Session> session_;
    Workbench bench_;
    Easel easel_;

    ObjectsPanel objects_;
    AssetsPanel assets_;
    SceneTab scene_;
    GameTab game_;
    BehaviorTab behavior_;
    ConsolePanel console_;
    Dialogs dialogs_;

    // In units of the interface.
    float left_width_ = 236;
    float right_width_ = 304;
    float assets_height_ = 320;
    float console_height_ = 136;
};

} // namespace pinwheel
