// Plays a project as a window does, at 1280 x 720. A tick here is the game's tick and its draw list, half way between
// two ticks; a frame adds the drawing, until the pixels are there.
#include "platform/gl_context.h"
#include "player/opened.h"
#include "player/screen/plain_play.h"
#include "render/gl/renderer.h"

#include <fmt/core.h>

#include <chrono>

using namespace pinwheel;

int main(int argc, char** argv) {
    const Result<Opened> opened = open_path(argc > 1 ? argv[1] : "");
    const Result<GlContext> context = opened ? GlContext::offscreen() : opened.problem();
    TextureStore textures;
    Result<GlRenderer> renderer = context ? GlRenderer::create(load_gl_function, textures) : context.problem();
    if (!renderer) {
        fmt::print(stderr, "{}\n", describe(renderer.problem()));
        return 1;
    }
    constexpr int warm_up = 30;
    constexpr int ticks = 60;
    using Clock = std::chrono::steady_clock;
    Clock::duration filling{};
    Clock::duration whole{};
    PlainPlay play(opened->project, 1);
    WorldPainter painter(textures);
    DrawList list;
    play.advance(0);
    for (int tick = 1; tick <= warm_up + ticks; ++tick) {
        const Clock::time_point start = Clock::now();
        const Problems errors = play.advance((tick + 0.5) * tick_seconds);
        play.paint(painter, list, {1280, 720});
        const Clock::time_point filled = Clock::now();
        if (!errors.empty() || !renderer->draw_to_image(list)) {
            return 1;
        }
        filling += tick > warm_up ? filled - start : Clock::duration();
        whole += tick > warm_up ? Clock::now() - start : Clock::duration();
    }
    const auto mean = [](Clock::duration time) {
        return std::chrono::duration<double, std::milli>(time).count() / ticks;
    };
    fmt::print(R"({{"timing": {{"tick_ms": {}, "frame_ms": {}}}, "frames": {}, "quads": {}, "draw_calls": {}}})"
               "\n",
               mean(filling), mean(whole), play.game().world().tick, list.quads().size(), renderer->draw_calls());
}
