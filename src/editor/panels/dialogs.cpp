#include "editor/panels/dialogs.h"

#include "editor/assets/import.h"
#include "editor/panels/export_dialog.h"
#include "editor/panels/toolbar.h"
#include "editor/ui/dialog_parts.h"

#include <fmt/core.h>
#include <imgui_internal.h>

namespace pinwheel {
namespace {

void draw_download_button(Workbench& bench) {
    if (button("Download the project", icon::download)) {
        bench.exporting.wanted = project_target;
    }
}

bool draw_delete_project(Workbench& bench) {
    draw_dialog_title(fmt::format("Delete {}?", project_title(bench.session)));
    const Storage* storage = bench.desktop.storage();
    const bool has_trash = storage == nullptr || storage->is_server();
    if (storage == nullptr) {
        draw_paragraph(fmt::format("The folder {} goes to the trash, with everything in it. Your file manager can "
                                   "bring it back from there.",
                                   bench.session.folder()));
    } else {
        draw_paragraph(has_trash ? "It goes to the server's folder .trash. Whoever runs the server can bring it back."
                                 : "A browser has no trash, so only a download can bring it back.");
        draw_download_button(bench);
    }
    const Answer answer = draw_answers(has_trash ? "Move to trash" : "Delete for good", true);
    if (answer == Answer::yes) {
        bench.departure = Departure::to_trash;
    }
    return answer != Answer::none;
}

bool draw_unsaved_work(Workbench& bench) {
    const std::optional<Problem> failure = bench.save_state().failure;
    if (!failure) {
        return true;
    }
    draw_dialog_title("Your latest changes are not saved");
    draw_note(icon::error, theme::error, describe(*failure));
    if (bench.desktop.storage() != nullptr) {
        draw_download_button(bench);
        ImGui::SameLine();
    }
    bench.discard_unsaved_work = button("Leave without them");
    const Answer answer = draw_answers("Try again");
    if (answer == Answer::cancel) {
        bench.departure = Departure::none;
    }
    return answer != Answer::none || bench.discard_unsaved_work;
}

} // namespace

void Dialogs::draw(Workbench& bench, Easel& easel) {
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
        case Dialog::import_file: finished = import_.draw(bench, easel, text_); break;
        case Dialog::delete_asset: finished = draw_delete_asset(bench.session); break;
        case Dialog::delete_project: finished = draw_delete_project(bench); break;
        case Dialog::keep_test: finished = draw_keep_test(bench.session, test_); break;
        case Dialog::export_game: finished = draw_export(bench); break;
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

void Dialogs::handle(Workbench& bench, const DialogEvent& answer) {
    const Problem no_dialog{"This system has no file dialog. Type the path instead."};
    if (answer.request == shipped) {
        end_export(bench, answer);
    } else if (answer.request == place_for_export && answer.problem) {
        bench.exporting.outcome = no_dialog;
    } else if (answer.request == place_for_export && !answer.paths.empty()) {
        bench.exporting.folder = answer.paths.front();
    } else if (answer.request == files_to_import && answer.problem && bench.desktop.storage() != nullptr) {
        bench.session.console().report(*answer.problem);
    } else if (answer.request == files_to_import && answer.problem) {
        text_.complaint = no_dialog.message;
    } else if (answer.request == files_to_import && !answer.paths.empty()) {
        import_files(bench.session, answer.paths);
        bench.dialog = bench.dialog == Dialog::import_file ? Dialog::none : bench.dialog;
    }
}

} // namespace pinwheel
