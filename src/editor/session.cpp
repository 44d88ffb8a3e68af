// Editing and saving. What is looked at is in session_view.cpp, and playing in session_play.cpp.
#include "editor/session.h"

#include "editor/play/debugger.h"
#include "editor/play/editor_run.h"
#include "editor/play/play_run.h"
#include "model/script/script.h"

#include <algorithm>

namespace pinwheel {
namespace {

constexpr std::string_view turn_label = "The agent's changes";

} // namespace

Result<std::unique_ptr<Session>> Session::load(const std::string& folder) {
    ProjectStore store(absolute_path(folder));
    Problems warnings;
    Result<Project> project = store.load(warnings);
    if (!project) {
        return project.problem();
    }
    auto session = std::make_unique<Session>(std::move(store), std::move(*project));
    for (Problem& warning : warnings) {
        session->console().report(std::move(warning));
    }
    return session;
}

Session::Session(ProjectStore store, Project project)
    : saved_(std::move(project)), autosave_(std::move(store)), debugger_(std::make_unique<Debugger>()) {
    settle();
}

Session::~Session() = default;

void Session::edit(std::string label, Edit change) {
    end_gesture();
    gesture(std::move(label), std::move(change));
    end_gesture();
}

void Session::gesture(std::string label, Edit change) {
    request([this, label = std::move(label), change = std::move(change)] {
        if (label != gesture_label_) {
            commit_gesture();
        }
        if (!gesture_) {
            gesture_.emplace(draft_->history(), label);
            gesture_label_ = label;
        }
        gesture_->roll_back();
        if (const Status done = change(*gesture_); !done) {
            gesture_->roll_back();
            console_.report(done.problem());
        }
    });
}

void Session::end_gesture() {
    request([this] { commit_gesture(); });
}

void Session::cancel_gesture() {
    request([this] { gesture_.reset(); });
}

void Session::commit_gesture() {
    if (std::optional<Problem> refusal = gesture_ ? gesture_->commit() : std::nullopt) {
        console_.report(std::move(*refusal));
    }
    gesture_.reset();
    if (const Asset* script = project().find(std::exchange(written_script_, {})); script != nullptr && run_) {
        Transaction transaction(saved_.history(), gesture_label_);
        transaction.put_asset(*script);
        transaction.commit();
    }
}

void Session::write_script(std::string path, std::string source) {
    const std::string label = "Edit " + path;
    gesture(label, [this, path = std::move(path), source = std::move(source)](Transaction& transaction) {
        if (const Asset* old = transaction.project().find(path); old != nullptr && old->source != source) {
            Asset edited = make_asset(path);
            read_script(edited, source);
            transaction.put_asset(std::move(edited));
            written_script_ = path;
        }
        return Status();
    });
}

void Session::follow(const FieldEdit& field, std::string label,
                     std::function<Status(Transaction&, const Json&)> store) {
    if (field.began) {
        end_gesture();
    }
    if (field.value) {
        gesture(std::move(label), std::bind(std::move(store), std::placeholders::_1, *field.value));
    }
    if (field.ended) {
        end_gesture();
    }
}

void Session::undo() {
    travel(&History::undo, &History::undo_label);
}

void Session::redo() {
    travel(&History::redo, &History::redo_label);
}

void Session::travel(void (History::*step)(), std::string_view (History::*label)() const) {
    end_gesture();
    request([this, step, label] {
        // It would at once do again what is being undone.
        editor_run_held_ = editor_run_held_ || editor_run_ != nullptr;
        if (run_ && (history().*label)() == turn_label && (saved_.history().*label)() == turn_label) {
            (saved_.history().*step)();
            run_->pass_over_changes_of(saved_.project());
        }
        (draft_->history().*step)();
    });
}

void Session::settle() {
    while (!requests_.empty()) {
        for (const std::function<void()>& step : std::exchange(requests_, {})) {
            step();
        }
    }
    draft_->catch_up();
    if (in_gesture()) {
        send_files();
        return;
    }
    settle_runs();
    settle_conflicts();
    draft_->diagnose();
    const Asset* scene = opened(TypeId::scene);
    draft_->keep_stages({scene != nullptr ? scene->path : "", holder_path()});
    // A running game destroys objects with no edit.
    if (std::exchange(pruned_revision_, project().revision) != project().revision || run_) {
        prune_selection();
    }
}

void Session::keep_in_step(double now) {
    if (!requests_.empty()) {
        settle();
    }
    const std::uint64_t before = saved_.project().revision;
    autosave_.advance(now, saved_.history(), console_);
    if (saved_.project().revision != before) {
        settle();
    }
}

void Session::settle_conflicts() {
    for (Conflict& conflict : autosave_.take_conflicts()) {
        // The file now holds the other version, in which the same id may be another object's.
        if (selection_.of != Selection::Of::asset && selection_.asset == conflict.path) {
            select({});
        }
        conflicts_.push_back(std::move(conflict));
    }
    std::erase_if(conflicts_,
                  [&](const Conflict& conflict) { return saved_.project().find(conflict.copy) == nullptr; });
}

void Session::resolve_conflict(Keep keep) {
    edit("Resolve conflict", [this, keep](Transaction& transaction) {
        if (conflict() == nullptr) {
            return Status();
        }
        const auto [path, copy] = *conflict();
        conflicts_.erase(conflicts_.begin());
        if (keep == Keep::mine) {
            Asset mine = *transaction.project().find(copy);
            mine.path = path;
            transaction.put_asset(std::move(mine));
        }
        if (keep != Keep::both) {
            transaction.remove_asset(copy);
        }
        return Status();
    });
}

Status Session::begin_turn() {
    Status saved = save();
    if (saved) {
        autosave_.hold();
    }
    return saved;
}

void Session::end_turn(bool keep) {
    end_gesture();
    settle();
    const std::uint64_t before = saved_.project().revision;
    autosave_.release(saved_.history(), console_, std::string(turn_label));
    if (!keep && saved_.project().revision != before) {
        saved_.history().undo();
    }
    if (run_) {
        keep ? run_->take_changes_of(saved_.project(), turn_label) : run_->pass_over_changes_of(saved_.project());
    }
    // A failure is in the console by now.
    static_cast<void>(save());
}

void Session::save_soon() {
    end_gesture();
    request([this] { static_cast<void>(autosave_.save_now(saved_.history(), console_)); });
}

Status Session::save() {
    end_gesture();
    settle();
    Status saved = autosave_.save_now(saved_.history(), console_);
    settle();
    return saved;
}

} // namespace pinwheel
