#pragma once

#include "player/reload/stage.h"

namespace pinwheel {

/// What `diagnose` says about a project that keeps changing, at a cost that follows the changes.
class Diagnosis {
public:
    /// What each of the stages did about the same `changes`.
    using News = std::vector<std::pair<const Stage*, StageNews>>;

    void note(const Project& project, std::span<const Change> changes, const News& news);
    /// Looks again at all that was noted, and at first at everything.
    void refresh(const Project& project);

    /// As of the last `refresh`.
    const Problems& problems() const { return all_; }

private:
    struct Findings {
        Problems problems;
        /// Of a scene or container: the objects at fault.
        std::set<std::string> faulty;
    };

    bool stays_as_it_is(const Project& project, const std::string& path, const std::set<std::string>& records) const;

    std::map<std::string, Findings, std::less<>> findings_;
    Problems all_;

    // What is to be looked at again.
    bool everything_ = true;
    std::set<std::string> assets_;
    std::map<std::string, std::set<std::string>> records_;
};

} // namespace pinwheel
