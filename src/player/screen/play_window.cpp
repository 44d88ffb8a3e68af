#include "player/screen/play_window.h"

#include "platform/clock.h"
#include "platform/window.h"
#include "player/screen/live_play.h"
#include "render/gl/renderer.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// A small view is enlarged a whole number of times, which keeps pixel art even.
PixelSize window_size_for(PixelSize view) {
    const int times = std::max(1, std::min(1280 / view.width, 720 / view.height));
    return {view.width * times, view.height * times};
}

} // namespace

Status play_in_window(const Project& project, std::optional<std::uint64_t> seed,
                      const std::function<void(Game&, const Problems&)>& report) {
    LivePlay play(project, seed.value_or(fresh_seed()));
    const std::string_view name = project.settings().value("name").text();
    Result<Window> window =
        Window::open(std::string(name.empty() ? "Pinwheel" : name), window_size_for(natural_size(play.game().world())));
    if (!window) {
        return Problem{window.problem().message + "; `pinwheel run PATH` plays a game without a window"};
    }
    TextureStore textures;
    Result<GlRenderer> renderer = GlRenderer::create(load_gl_function, textures);
    if (!renderer) {
        return renderer.problem();
    }
    WorldPainter painter(textures);
    DrawList list;
    while (play.game().world().state != GameState::stopped) {
        const double now = monotonic_seconds();
        while (const std::optional<WindowEvent> event = window->poll_event()) {
            if (std::holds_alternative<QuitEvent>(*event)) {
                return {};
            }
            play.handle(*event);
        }
        report(play.game(), play.advance(now));
        if (!window->size().empty()) {
            play.paint(painter, list, window->size());
            if (Status drawn = renderer->draw_to_window(list); !drawn) {
                return drawn;
            }
            window->present();
        }
        // A hidden window does not wait for the display even with vsync.
        sleep_seconds(now + (window->has_vsync() ? 1.0 / 500 : tick_seconds) - monotonic_seconds());
    }
    return {};
}

} // namespace pinwheel
