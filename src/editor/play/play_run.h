#pragma once

#include "editor/draft.h"
#include "player/reload/reloader.h"
#include "player/screen/live_play.h"

namespace pinwheel {

/// Assets as they are to be, by path; nothing for one that is to go.
using AssetChanges = std::map<std::string, std::optional<Asset>>;

void apply_changes(Transaction& transaction, const AssetChanges& changes);

/// Where an object went before a change, and where it goes with it.
struct PathPair {
    Path before;
    Path after;
};

/// From Play to Stop: a copy of the project, the game that runs from it, and the edits that join the two.
class PlayRun {
public:
    PlayRun(const Draft& saved, const std::string& scene, SavedGame saved_game);
    PlayRun(const PlayRun&) = delete;
    PlayRun& operator=(const PlayRun&) = delete;
    ~PlayRun() = default;

    Draft& draft() { return copy_; }
    LivePlay& play() { return play_; }
    const LiveScene& scene() const { return play_.recording().scene(); }
    bool has_scene() const { return copy_.project().find(scene().path()) != nullptr; }

    /// Offers the game the files that have changed, and returns the new reasons why it does not take some. A script
    /// waits for the end of the gesture that is writing it.
    Problems send_files(bool in_gesture);
    const Problems& objections() const { return reloader_.objections(); }

    /// Also traces the objects with these ids. Returns the errors on the way.
    Problems replay_with_changes(std::span<const std::string> ids);
    /// Of the last such replay, until the game goes on.
    std::vector<PathPair> paths;
    /// What the game has paused on, until it goes on or is changed.
    std::optional<Problem> error;

    /// After ticks. If the game is in another scene than at the last call, this returns the old one's path.
    std::optional<std::string> follow_scene_change();

    /// Brings what has changed in the saved project into the copy, as one of its steps.
    void take_changes_of(const Project& saved, std::string_view label);
    /// For changes that the copy has already, or has no need of.
    void pass_over_changes_of(const Project& saved);
    /// What would make the saved project equal to the copy. What the game itself did is no part of it.
    AssetChanges changes_to(const Project& saved) const;

private:
    Draft copy_;
    LivePlay play_;
    Reloader reloader_;
    std::string scene_path_;
    /// The revision that the two projects last had in common.
    std::uint64_t forked_at_;
    /// The saved project's assets, and its revision, when the copy last took its changes.
    std::set<std::string> saved_paths_;
    std::uint64_t saved_revision_;
};

} // namespace pinwheel
