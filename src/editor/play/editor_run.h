#pragma once

#include "editor/draft.h"
#include "player/reload/live_scene.h"
#include "player/screen/live_game.h"

namespace pinwheel {

/// Runs the behaviours that are set to run in the editor, and makes edits of what they do. All their edits in a row
/// are one undo step.
class EditorRun final : public LiveGame {
public:
    static bool is_wanted_by(const Stage& stage);

    /// The draft must outlive it.
    EditorRun(Draft& draft, const std::string& scene);
    EditorRun(const EditorRun&) = delete;
    EditorRun& operator=(const EditorRun&) = delete;
    ~EditorRun() override { draft_->set_follower(nullptr); }

    Game& game() override { return game_; }
    const Stage& stage() const { return *stage_; }

    /// Runs the ticks that are due by `now`, and returns what went wrong. No transaction may be open.
    Problems advance_and_store(double now);

private:
    Problems tick(std::span<const InputEvent> events) override;
    void store_spawned(Transaction& transaction);
    void store_removed(Transaction& transaction) const;
    void store_values(Transaction& transaction) const;

    Draft* draft_;
    const Stage* stage_;
    Game game_;
    LiveScene scene_{game_};
};

} // namespace pinwheel
