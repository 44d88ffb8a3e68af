#pragma once

#include "editor/draft.h"
#include "player/reload/live_scene.h"
#include "player/screen/live_play.h"

namespace pinwheel {

/// Assets as they are to be, by path; nothing for one that is to go.
using AssetChanges = std::map<std::string, std::optional<Asset>>;

void apply_changes(Transaction& transaction, const AssetChanges& changes);

/// From Play to Stop: a copy of the project, the game that runs from it, and the edits that join the two.
class PlayRun {
public:
    PlayRun(const Draft& saved, const std::string& scene);
    PlayRun(const PlayRun&) = delete;
    PlayRun& operator=(const PlayRun&) = delete;
    ~PlayRun() = default;

    Draft& draft() { return copy_; }
    LivePlay& play() { return *play_; }
    bool has_scene() const { return scene_->stage().holder() != nullptr; }

    /// After ticks. If the game has loaded another scene, edits go to that from now on, and this returns the old one's
    /// path.
    std::optional<std::string> follow_scene_change();

    /// Brings what has changed in the saved project into the copy, as one of its steps.
    void take_changes_of(const Project& saved);
    /// What would make the saved project equal to the copy. What the game itself did is no part of it.
    AssetChanges changes_to(const Project& saved) const;

private:
    Draft copy_;
    /// Both are always there.
    std::optional<LivePlay> play_;
    std::optional<LiveScene> scene_;
    /// The revision that the two projects last had in common.
    std::uint64_t forked_at_;
    /// The saved project's assets, and its revision, when the copy last took its changes.
    std::set<std::string> saved_paths_;
    std::uint64_t saved_revision_;
};

} // namespace pinwheel
