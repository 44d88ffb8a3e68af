#pragma once

#include "editor/console.h"
#include "model/files/store.h"
#include "platform/folder_watch.h"

namespace pinwheel {

/// Decides when a project is written to its folder, and when the folder is searched for changes made outside.
class Autosave {
public:
    /// Seconds from the first unsaved change to the save, and between two looks at a folder that reports nothing.
    static constexpr double save_delay = 0.5;
    static constexpr double look_interval = 1;
    /// From a report to the look. Many programs save in several steps.
    static constexpr double look_delay = 0.04;

    explicit Autosave(ProjectStore store) : store_(std::move(store)), watch_(store_.folder().root()) {}

    /// Does what is due at `now`, in seconds on any clock. While a transaction is open it takes in no outside
    /// changes, and saves only once the user rests: in a field that still has the keyboard, say.
    void advance(double now, History& history, Console& console);
    /// Takes outside changes and then saves. No transaction may be open.
    Status save_now(History& history, Console& console);

    /// From now on it only writes, until `release` takes all that has changed outside as one step.
    void hold() { is_held_ = true; }
    void release(History& history, Console& console, std::string label);

    /// As `ProjectStore::disown`, and looks at the folder as soon as it can.
    Status disown(const std::vector<std::string>& files) {
        look_at_ = 0;
        return store_.disown(files);
    }

    const ProjectStore& store() const { return store_; }
    std::vector<Conflict> take_conflicts() { return store_.take_conflicts(); }
    /// Why the last save failed, until one succeeds. It is tried again at every look.
    const std::optional<Problem>& failure() const { return failure_; }

private:
    Status write(const Project& project, Console& console);

    ProjectStore store_;
    FolderWatch watch_;
    std::optional<double> save_at_;
    double look_at_ = 0;
    std::uint64_t seen_revision_ = 0;
    std::optional<Problem> failure_;
    bool is_held_ = false;
};

} // namespace pinwheel
