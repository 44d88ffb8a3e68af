#include "editor/autosave.h"

namespace pinwheel {

void Autosave::advance(double now, History& history, Console& console) {
    const Project& project = history.project();
    const bool changed = std::exchange(seen_revision_, project.revision) != project.revision;
    if (store_.has_unsaved_changes(project) && (!save_at_ || (changed && history.in_transaction()))) {
        save_at_ = now + (failure_ ? look_interval : save_delay);
    }
    if (watch_.take_news()) {
        look_at_ = std::min(look_at_, now + look_delay);
    }
    if (now >= save_at_.value_or(look_at_)) {
        // A failure is kept in `failure_`, and is in the console by now.
        static_cast<void>(history.in_transaction() ? write(project, console) : save_now(history, console));
        look_at_ = now + look_interval;
    }
}

Status Autosave::save_now(History& history, Console& console) {
    if (!is_held_) {
        release(history, console, std::string(reload_label));
    }
    return write(history.project(), console);
}

void Autosave::release(History& history, Console& console, std::string label) {
    is_held_ = false;
    for (Problem& warning : store_.take_outside_changes(history, std::move(label))) {
        console.report(std::move(warning));
    }
}

Status Autosave::write(const Project& project, Console& console) {
    save_at_.reset();
    Status saved = store_.has_unsaved_changes(project) ? store_.save(project) : Status();
    if (saved) {
        if (std::exchange(failure_, std::nullopt)) {
            console.notify("Saving works again, and everything is saved.");
        }
    } else if (failure_ != saved.problem()) {
        failure_ = saved.problem();
        console.report({"Could not save: " + failure_->message, failure_->file});
    }
    return saved;
}

} // namespace pinwheel
