// A play as it is made: each tick and each edit goes onto a tape, and the game is always that tape's replay. So going
// back needs no other means than going on.
#pragma once

#include "player/timeline/take.h"

namespace pinwheel {

/// Where an object was in the world, tick by tick.
using Path = std::vector<Vec2>;

/// A reference to its game or scene is good until the next `amend`, `offer`, `play` or `replay_with_edits`.
class Recording {
public:
    /// The tape says where the play begins, and may hold one to go along.
    Recording(Project project, Tape tape);

    Game& game() { return take_->replay().game(); }
    const LiveScene& scene() const { return take_->replay().scene(); }
    const World& world() const { return scene().world(); }
    int frame() const { return take_->frame(); }
    int length() const { return take_->tape().frames; }
    std::span<const Tape::Edit> edits() const { return take_->tape().edits; }
    bool has_edits() const { return !edits().empty(); }

    // These two return the tick's runtime errors.

    /// A new tick. What lay ahead on the tape goes, but its edits are made here instead.
    Problems play(std::span<const InputEvent> events);
    /// The tape's next tick.
    Problems step();

    /// Goes to a tick of the tape, in silence. The game's trace shows what led up to it.
    void seek(int frame);

    /// The project with every edit so far. Those that lie ahead on the tape are made now, and its input stays.
    const Project& latest_project();
    /// Changes the game, with no questions.
    void amend(Amendment amendment);
    /// Tries the change for a tick on the side, and makes it if that brings no new error. A script that cannot be
    /// swapped in is taken by `replay_with_edits`. Returns the errors if the game stays as it was.
    Problems offer(const Amendment& amendment) { return consider(amendment, true); }
    /// What `offer` would return. The game stays as it is in any case.
    Problems rehearse(const Amendment& amendment) { return consider(amendment, false); }
    /// The runtime errors so far, but for those in files that have been replaced since.
    const Problems& errors() const { return standing_; }

    /// Plays the same input again up to this tick, as if the edits had been there from the start. Returns the errors.
    Problems replay_with_edits();
    /// How often that has happened.
    int replays() const { return replays_; }
    /// Up to this tick. `id` is as `LiveScene` gives it.
    Path path_of(std::string_view id);

    /// The tape up to this tick, for whoever has the project `saved`.
    Tape tape_for(const Project& saved) const;
    /// The same for an error of this tick. It is input alone if that leads there too, so that it shows when the error
    /// is mended.
    Tape tape_to(const Problem& error, const Project& saved) const;

private:
    struct Attempt {
        /// Found without running.
        Problems faults;
        Problems errors;
    };

    Problems take_errors();
    void note_errors(const Problems& errors);
    void forget_errors_in(const Amendment& amendment);
    Problems consider(const Amendment& amendment, bool may_keep);
    Attempt try_swap(const Amendment& amendment, bool& needs_replay);
    std::unique_ptr<Take> take_with(Project project) const;
    Problems unseen(Problems errors) const;
    void adopt(std::unique_ptr<Take> take);

    std::unique_ptr<Take> take_;
    /// The runtime errors that this play has shown.
    Problems seen_;
    Problems standing_;
    bool has_ended_ = false;
    int replays_ = 0;
};

} // namespace pinwheel
