#include "player/screen/play_window.h"

#include "platform/clock.h"
#include "platform/window.h"
#include "player/diagnose.h"
#include "player/screen/disk_follower.h"
#include "player/screen/live_play.h"
#include "player/screen/play_monitor.h"
#include "player/screen/reserved_keys.h"
#include "render/gl/renderer.h"
#include "sim/spatial/following.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// A small view is enlarged a whole number of times, which keeps pixel art even.
PixelSize window_size_for(PixelSize view) {
    const int times = std::max(1, std::min(1280 / view.width, 720 / view.height));
    return {view.width * times, view.height * times};
}

/// Along the bottom of the view.
void paint_notice(WorldPainter& painter, DrawList& list, const Problem& error) {
    const Rect view = list.view().viewport.rect();
    const std::string text = describe(error).substr(0, describe(error).find('\n'));
    TextStyle style{.size = 15, .color = {255, 255, 255}, .align = TextAlign::left};
    style.size *= std::clamp((view.size().x - 20) / painter.text().bounds(text, style).size().x, 0.6, 1.0);
    const double y = view.max.y - 16;
    list.add_in_pixels({.origin = {view.center().x, y}}, {view.size().x, 32}, {.color = {150, 32, 40, 235}});
    painter.text().add_in_pixels(list, {.origin = {view.min.x + 10, y}}, text, style);
}

Status draw(GlRenderer& renderer, const DrawList& list, Meter* meter) {
    const Timed timed(meter, Topic::render, "driver");
    Status drawn = renderer.draw_to_window(list);
    if (meter != nullptr) {
        meter->count({Topic::render, "draw calls"}, renderer.draw_calls());
    }
    return drawn;
}

Problems warnings_about(const Project& project, std::span<const Change> changes) {
    Problems found;
    for (const Change& change : changes) {
        if (const Asset* asset = project.find(change.at.asset); asset != nullptr && asset->is_behavior()) {
            append(found, diagnose(project, *asset));
        }
    }
    std::erase_if(found, [](const Problem& problem) { return problem.severity == Severity::error; });
    return found;
}

/// Returns false once the window is closed.
bool take_events(Window& window, LivePlay& play, const PlayHooks& hooks, bool& frees_pointer) {
    while (const std::optional<WindowEvent> event = window.poll_event()) {
        if (std::holds_alternative<QuitEvent>(*event)) {
            return false;
        }
        const auto* key = std::get_if<KeyEvent>(&*event);
        const auto is_pressed = [&](std::string_view name) {
            return key != nullptr && key->down && !key->repeat && key->modifiers == Modifiers() &&
                   key_name(key->key) == name;
        };
        if (hooks.to_editor && is_pressed("Tab") && !game_uses_key(play.game().world(), "Tab")) {
            hooks.to_editor();
            return false;
        }
        if (hooks.save_log && is_pressed("F2")) {
            hooks.save_log();
        }
        frees_pointer = is_pressed("Escape") || (frees_pointer && !std::holds_alternative<PointerButtonEvent>(*event));
        if (hooks.monitor == nullptr || !hooks.monitor->takes(*event, play.game().world())) {
            play.handle(*event);
        }
    }
    return true;
}

} // namespace

Status play_in_window(Opened& opened, const PlayHooks& hooks) {
    std::optional<DiskFollower> disk;
    if (!hooks.path.empty()) {
        disk.emplace(hooks.path, opened);
    }
    Tape tape = hooks.tape;
    tape.seed = hooks.has_seed ? tape.seed : fresh_seed();
    Problems warnings;
    std::optional<SavedGame> saved;
    if (!hooks.saved_game.empty()) {
        tape.saved = saved.emplace(hooks.saved_game, warnings).values();
    }
    LivePlay play(opened.project, std::move(tape));
    if (saved) {
        play.save_to(std::move(*saved));
    }
    const std::string_view name = opened.project.settings().value("name").text();
    Result<Window> window =
        Window::open(std::string(name.empty() ? "Pinwheel" : name), window_size_for(natural_size(play.game().world())));
    if (!window) {
        return Problem{window.problem().message + (disk ? "; `pinwheel run PATH` plays a game without a window" : "")};
    }
    window->set_pads(true);
    TextureStore textures;
    Result<GlRenderer> renderer = GlRenderer::create(load_gl_function, textures);
    if (!renderer) {
        return renderer.problem();
    }
    WorldPainter painter(textures);
    DrawList list;
    Reloader reloader;
    /// The latest runtime error, until a file changes.
    std::optional<Problem> notice;
    /// From Esc until the next click.
    bool frees_pointer = false;
    Status drawn;
    while (drawn && play.game().world().state != GameState::stopped &&
           take_events(*window, play, hooks, frees_pointer)) {
        const double now = monotonic_seconds();
        const std::vector<Change> changes = disk ? disk->advance(now) : std::vector<Change>();
        reloader.note(changes);
        notice = reloader.has_files() ? std::nullopt : notice;
        Problems objections = reloader.send(opened.project, play.recording());
        append(objections, warnings_about(opened.project, changes));
        if (hooks.monitor != nullptr) {
            hooks.monitor->begin_frame(play);
        }
        const Problems errors = play.advance(now, [&](std::span<const float> samples) { window->play_sound(samples); });
        window->lock_pointer(!frees_pointer && wants_cursor_locked(play.game().world()));
        window->set_text_input(play.game().world().input.takes_text);
        append(warnings, play.take_warnings());
        if (!warnings.empty()) {
            hooks.warn(std::exchange(warnings, {}));
        }
        notice = errors.empty() ? notice : errors.front();
        hooks.after_frame(play.recording(), errors, objections);
        if (hooks.onlooker) {
            hooks.onlooker(play.recording(), reloader.objections(), [&](const World& world, PixelSize size) {
                painter.paint_game(world, list, size);
                return renderer->draw_to_image(list);
            });
        }
        if (!window->size().empty()) {
            play.paint(painter, list, window->size());
            if (notice || !reloader.objections().empty()) {
                paint_notice(painter, list, notice ? *notice : reloader.objections().front());
            }
            if (hooks.monitor != nullptr) {
                hooks.monitor->paint(painter, list);
            }
            drawn = draw(*renderer, list, play.meter);
            window->present();
        }
        if (hooks.monitor != nullptr) {
            hooks.monitor->end_frame(play);
        }
        // A hidden window does not wait for the display even with vsync.
        sleep_seconds(now + (window->has_vsync() ? 1.0 / 500 : tick_seconds) - monotonic_seconds());
    }
    hooks.at_end(play.recording());
    return drawn;
}

} // namespace pinwheel
