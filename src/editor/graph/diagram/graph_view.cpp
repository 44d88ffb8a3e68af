#include "editor/graph/diagram/graph_view.h"

#include "editor/ui/rects.h"

#include <algorithm>

namespace pinwheel {

void GraphView::zoom_about(Vec2 pixel, double factor) {
    const Vec2 anchor = to_graph(pixel);
    zoom = std::clamp(zoom * factor, least_zoom, most_zoom);
    pan(pixel - to_screen(anchor));
}

void GraphView::fit(const Rect& area, double least) {
    constexpr double border = 28;
    const Rect wanted = grown(area, border);
    const Vec2 room = screen.size() / display_scale;
    zoom = std::clamp(std::min(room.x / wanted.size().x, room.y / wanted.size().y), least, 1.0);
    const Vec2 cornered = wanted.min + room / zoom / 2;
    center = {std::min(wanted.center().x, cornered.x), std::min(wanted.center().y, cornered.y)};
}

void GraphView::reveal(const Rect& area) {
    if (!visible().contains(area.min) || !visible().contains(area.max)) {
        center = area.center();
    }
}

} // namespace pinwheel
