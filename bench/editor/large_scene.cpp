// Times the editor on a scene of 100,000 sprites. Prints milliseconds as JSON.

#include "editor/actions/value_actions.h"
#include "timed_editor.h"

#include <fmt/core.h>

#include <cmath>

namespace pinwheel {
namespace {

constexpr int columns = 400;
constexpr int rows = 250;

std::string scene_text() {
    std::string scene = R"({"type": "scene", "objects": [{"id": "camera", "type": "camera"})";
    for (int i = 0; i < columns * rows; ++i) {
        scene +=
            fmt::format(R"(,{}{{"id": "s{}", "type": "sprite", "pos": [{}, {}], "props": {{"color": "#{:06x}"}}}})",
                        '\n', i, i % columns * 40, i / columns * 40, i * 97);
    }
    return scene + "]}";
}

Json measure(const std::string& folder) {
    TimedEditor editor;
    Json figures;
    figures.set("open", median_ms(1, [&](int) { editor.open(folder); }));
    Workbench& bench = editor.bench();
    Session& session = bench.session;
    figures.set("edit", median_ms(101, [&](int round) {
                    set_object_values(session, "Move",
                                      {{fmt::format("s{}", round * 900), {"pos", true}, Json::array({1, 2})}});
                    session.end_gesture();
                    session.settle();
                    session.undo();
                    session.settle();
                }));

    // Dragging a sprite changes the model and the picture in every frame.
    const auto drag_ms = [&] {
        const SceneView& view = bench.scene.view;
        Vec2 from{std::round(view.area.center().x), std::round(view.area.center().y)};
        while (!object_at(ShownWorld(session), view, from)) {
            from = from + Vec2{1, 1};
        }
        editor.send(PointerMoveEvent{from});
        editor.send(PointerButtonEvent{from, PointerButton::left, true});
        const double time =
            median_ms(101, [&](int round) { editor.send(PointerMoveEvent{from + Vec2{10.0 + round, 0}}); });
        PINWHEEL_ASSERT(session.in_gesture());
        editor.send(PointerButtonEvent{from, PointerButton::left, false});
        session.undo();
        session.select({});
        editor.frame();
        return time;
    };
    figures.set("drag_all_in_view", drag_ms());
    bench.scene.view.center = {8000, 5000};
    bench.scene.view.zoom = 1;
    figures.set("drag", drag_ms());
    return figures;
}

} // namespace
} // namespace pinwheel

int main() {
    return pinwheel::print_figures("main.scene.json", pinwheel::scene_text(), pinwheel::measure);
}
