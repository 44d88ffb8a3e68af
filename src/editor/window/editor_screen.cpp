#include "editor/window/editor_screen.h"

namespace pinwheel {

void EditorScreen::handle(const WindowEvent& event) {
    editor_->handle(event);
    widget_file_.count(event);
}

void EditorScreen::draw(double now) {
    editor_->fit_to(window_->size(), window_->display_scale());
    presenter_.follow_fonts();
    editor_->frame(window_->size(), now);
    presenter_.present();
    const Workspace* workspace = editor_->workspace();
    window_->set_text_input(workspace == nullptr || workspace->wants_text());
    window_->lock_pointer(workspace != nullptr && workspace->wants_pointer_locked());
    window_->set_pads(workspace != nullptr && workspace->wants_pads());
    if (title_ != editor_->title()) {
        window_->set_title(title_ = editor_->title());
    }
    if (editor_->is_settled()) {
        widget_file_.write(editor_->gui().record());
    }
}

} // namespace pinwheel
