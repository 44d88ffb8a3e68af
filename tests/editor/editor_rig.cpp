#include "editor/editor_rig.h"

#include "media/image_file.h"

namespace pinwheel {

EditorRig::EditorRig(const Files& files, double scale) : project(project_with(files)) {
    restart(scale);
    PINWHEEL_ASSERT(editor_->open(project.path()));
    run_frames();
}

void EditorRig::restart(double scale) {
    editor_.emplace(desktop, UserFolders{home.path(), join_path(home.path(), "Documents"), home.path("Trash")}, scale);
    run_frames();
}

void EditorRig::frame(double now) {
    const double scale = editor_->gui().display_scale();
    const PixelSize size{static_cast<int>(1280 * scale), static_cast<int>(720 * scale)};
    editor_->keep_in_step(now);
    // As in the window, so that a frame which the editor fails to ask for is missed here too.
    if (editor_->wants_frame() && !editor_->has_quit()) {
        editor_->fit_to(size, scale);
        editor_->frame(size, now);
    }
}

void EditorRig::choose(std::string_view menu, std::string_view item) {
    click(menu);
    click(item);
}

std::string EditorRig::selected() {
    std::string text;
    for (const std::string& id : session().selection().ids) {
        text += (text.empty() ? "" : " ") + id;
    }
    return text;
}

std::string EditorRig::value(std::string_view id, std::string_view property) {
    const Placed* object = session().stage().find(id);
    return object != nullptr ? json_line(object->value(property)) : "gone";
}

std::string EditorRig::parent_of(std::string_view id) {
    const Placed* object = session().stage().find(id);
    return object != nullptr ? std::string((*object->record)["parent"].text()) : "gone";
}

std::string EditorRig::console_text() {
    std::string text;
    for (const ConsoleLine& line : session().console().lines()) {
        text += describe(line.content) + '\n';
    }
    return text;
}

std::string scene_with(std::string_view objects) {
    return R"({"type": "scene", "objects": [{"id": "camera", "type": "camera"}, )" + std::string(objects) + "]}";
}

std::string png_of(PixelSize size, Color color) {
    return encode_png(Image::filled(size, color));
}

} // namespace pinwheel
