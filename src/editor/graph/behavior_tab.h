#pragma once

#include "editor/graph/canvas/graph_canvas.h"

#include <map>

namespace pinwheel {

/// `Session::opened_graph` on its canvas, under a bar that picks it. It fills the rest of the window.
class BehaviorTab {
public:
    void draw(Session& session);

private:
    void refresh(Session& session, const Asset& graph);
    void draw_bar(Session& session, const Asset& graph, GraphCanvas& canvas);
    void draw_trail(Session& session);
    void follow_game(Session& session, const Asset& graph);

    /// By path, so that each graph is found as it was left.
    std::map<std::string, GraphCanvas> canvases_;
    Diagram diagram_;
    /// What `diagram_` shows: a project as of a revision, one of its graphs, and so many runtime errors. Any change to
    /// the project counts, since a node's ports can depend on other assets.
    std::tuple<const Project*, std::uint64_t, std::string, std::size_t> source_;
    /// The paths of the graphs by whose nodes the user came here, and last this one's.
    std::vector<std::string> trail_;
    bool snap_ = false;
    bool was_tidied_ = false;
    LiveView live_;
};

} // namespace pinwheel
