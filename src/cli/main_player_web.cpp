// An exported game for the web. web/player/page.js owns the canvas, the clock and the input, and calls these functions.
// A text that one returns is good until the next call; for those that can fail it is the reason, or empty.
#include "pack/game_pack.h"
#include "player/screen/plain_play.h"
#include "render/gl/linked_functions.h"
#include "render/gl/renderer.h"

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

} // namespace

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
    page().play.emplace(std::move(*project), static_cast<std::uint64_t>(seed));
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
    Problems errors = play.advance(seconds);
    for (const std::string& line : play.game().take_log()) {
        emscripten_console_log(line.c_str());
    }
    play.paint(page().painter, page().list, {width, height});
    if (const Status drawn = page().renderer->draw_to_window(page().list); !drawn) {
        errors.push_back(drawn.problem());
    }
    for (const Problem& error : errors) {
        emscripten_console_error(describe(error).c_str());
    }
    return play.game().world().state != GameState::stopped;
}

/// Returns whether games know the key.
EMSCRIPTEN_KEEPALIVE bool player_key(const char* code, bool down) {
    const std::optional<Key> key = find_key(code);
    page().play->handle(KeyEvent{key.value_or(Key::none), down});
    return key.has_value();
}

/// `change` is 1 for a press, -1 for a release and 0 for a move.
EMSCRIPTEN_KEEPALIVE void player_pointer(double x, double y, int change) {
    page().play->handle(change == 0 ? WindowEvent(PointerMoveEvent{{x, y}})
                                    : PointerButtonEvent{{x, y}, PointerButton::left, change > 0});
}

EMSCRIPTEN_KEEPALIVE void player_release_all() {
    page().play->release_all();
}

/// `[{"action": "jump", "key": "Space"}]`, for the buttons of a touch screen.
EMSCRIPTEN_KEEPALIVE const char* player_actions() {
    Json actions = Json::array();
    for (const Action& action : page().play->game().world().actions) {
        if (!action.keys.empty()) {
            actions.push(Json::object({{"action", action.name}, {"key", key_name(action.keys.front())}}));
        }
    }
    return answer(json_line(actions));
}

EMSCRIPTEN_KEEPALIVE const char* player_tape() {
    return answer(page().play->tape_text());
}

} // extern "C"

} // namespace pinwheel
