// Draws 10,000 cubes on the ground, with shadows, at 960 x 540: the calls that takes, and the time to list and to draw
// them.
#include "model/files/document.h"
#include "platform/gl_context.h"
#include "render/gl/renderer.h"
#include "render/world_painter.h"
#include "sim/lifecycle.h"

#include <fmt/core.h>

#include <chrono>

using namespace pinwheel;

int main() {
    std::string scene =
        R"({"space": "3d", "objects": [{"id": "weather", "type": "environment", "props": {"ground": true}},
        {"id": "camera", "type": "camera", "pos": [0, 30, 40], "rot": [-22, 0, 0], "props": {"width": 960, "height": 540}})";
    for (int index = 0; index < 10'000; ++index) {
        scene +=
            fmt::format(R"(, {{"id": "{}", "type": "mesh", "pos": [{}, 0.5, {}], "props": {{"color": "#{:06x}"}}}})",
                        index, index % 100 * 2 - 100, index / 100 * -2, index * 1677);
    }
    Project project;
    project.put(make_asset("project.json"));
    read_document(project.put(make_asset("main.scene.json")), scene + "]}");
    World world(project);
    load_scene(world, *project.start_scene());

    const Result<GlContext> context = GlContext::offscreen();
    TextureStore textures;
    Result<GlRenderer> renderer = context ? GlRenderer::create(load_gl_function, textures) : context.problem();
    if (!renderer) {
        fmt::print(stderr, "{}\n", renderer.problem().message);
        return 1;
    }
    WorldPainter painter(textures);
    DrawList list;
    using Clock = std::chrono::steady_clock;
    Clock::duration listing = Clock::duration::max();
    Clock::duration drawing = Clock::duration::max();
    for (int frame = 0; frame < 10; ++frame) {
        const Clock::time_point start = Clock::now();
        painter.paint_game(world, list, natural_size(world));
        const Clock::time_point listed = Clock::now();
        if (!renderer->draw_to_image(list)) {
            return 1;
        }
        listing = std::min(listing, listed - start);
        drawing = std::min(drawing, Clock::now() - listed);
    }
    const auto milliseconds = [](Clock::duration time) {
        return std::chrono::duration<double, std::milli>(time).count();
    };
    fmt::print("{} draw calls; at best {:.2f} ms to list, and {:.1f} ms to draw and read back\n",
               renderer->draw_calls(), milliseconds(listing), milliseconds(drawing));
}
