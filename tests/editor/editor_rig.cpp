#include "editor/editor_rig.h"

#include "editor/scene/shown_world.h"
#include "media/image_file.h"

#include <gtest/gtest.h>

namespace pinwheel {

EditorRig::EditorRig(const Files& files, double scale, MakeAssistant assistant)
    : project(project_with(files)), assistant_(assistant) {
    restart(scale);
    PINWHEEL_ASSERT(editor_->open(project.path()));
    opened_ = documents_of(session().project());
    run_frames();
}

void EditorRig::restart(double scale) {
    editor_.emplace(desktop, UserFolders{home.path(), join_path(home.path(), "Documents"), home.path("Trash")}, scale,
                    assistant_);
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

void EditorRig::choose_at(std::string_view label, std::string_view item) {
    click(label, PointerButton::right);
    // The inspector may have a button of the same name.
    click(std::string(label.substr(0, label.find('/') + 1)).append(item));
}

std::string_view EditorRig::scrolled_to(std::string_view label) {
    const Vec2 margin{1266 * gui().scale(), 400 * gui().scale()};
    const auto is_whole = [&] { return shows(label) && rect(label).size().y >= 20 * gui().scale(); };
    for (int turn = 0; turn < 40 && !is_whole(); ++turn) {
        move_to(margin);
        send(WheelEvent{margin, {0, turn == 0 ? 100.0 : -1}});
    }
    return label;
}

std::string EditorRig::selected() {
    std::string text;
    for (const std::string& id : session().selection().ids) {
        text += (text.empty() ? "" : " ") + id;
    }
    return text;
}

std::string EditorRig::value(std::string_view id, std::string_view property) {
    const ShownWorld shown(session());
    const std::optional<ShownObject> object = shown.object(shown.find(id));
    return object ? json_line(object->value(property)) : "gone";
}

std::string EditorRig::document(std::string_view path) {
    const Asset* asset = session().project().find(path);
    return asset != nullptr ? write_document(*asset) : "gone";
}

void EditorRig::expect_steps(int count) {
    for (; count > 0; --count) {
        EXPECT_TRUE(session().history().can_undo());
        undo();
    }
    EXPECT_FALSE(session().history().can_undo());
    EXPECT_EQ(documents_of(session().project()), opened_);
}

std::string EditorRig::parent_of(std::string_view id) {
    const std::optional<Placed> object = session().stage().find(id);
    return object ? std::string((*object->record)["parent"].text()) : "gone";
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
