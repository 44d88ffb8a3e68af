// Times the whole editor, short of the graphics driver, on a scene of 100,000 sprites. Prints milliseconds as JSON.

#include "base/files.h"
#include "editor/actions/value_actions.h"
#include "editor/editor.h"
#include "editor/scene/picking.h"
#include "platform/clock.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

namespace pinwheel {
namespace {

constexpr int columns = 400;
constexpr int rows = 250;
constexpr PixelSize window{1280, 720};

class NoDesktop : public Desktop {
public:
    TextureStore& textures() override { return store_; }
    Result<ImTextureID> render(std::string_view /*name*/, const DrawList& /*list*/) override { return ImTextureID(); }
    ImTextureID texture(TextureId /*id*/) override { return {}; }
    void ask_for_pictures(int /*request*/) override {}
    void ask_for_folder(int /*request*/, const std::string& /*start_folder*/) override {}
    std::string clipboard(const char* /*type*/) override { return {}; }

private:
    TextureStore store_;
};

bool write_project(const std::string& folder) {
    std::string scene = R"({"type": "scene", "objects": [{"id": "camera", "type": "camera"})";
    for (int i = 0; i < columns * rows; ++i) {
        scene +=
            fmt::format(R"(,{}{{"id": "s{}", "type": "sprite", "pos": [{}, {}], "props": {{"color": "#{:06x}"}}}})",
                        '\n', i, i % columns * 40, i / columns * 40, i * 97);
    }
    return write_file(join_path(folder, "project.json"), R"({"format": 1})") &&
           write_file(join_path(folder, "main.scene.json"), scene + "]}");
}

template <typename Work>
double median_ms(int rounds, Work work) {
    std::vector<double> times;
    for (int round = 0; round < rounds; ++round) {
        const double start = monotonic_seconds();
        work(round);
        times.push_back((monotonic_seconds() - start) * 1000);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

Json measure(const std::string& folder) {
    NoDesktop desktop;
    Editor editor(desktop, {}, 1);
    const auto frame = [&] {
        editor.fit_to(window, 1);
        editor.frame(window, monotonic_seconds());
    };
    const auto send = [&](const WindowEvent& event) {
        editor.handle(event);
        frame();
    };
    frame();

    Json figures;
    figures.set("open", median_ms(1, [&](int) {
                    PINWHEEL_ASSERT(editor.open(folder));
                    frame();
                }));
    Workbench& bench = editor.workspace()->bench();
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
        send(PointerMoveEvent{from});
        send(PointerButtonEvent{from, PointerButton::left, true});
        const double time = median_ms(101, [&](int round) { send(PointerMoveEvent{from + Vec2{10.0 + round, 0}}); });
        PINWHEEL_ASSERT(session.in_gesture());
        send(PointerButtonEvent{from, PointerButton::left, false});
        session.undo();
        session.select({});
        frame();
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
    const pinwheel::Result<std::string> folder = pinwheel::make_temporary_folder();
    if (!folder || !pinwheel::write_project(*folder)) {
        return 1;
    }
    fmt::print("{}\n", json_line(pinwheel::measure(*folder)));
    std::filesystem::remove_all(*folder);
}
