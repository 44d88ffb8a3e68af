#pragma once

#include "editor/graph/canvas/graph_canvas.h"

namespace pinwheel {

/// The graph of `Session::behavior`, under a bar that picks the behaviour. It fills the rest of the window.
class BehaviorTab {
public:
    void draw(Session& session);

private:
    void refresh(const Project& project, const Asset& behavior);
    void draw_bar(Session& session, const Asset& behavior, GraphCanvas& canvas) const;

    /// By path, so that each graph is found as it was left.
    std::map<std::string, GraphCanvas> canvases_;
    Diagram diagram_;
    /// What `diagram_` shows. Any change to the project counts, since a node's ports can depend on other assets.
    std::string path_;
    std::uint64_t revision_ = 0;
};

} // namespace pinwheel
