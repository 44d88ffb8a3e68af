#include "editor/editor.h"

#include "editor/commands.h"
#include "editor/panels/toolbar.h"
#include "pack/project_pack.h"
#include "platform/trash.h"

#include <fmt/core.h>

namespace pinwheel {

Editor::Editor(Desktop& desktop, UserFolders folders, double scale, MakeAssistant make_assistant)
    : desktop_(&desktop), folders_(std::move(folders)), make_assistant_(make_assistant),
      preferences_(read_preferences(folders_.settings)), gui_(scale), start_page_(std::in_place, desktop, folders_) {
    note_change();
}

Status Editor::open(const std::string& path) {
    Storage* storage = desktop_->storage();
    const bool is_zip = is_zip_path(path) && !is_folder(path);
    if (storage != nullptr && !is_zip && !is_folder(path)) {
        return Problem{"expected the zip of a project", std::string(file_name(path))};
    }
    const Result<std::string> folder = is_zip ? unpack_project_zip(path, folders_.projects(), storage) : path;
    Result<std::unique_ptr<Session>> session = folder ? Session::load(*folder) : folder.problem();
    if (!session) {
        return session.problem();
    }
    if (is_zip) {
        // A stranger's project gets nothing that was allowed to an earlier one in that folder.
        preferences_.bookmarks.erase(*folder);
        (*session)->console().notify(fmt::format("{} is now a project {}.", file_name(path),
                                                 storage != nullptr ? storage->place() : "in " + *folder));
    }
    if (storage != nullptr) {
        storage->follow((*session)->folder());
    } else if (const Status noted = remember_project(folders_.settings, (*session)->folder()); !noted) {
        (*session)->console().report(
            {.message = "The start page will not list this project: " + noted.problem().message,
             .severity = Severity::warning});
    }
    workspace_.emplace(std::move(*session), *desktop_, preferences_, folders_.settings, make_assistant_);
    start_page_.reset();
    note_change();
    return {};
}

void Editor::note_change() {
    // One frame takes the input, the next shows its edit, and a new popup needs another to find its size.
    frames_owed_ = 3;
}

void Editor::handle(const WindowEvent& event) {
    // Games and ImGui both go by how long a key is held. While a game runs, its repeats would only keep the
    // editor from settling.
    const auto* key = std::get_if<KeyEvent>(&event);
    if (key != nullptr && key->repeat && workspace_ && workspace_->game_has_input()) {
        return;
    }
    if (workspace_ && workspace_->keeps_to_itself(event)) {
        note_change();
        return;
    }
    gui_.feed(event);
    if (workspace_) {
        workspace_->handle(event);
    } else {
        start_page_->handle(event);
        quit_ = quit_ || std::holds_alternative<QuitEvent>(event);
    }
    had_input_ = true;
    note_change();
}

void Editor::keep_in_step(double now) {
    if (tooltip_at_ && now >= *tooltip_at_) {
        tooltip_at_.reset();
        note_change();
    }
    if (workspace_ && workspace_->keep_in_step(now)) {
        note_change();
    }
}

bool Editor::wants_frame() const {
    return !is_settled() || gui_.keeps_drawing() || (workspace_ && workspace_->shows_running_game());
}

void Editor::fit_to(PixelSize size, double display_scale) {
    Appearance appearance = preferences_.appearance;
    const double largest = largest_scale_for(size.vec() / display_scale);
    if (workspace_) {
        workspace_->bench().largest_scale = largest;
        appearance = workspace_->bench().appearance;
    }
    appearance.scale = std::min(appearance.scale, largest);
    gui_.restyle(display_scale, appearance);
}

void Editor::frame(PixelSize size, double now) {
    constexpr double tooltip_delay = 0.5;
    if (std::exchange(had_input_, false)) {
        tooltip_at_ = now + tooltip_delay;
    }
    if (gui_.has_waiting_input()) {
        note_change();
    }
    frames_owed_ = std::max(frames_owed_ - 1, 0);

    // The gaps between the events of a drag are no rest.
    frame_rate_.count(now, resting_since_ && now - *resting_since_ > 0.25);

    gui_.begin_frame(size, now - std::exchange(last_frame_, now).value_or(now));
    if (workspace_) {
        const PlayState before = workspace_->session().play_state();
        workspace_->draw(now, frame_rate_.per_second());
        if (workspace_->session().play_state() != before) {
            note_change();
        }
    } else {
        start_page_->draw();
        quit_ =
            quit_ || (desktop_->storage() == nullptr && ImGui::IsKeyChordPressed(command("Quit").shortcuts.front()));
    }
    gui_.end_frame();
    keep_preferences();
    change_page();
    resting_since_ = wants_frame() ? std::nullopt : std::optional(now);
}

void Editor::keep_preferences() {
    if (!workspace_ || ImGui::IsAnyMouseDown()) {
        return;
    }
    Preferences latest = preferences_;
    workspace_->note_preferences(latest);
    if (latest == preferences_) {
        return;
    }
    preferences_ = std::move(latest);
    if (const Status written = write_preferences(folders_.settings, preferences_); !written) {
        workspace_->bench().session.console().report(
            {.message = "The layout will not be remembered: " + written.problem().message,
             .severity = Severity::warning});
    }
}

void Editor::change_page() {
    if (start_page_) {
        if (const std::optional<std::string> folder = start_page_->take_choice()) {
            if (const Status opened = open(*folder); !opened) {
                start_page_->complain(opened.problem());
            }
        }
        return;
    }
    if (workspace_->bench().departure != Departure::none && workspace_->bench().dialog != Dialog::unsaved_work) {
        // It may be called off, with a reason to show.
        note_change();
    }
    switch (workspace_->try_to_depart()) {
    case Departure::none: break;
    case Departure::quit:
        // A page cannot close itself.
        quit_ = desktop_->storage() == nullptr;
        if (!quit_) {
            show_start_page();
        }
        break;
    case Departure::to_start_page: show_start_page(); break;
    case Departure::to_trash: trash_project(); break;
    case Departure::to_project: open_next_project(); break;
    }
}

void Editor::open_next_project() {
    const std::string next = workspace_->bench().next_project;
    if (Storage* storage = desktop_->storage(); storage != nullptr && file_info(next).kind != FileKind::file) {
        show_start_page();
        storage->fetch(project_to_open, next);
    } else if (const Status opened = open(next); !opened) {
        workspace_->stay(opened.problem());
    }
}

void Editor::trash_project() {
    if (Storage* storage = desktop_->storage()) {
        storage->remove();
        show_start_page();
        return;
    }
    const std::string folder = workspace_->session().folder();
    if (const Status moved = move_to_trash(folder, folders_.trash); !moved) {
        workspace_->stay({"The project could not be moved to the trash, and is kept: " + moved.problem().message});
        return;
    }
    // A list that cannot be written shows the project as not found, which is true as well.
    static_cast<void>(forget_project(folders_.settings, folder));
    show_start_page();
}

void Editor::show_start_page() {
    workspace_.reset();
    if (Storage* storage = desktop_->storage()) {
        storage->follow({});
    }
    start_page_.emplace(*desktop_, folders_);
    note_change();
}

std::string Editor::title() const {
    return workspace_ ? project_title(workspace_->session()) + " - Pinwheel" : "Pinwheel";
}

} // namespace pinwheel
