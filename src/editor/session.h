// An open project, with all that the panels share. There is no ImGui here.
//
// The project never changes while panels draw, so the outlines, graphs and records that they point at stay good for
// the whole frame. `edit` and `gesture` only note what is wanted, and `settle` does it between two frames. An `Edit`
// therefore captures ids and values by copy, and looks them up when it runs.
#pragma once

#include "editor/autosave.h"
#include "editor/field_edit.h"
#include "editor/scene/stage.h"
#include "editor/selection.h"

#include <functional>

namespace pinwheel {

class LivePlay;

enum class Tab : std::uint8_t { scene, game, behavior, container, texture, animation, list };
enum class PlayState : std::uint8_t { editing, playing, paused };

class Session {
public:
    /// A problem that it returns rolls its changes back, and shows in the console. It may call `select`.
    using Edit = std::function<Status(Transaction&)>;

    /// Fails only where the folder holds no project that this Pinwheel can read. Broken files become `problems`.
    static Result<std::unique_ptr<Session>> load(const std::string& folder);

    Session(ProjectStore store, Project project);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    const Project& project() const { return project_; }
    const History& history() const { return history_; }
    const std::string& folder() const { return autosave_.store().folder().root(); }

    // Editing.

    /// False during play, when edits are turned down with a notice.
    bool can_edit() const { return play_state() == PlayState::editing; }
    /// One undo step. It ends an open gesture first.
    void edit(std::string label, Edit change);
    /// One frame of a drag or of typing; all up to `end_gesture` are one undo step. Each call first takes back the one
    /// before, so `change` states the whole difference from where the gesture began. A new label begins a new gesture.
    void gesture(std::string label, Edit change);
    void end_gesture();
    /// Ends the gesture, leaving the project as it was before.
    void cancel_gesture();
    bool in_gesture() const { return gesture_.has_value(); }
    /// Makes a gesture of what happens to a field. `store` is an `Edit` that is also given the new value.
    void follow(const FieldEdit& field, std::string label, std::function<Status(Transaction&, const Json&)> store);
    void undo();
    void redo();
    /// Carries out all of the above in order, then drops what is gone from the selection and refreshes the problems.
    void settle();

    // What is being looked at.

    const Selection& selection() const { return selection_; }
    /// Selecting an asset, a part of it or an object based on it also makes it the `opened` one of its type.
    void select(Selection selection);

    Tab tab() const { return tab_; }
    void show(Tab tab) { tab_ = tab; }

    /// The scene or container whose objects are being edited. Inside an `Edit`, each call shows the changes so far.
    const Stage& stage();

    /// The asset that the tab for its type shows; null only if the project has none of the type.
    const Asset* opened(TypeId type) const;
    /// Makes it `opened`, and leaves the tab in view as it is.
    void open(const Asset& asset);

    /// What the List tab shows.
    const ValuePlace& opened_list() const { return list_; }
    /// Shows the List tab too.
    void open_list(ValuePlace place);

    /// Shows and selects the node or asset that a problem is about.
    void go_to(const Problem& problem);
    /// True once after `go_to` a node, for the canvas to bring the selection into view.
    bool take_reveal_request() { return std::exchange(reveal_, false); }

    // Messages.

    Console& console() { return console_; }
    /// All that is wrong with the project, as of the last finished edit.
    const Problems& problems() const { return problems_; }

    // Playing.

    PlayState play_state() const;
    /// Runs a copy of the project, from the scene that is open, and shows the Game tab. Like an edit, it waits for
    /// `settle`, and so does `stop`.
    void play();
    /// Discards the copy, and goes back to the tab from before.
    void stop();
    /// Null while editing.
    LivePlay* live_play();
    /// Runs the ticks that are due by `now`. Their log goes to the console, and so does an error, which pauses.
    void advance_play(double now);

    // Saving.

    /// Saves, and takes in changes made outside, when either is due. `now` is in seconds on any clock.
    void keep_in_step(double now);
    /// Finishes every edit, and saves at once. Not to be called while panels draw.
    Status save();
    /// Saves in the next `settle`.
    void save_soon();
    bool has_unsaved_changes() const { return autosave_.store().has_unsaved_changes(project_); }
    const std::optional<Problem>& save_failure() const { return autosave_.failure(); }

private:
    struct Run;

    /// Queues `step` if editing is allowed.
    void request(std::function<void()> step);
    void commit_gesture();
    void open_holder(std::string path);
    void prune_selection();

    Project project_;
    History history_{project_};
    Autosave autosave_;
    std::vector<std::function<void()>> requests_;
    std::optional<Transaction> gesture_;
    std::string gesture_label_;

    Selection selection_;
    Tab tab_ = Tab::scene;
    std::string holder_;
    std::array<std::string, type_count> opened_;
    ValuePlace list_;
    std::optional<Stage> stage_;
    bool reveal_ = false;

    Console console_;
    Problems problems_;
    std::uint64_t diagnosed_revision_ = 0;
    std::unique_ptr<Run> run_;
};

} // namespace pinwheel
