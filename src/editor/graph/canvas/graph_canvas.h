#pragma once

#include "editor/graph/canvas/diagram_painter.h"
#include "editor/graph/canvas/live_view.h"
#include "editor/graph/canvas/node_popups.h"
#include "editor/graph/canvas/palette_popup.h"

namespace pinwheel {

struct CanvasOptions {
    bool snap = false;
    LiveView* live = nullptr;
};

/// The view of one graph, and what the pointer is doing to it. A drag only changes what is painted; the project
/// changes once, when the button is let go.
class GraphCanvas {
public:
    /// Fills the rest of the window. In the `WidgetRecord` it is `Graph/Canvas`, with its nodes beside that.
    /// Returns the path of the graph whose node was double-clicked, if one was.
    std::string draw(Session& session, const Asset& behavior, const Diagram& diagram, const CanvasOptions& options);

    void fit(const Diagram& diagram);
    /// Opens the palette at `pixel`, for a node that goes to a free place in sight.
    void offer_nodes(const Session& session, const Asset& behavior, const Diagram& diagram, Vec2 pixel);

private:
    /// What one frame works on.
    struct Frame {
        Session& session;
        const Asset& behavior;
        const Diagram& diagram;
        const CanvasOptions& options;
        Vec2 pixel;
        /// The pointer in the graph, and what is under it.
        Vec2 point{};
        DiagramHit hit{};
    };

    enum class Purpose : std::uint8_t { pan, move, band, wire, handle };

    /// From the press of a button to its release.
    struct Drag {
        Purpose purpose;
        ImGuiMouseButton button;
        Vec2 start;
        /// Whether the pointer has gone far enough for it to be no click.
        bool moved = false;
        /// Where a wire starts, or just the node whose handle is held.
        Port held{};
    };

    /// Where the node that is picked from the palette will go.
    struct Vacancy {
        Vec2 point;
        std::optional<Port> held{};
    };

    double pin_reach() const;
    void update_view(const Frame& frame, bool hovered);
    void press(const Frame& frame, ImGuiMouseButton button);
    void finish_drag(const Frame& frame, const Drag& drag);
    void finish_wire(const Frame& frame, const Port& held);
    void click(const Frame& frame);
    void right_click(const Frame& frame);
    void take_keys(const Frame& frame);
    void accept_graph(const Frame& frame) const;
    void keep_text_sharp();
    void open_palette(const Frame& frame, Vacancy vacancy);
    std::vector<std::string> selection_with_band(const Frame& frame) const;
    void paint(const Frame& frame) const;

    GraphView view_;
    bool framed_ = false;
    /// For how many frames the text has had the size that it has now.
    std::pair<float, int> text_size_{};
    std::optional<Drag> drag_;
    Vacancy vacancy_{};
    PalettePopup palette_;
    NodeMenu menu_;
    ValuePopup value_popup_;
};

} // namespace pinwheel
