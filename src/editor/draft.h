#pragma once

#include "player/reload/diagnosis.h"

#include <functional>

namespace pinwheel {

class LiveScene;

/// A project that is being edited: its undo history, and all that is kept in step with it. A session has one for the
/// saved project, and during play another for the running copy.
class Draft {
public:
    explicit Draft(Project project, Diagnosis diagnosis = {})
        : project_(std::move(project)), diagnosis_(std::move(diagnosis)) {}
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() = default;

    const Project& project() const { return project_; }
    History& history() { return history_; }
    const History& history() const { return history_; }

    /// Up to date. It is built when first asked for, and lives until `keep_stages` leaves it out.
    Stage& stage(const std::string& path);
    /// The follower's stage is always kept.
    void keep_stages(std::initializer_list<std::string_view> paths);

    /// A game that runs from this very project, and that edits are carried into; or null. Its scene must have a stage.
    void set_follower(LiveScene* follower) { follower_ = follower; }
    /// Hears of all changes, after the stages.
    std::function<void(std::span<const Change>)> listener;

    /// Passes the changes so far on to the stages, the follower and the listener.
    void catch_up();
    /// Catches up, and then looks for problems in what has changed.
    void diagnose();
    const Diagnosis& diagnosis() const { return diagnosis_; }

private:
    Project project_;
    History history_{project_};
    Diagnosis diagnosis_;
    std::map<std::string, Stage, std::less<>> stages_;
    LiveScene* follower_ = nullptr;
};

} // namespace pinwheel
