#pragma once

#include "editor/blind_desktop.h"
#include "editor/editor.h"
#include "editor/ui_rig.h"
#include "support/project_of.h"

namespace pinwheel {

/// The whole editor at 1280 x 720 units, for a user whose home is a scratch folder.
class EditorRig : public UiRig {
public:
    /// On the start page.
    EditorRig() { restart(); }
    /// With `project_with(files)` open.
    explicit EditorRig(const Files& files, double scale = 1, MakeAssistant assistant = nullptr);

    /// Ends the editor without a word, and starts another for the same user.
    void restart(double scale = 1);
    void wait(double seconds) { run_frames(static_cast<int>(seconds * 60)); }
    void choose(std::string_view menu, std::string_view item);
    /// From the menu that the right button opens.
    void choose_at(std::string_view label, std::string_view item);
    /// Turns the wheel over the inspector until the label is in sight, and returns it.
    std::string_view scrolled_to(std::string_view label);

    Editor& editor() { return *editor_; }
    Session& session() { return editor_->workspace()->bench().session; }
    SceneView& view() { return editor_->workspace()->bench().scene.view; }
    /// Where a point of the world is in the Scene tab.
    Vec2 at(double x, double y) { return view().to_pixel({x, y}); }

    /// The selection's ids, with spaces between them.
    std::string selected();
    /// The value that the inspector shows for an object, as JSON, or `gone`.
    std::string value(std::string_view id, std::string_view property);
    /// Empty at the top level.
    std::string parent_of(std::string_view id);
    /// An asset's canonical text, or `gone`.
    std::string document(std::string_view path);
    void undo() { press("KeyZ", {.control = true}); }
    /// Expects that exactly this many undo steps lead back to the project as it was opened.
    void expect_steps(int count);
    /// Every line, with the place of a problem.
    std::string console_text();

    ScratchFolder home;
    ScratchFolder project;
    BlindDesktop desktop;

private:
    const Gui& gui() const override { return editor_->gui(); }
    void feed(const WindowEvent& event) override { editor_->handle(event); }
    void frame(double now) override;

    MakeAssistant assistant_ = nullptr;
    std::optional<Editor> editor_;
    Files opened_;
};

/// A scene with a camera, and then `objects`: records with commas between them.
std::string scene_with(std::string_view objects);

std::string png_of(PixelSize size, Color color = {});

} // namespace pinwheel
