#include "editor/assets/asset_dialogs.h"

#include "base/files.h"
#include "editor/actions/asset_actions.h"
#include "editor/actions/typed_paths.h"
#include "editor/ui/dialog_parts.h"
#include "editor/ui/icons.h"
#include "editor/ui/layout.h"
#include "editor/ui/widgets.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

constexpr std::string_view references_follow = "Everything that uses it is changed to match.";

struct Question {
    std::string_view label;
    /// What the box holds at first.
    std::string_view start;
    const char* hint;
    std::string_view yes;
};

/// The text box and the buttons. The dialog stays open if `act` refuses.
bool ask(DialogText& text, const Question& question, const std::function<Status()>& act) {
    if (ImGui::IsWindowAppearing()) {
        text.typed = question.start;
    }
    draw_first_input(question.label, text.typed, question.hint);
    if (!text.complaint.empty()) {
        draw_note(icon::error, theme::error, text.complaint);
    }
    const Answer answer = draw_answers(question.yes);
    if (answer != Answer::yes) {
        return answer == Answer::cancel;
    }
    const Status done = act();
    text.complaint = done ? "" : describe(done.problem());
    return text.complaint.empty();
}

std::string_view without_slash(std::string_view folder) {
    return folder.substr(0, folder.size() - (folder.ends_with('/') ? 1 : 0));
}

void draw_uses(const Project& project, const Asset& asset) {
    constexpr std::size_t most_listed = 6;
    const std::vector<Use> uses = uses_of(project, asset.path);
    if (uses.empty()) {
        draw_note(icon::check, theme::muted, "Nothing uses it.");
    }
    for (const auto& [user, count] : std::span(uses).first(std::min(uses.size(), most_listed))) {
        draw_note(icon::warning, theme::warning, fmt::format("{} uses it in {}.", user->path, counted(count, "place")));
    }
    if (uses.size() > most_listed) {
        draw_paragraph(fmt::format("It is used in {} more.", counted(uses.size() - most_listed, "file")));
    }
}

} // namespace

bool draw_new_asset(Workbench& bench, DialogText& text) {
    const Type& type = type_info(bench.new_asset_type);
    draw_dialog_title(fmt::format("New {}", type.name));
    draw_paragraph(type.help);
    return ask(text, {"Name", "", "Its name", "Create"}, [&] {
        create_asset(bench.session, type.id, text.typed, bench.dialog_folder);
        return Status();
    });
}

bool draw_new_folder(Workbench& bench, DialogText& text) {
    draw_dialog_title("New folder");
    draw_paragraph("Drag assets onto it. It is saved once it holds one.");
    return ask(text, {"Name", "", "Its name", "Create"}, [&]() -> Status {
        const std::string name = typed_folder(text.typed);
        if (const std::optional<Problem> objection =
                name.empty() ? Problem{"Type a name."} : folder_objection(bench.session, bench.dialog_folder + name)) {
            return *objection;
        }
        bench.assets.add_folder(bench.dialog_folder + name);
        return {};
    });
}

bool draw_rename_asset(Session& session, DialogText& text) {
    const Asset* asset = selected_asset(session);
    if (asset == nullptr) {
        return true;
    }
    draw_dialog_title(fmt::format("Rename {}", asset->path));
    draw_uses(session.project(), *asset);
    draw_paragraph(references_follow);
    return ask(text, {"Name", asset->name(), "Its name", "Rename"}, [&]() -> Status {
        const std::string name = file_stem(text.typed);
        if (name.empty()) {
            return Problem{"Type a name."};
        }
        return move_assets(session, "Rename asset",
                           {{asset->path, fmt::format("{}{}.{}", asset->folder(), name, asset->ending())}});
    });
}

bool draw_rename_folder(Workbench& bench, DialogText& text) {
    const std::string& from = bench.dialog_folder;
    draw_dialog_title(fmt::format("Rename {}", without_slash(from)));
    draw_paragraph("Everything that uses its assets is changed to match. With no name, they move out of it.");
    return ask(text, {"Name", without_slash(from), "No folder", "Rename"}, [&]() -> Status {
        const std::string to = typed_folder(text.typed);
        if (const std::optional<Problem> objection = folder_objection(bench.session, to)) {
            return *objection;
        }
        Status moved = move_assets(bench.session, "Rename folder", folder_moves(bench.session.project(), from, to));
        if (moved) {
            bench.assets.rename_folder(from, to);
        }
        return moved;
    });
}

bool draw_move_asset(Session& session, DialogText& text) {
    const Asset* asset = selected_asset(session);
    if (asset == nullptr) {
        return true;
    }
    draw_dialog_title(fmt::format("Move {}", asset->path));
    draw_paragraph(fmt::format("The folder is made if need be. {}", references_follow));
    return ask(text, {"Folder", without_slash(asset->folder()), "No folder", "Move"},
               [&] { return move_to_folder(session, *asset, typed_folder(text.typed)); });
}

bool draw_delete_asset(Session& session) {
    const Asset* asset = selected_asset(session);
    if (asset == nullptr) {
        return true;
    }
    draw_dialog_title(fmt::format("Delete {}?", asset->path));
    draw_uses(session.project(), *asset);
    if (const std::size_t placed = count_placed(session.project(), asset->path); placed > 0) {
        draw_note(icon::remove, theme::warning,
                  fmt::format("This also removes {} placed from it.", counted(placed, "object")));
    }
    draw_paragraph("Undo brings it back for as long as the project stays open.");
    const Answer answer = draw_answers("Delete");
    if (answer == Answer::yes) {
        delete_asset(session, asset->path);
    }
    return answer != Answer::none;
}

} // namespace pinwheel
