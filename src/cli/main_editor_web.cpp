// The editor for a browser. web/editor/main.js makes one, and calls it.
#include "editor/web/page_editor.h"
#include "pack/content_hash.h"

#include <emscripten/bind.h>
#include <emscripten/html5_webgl.h>

namespace pinwheel {
namespace {

/// The page has made the canvas's context, with attributes that Emscripten does not know. This takes that one over.
std::unique_ptr<PageEditor> make_editor(const JsValue& surface, const JsValue& storage, const JsValue& page) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    emscripten_webgl_make_context_current(emscripten_webgl_create_context("#editor", &attributes));
    return std::make_unique<PageEditor>(std::make_unique<PageSurface>(surface), storage, page);
}

} // namespace

EMSCRIPTEN_BINDINGS(editor) {
    emscripten::function("contentHash", +[](const std::string& bytes) { return content_hash(bytes); });
    emscripten::class_<PageEditor>("Editor")
        .constructor(&make_editor)
        .function("takeCanvas", &PageEditor::take_canvas)
        .function("handle", &PageEditor::handle)
        .function("keepInStep", &PageEditor::keep_in_step)
        .function("draw", &PageEditor::draw)
        .function("openExample", &PageEditor::open_example)
        .function("openProject", &PageEditor::open_project)
        .function("makeWay", &PageEditor::make_way)
        .function("flush", &PageEditor::flush)
        .function("takePlayer", &PageEditor::take_player);
}

} // namespace pinwheel
