#include "editor/panels/dialogs.h"

#include "editor/actions/typed_paths.h"
#include "editor/panels/toolbar.h"
#include "editor/pictures/import.h"
#include "editor/ui/dialog_parts.h"

#include <fmt/core.h>
#include <imgui_internal.h>

namespace pinwheel {
namespace {

bool draw_delete_project(Workbench& bench) {
    draw_dialog_title(fmt::format("Delete {}?", project_title(bench.session)));
    draw_paragraph(fmt::format("The folder {} goes to the trash, with everything in it. Your file manager can bring "
                               "it back from there.",
                               bench.session.folder()));
    const Answer answer = draw_answers("Move to trash", true);
    if (answer == Answer::yes) {
        bench.departure = Departure::to_trash;
    }
    return answer != Answer::none;
}

bool draw_unsaved_work(Workbench& bench) {
    const std::optional<Problem>& failure = bench.session.save_failure();
    if (!failure) {
        return true;
    }
    draw_dialog_title("Your latest changes are not saved");
    draw_note(icon::error, theme::error, describe(*failure));
    bench.discard_unsaved_work = button("Leave without them");
    const Answer answer = draw_answers("Try again");
    if (answer == Answer::cancel) {
        bench.departure = Departure::none;
    }
    return answer != Answer::none || bench.discard_unsaved_work;
}

} // namespace

void Dialogs::draw(Workbench& bench, Desktop& desktop) {
    if (std::exchange(shown_, bench.dialog) != bench.dialog && bench.dialog != Dialog::none) {
        text_ = {};
        test_ = {};
        ImGui::OpenPopup("dialog");
    }
    const Vec2 screen = from_imgui(ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowPos(to_imgui(Vec2{screen.x / 2, screen.y / 4}), ImGuiCond_Always, {0.5F, 0});
    ImGui::SetNextWindowSize({px(460), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(20), px(16)});
    const bool open =
        ImGui::BeginPopupModal("dialog", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!open) {
        // Escape has closed it, if it was open.
        if (std::exchange(bench.dialog, Dialog::none) == Dialog::unsaved_work) {
            bench.departure = Departure::none;
        }
        return;
    }
    // Fading in would need frames while nothing happens.
    ImGui::GetCurrentContext()->DimBgRatio = 1;
    bool finished = true;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(theme::gap), px(10)});
    {
        const WidgetScope scope("Dialog");
        switch (bench.dialog) {
        case Dialog::none: break;
        case Dialog::new_asset: finished = draw_new_asset(bench, text_); break;
        case Dialog::new_folder: finished = draw_new_folder(bench, text_); break;
        case Dialog::rename_asset: finished = draw_rename_asset(bench.session, text_); break;
        case Dialog::rename_folder: finished = draw_rename_folder(bench, text_); break;
        case Dialog::move_asset: finished = draw_move_asset(bench.session, text_); break;
        case Dialog::import_picture: finished = draw_import(bench.session, desktop); break;
        case Dialog::delete_asset: finished = draw_delete_asset(bench.session); break;
        case Dialog::delete_project: finished = draw_delete_project(bench); break;
        case Dialog::keep_test: finished = draw_keep_test(bench.session, test_); break;
        case Dialog::unsaved_work: finished = draw_unsaved_work(bench); break;
        }
    }
    ImGui::PopStyleVar();
    if (finished) {
        shown_ = bench.dialog = Dialog::none;
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

bool Dialogs::draw_import(Session& session, Desktop& desktop) {
    draw_dialog_title("Import a picture");
    draw_paragraph("A PNG, JPEG, WebP or GIF file, which is copied into the project. You can also drop files anywhere "
                   "on the window.");
    const float browse_width = button_width("Browse…", icon::folder_open) + ImGui::GetStyle().ItemSpacing.x;
    draw_first_input("Path", text_.typed, "~/Pictures/hero.png", ImGui::GetContentRegionAvail().x - browse_width);
    ImGui::SameLine();
    if (button("Browse…", icon::folder_open)) {
        desktop.ask_for_pictures(pictures_to_import);
    }
    if (!text_.complaint.empty()) {
        draw_note(icon::error, theme::error, text_.complaint);
    }
    const Answer answer = draw_answers("Import");
    if (answer != Answer::yes) {
        return answer == Answer::cancel;
    }
    const std::string path = typed_path(text_.typed);
    const Status imported =
        path.empty() ? Problem{"Type the picture's path, or browse for it."} : import_picture(session, path);
    text_.complaint = imported ? "" : describe(imported.problem());
    return text_.complaint.empty();
}

void Dialogs::handle(Workbench& bench, const DialogEvent& answer) {
    if (answer.problem) {
        text_.complaint = "This system has no file dialog. Type the path instead.";
    } else if (!answer.paths.empty()) {
        import_pictures(bench.session, answer.paths);
        bench.dialog = bench.dialog == Dialog::import_picture ? Dialog::none : bench.dialog;
    }
}

} // namespace pinwheel
