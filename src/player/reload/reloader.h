#pragma once

#include "player/timeline/recording.h"

namespace pinwheel {

/// Carries the changes of a project into a recording. A file that would break the game is held back, and tried again
/// with each later change, which may be what it lacked.
class Reloader {
public:
    void note(std::span<const Change> changes);
    /// Whether anything that was noted is a whole file. Those are tried first, which takes a while.
    bool has_files() const { return !files_.empty(); }
    bool has_scripts() const;

    /// `wanted` is the project as it is after the changes. Returns the errors that are news.
    Problems send(const Project& wanted, Recording& recording);

    /// Why files are held back.
    const Problems& objections() const { return objections_; }

private:
    std::set<std::string> files_;
    /// The ids of the changed objects, by their scene or container.
    std::map<std::string, std::set<std::string>> objects_;
    Amendment notes_;

    std::set<std::string> held_;
    Problems objections_;
};

} // namespace pinwheel
