// An exported game for the web. web/player/page.js owns the canvas, the clock and the input, and calls these functions.
// A text that one returns is good until the next call; for those that can fail it is the reason, or empty.
#include "pack/game_pack.h"
#include "player/screen/plain_play.h"
#include "render/gl/linked_functions.h"
#include "render/gl/renderer.h"
#include "sim/spatial/following.h"

#include <emscripten/console.h>
#include <emscripten/emscripten.h>
#include <emscripten/html5_webgl.h>

namespace pinwheel {
namespace {

struct Page {
    std::string download;
    std::optional<PlainPlay> play;
    TextureStore textures;
    WorldPainter painter{textures};
    DrawList list;
    std::optional<GlRenderer> renderer;
    std::string answer;
};

Page& page() {
    static Page only;
    return only;
}

const char* answer(std::string text) {
    return (page().answer = std::move(text)).c_str();
}

void report(const Problems& problems) {
    for (const Problem& problem : problems) {
        (problem.severity == Severity::error ? emscripten_console_error
                                             : emscripten_console_warn)(describe(problem).c_str());
    }
}

} // namespace

// clang-format off
EM_JS(void, play_samples, (const float* samples, std::size_t count), {
    loudspeaker.play(HEAPF32.subarray(samples / 4, samples / 4 + count));
});
// clang-format on

extern "C" {

/// Where the page puts the game's zip.
EMSCRIPTEN_KEEPALIVE char* player_room(std::size_t size) {
    page().download.resize(size);
    return page().download.data();
}

EMSCRIPTEN_KEEPALIVE const char* player_load(double seed) {
    const Result<Archive> files = read_zip(std::exchange(page().download, {}));
    Result<Project> project = files ? unpack_game(*files) : files.problem();
    if (!project) {
        return answer(project.problem().message);
    }
    Problems warnings;
    SavedGame saved(saved_game_name(*project), warnings);
    report(warnings);
    page().play.emplace(std::move(*project), static_cast<std::uint64_t>(seed), saved.values());
    page().play->save_to(std::move(saved));
    return "";
}

/// At first, and again whenever a lost context has come back.
EMSCRIPTEN_KEEPALIVE const char* player_take_canvas() {
    page().renderer.reset();
    if (emscripten_webgl_get_current_context() == 0) {
        EmscriptenWebGLContextAttributes attributes;
        emscripten_webgl_init_context_attributes(&attributes);
        attributes.majorVersion = 2;
        attributes.alpha = attributes.depth = attributes.antialias = false;
        const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("#game", &attributes);
        if (context == 0 || emscripten_webgl_make_context_current(context) != EMSCRIPTEN_RESULT_SUCCESS) {
            return "This game needs a browser with WebGL 2.";
        }
    }
    Result<GlRenderer> renderer = GlRenderer::create(linked_gl_function, page().textures);
    if (!renderer) {
        return answer(renderer.problem().message);
    }
    page().renderer.emplace(std::move(*renderer));
    return "";
}

/// Returns false once the game has stopped.
EMSCRIPTEN_KEEPALIVE bool player_frame(double seconds, int width, int height) {
    PlainPlay& play = *page().play;
    Problems errors =
        play.advance(seconds, [](std::span<const float> samples) { play_samples(samples.data(), samples.size()); });
    append(errors, play.take_warnings());
    for (const std::string& line : play.game().take_log()) {
        emscripten_console_log(line.c_str());
    }
    play.paint(page().painter, page().list, {width, height});
    if (const Status drawn = page().renderer->draw_to_window(page().list); !drawn) {
        errors.push_back(drawn.problem());
    }
    report(errors);
    return play.game().world().state != GameState::stopped;
}

EMSCRIPTEN_KEEPALIVE bool player_takes_text() {
    return page().play->game().world().input.takes_text;
}

/// Returns whether games know the key.
EMSCRIPTEN_KEEPALIVE bool player_key(const char* code, bool down, char32_t character) {
    const std::optional<Key> key = find_key(code);
    page().play->handle(KeyEvent{key.value_or(Key::none), down, character});
    return key.has_value();
}

EMSCRIPTEN_KEEPALIVE void player_text(const char* text, bool is_finished) {
    page().play->handle(is_finished ? WindowEvent(TextEvent{text}) : ComposeEvent{text});
}

EMSCRIPTEN_KEEPALIVE void player_move(double x, double y) {
    page().play->handle(PointerMoveEvent{{x, y}});
}

EMSCRIPTEN_KEEPALIVE bool player_locks_pointer() {
    return wants_cursor_locked(page().play->game().world());
}

EMSCRIPTEN_KEEPALIVE void player_look(double right, double down) {
    page().play->handle(PointerMoveEvent{{}, false, Vec2{right, down}});
}

EMSCRIPTEN_KEEPALIVE void player_button(double x, double y, PointerButton button, bool down) {
    page().play->handle(PointerButtonEvent{{x, y}, button, down});
}

EMSCRIPTEN_KEEPALIVE void player_wheel(double x, double y, double right, double away) {
    page().play->handle(WheelEvent{{x, y}, {right, away}});
}

EMSCRIPTEN_KEEPALIVE void player_touch(double x, double y, std::uint32_t finger, bool down) {
    page().play->handle(TouchEvent{finger, {x, y}, down});
}

EMSCRIPTEN_KEEPALIVE void player_pen(double pressure, double tilt_x, double tilt_y) {
    page().play->handle(PenEvent{pressure, {tilt_x, tilt_y}});
}

EMSCRIPTEN_KEEPALIVE void player_plug(std::uint8_t pad, bool connected) {
    page().play->handle(PadPlugEvent{pad, connected});
}

EMSCRIPTEN_KEEPALIVE void player_pad(std::uint8_t pad, std::uint8_t control, double value) {
    page().play->handle(PadEvent{pad, control, value});
}

EMSCRIPTEN_KEEPALIVE void player_hold(std::size_t action, bool down) {
    page().play->hold_action(action, down);
}

EMSCRIPTEN_KEEPALIVE void player_release_all() {
    page().play->release_all();
}

/// `[{"action": "jump", "index": 4}]`, for the buttons of a touch screen.
EMSCRIPTEN_KEEPALIVE const char* player_actions() {
    const World& world = page().play->game().world();
    Json actions = Json::array();
    for (std::size_t index = 0;
         index < world.actions.size() && world.project->settings().value("touch_buttons").boolean(); ++index) {
        if (const Action& action = world.actions[index]; !action.bindings.empty() && !action.is_vector) {
            actions.push(Json::object({{"action", action.name}, {"index", index}}));
        }
    }
    return answer(json_line(actions));
}

EMSCRIPTEN_KEEPALIVE const char* player_tape() {
    return answer(page().play->tape_text());
}

} // extern "C"

} // namespace pinwheel
