// An open project, with all that the panels share. There is no ImGui here.
//
// The project never changes while panels draw, so the outlines, graphs and records that they point at stay good for
// the whole frame. `edit` and `gesture` only note what is wanted, and `settle` does it between two frames. An `Edit`
// therefore captures ids and values by copy, and looks them up when it runs.
#pragma once

#include "editor/autosave.h"
#include "editor/draft.h"
#include "editor/field_edit.h"
#include "editor/selection.h"

#include <functional>
#include <unordered_set>

namespace pinwheel {

class Debugger;
class EditorRun;
class LiveGame;
class LivePlay;
class PlayRun;

enum class Tab : std::uint8_t { scene, game, behavior, container, texture, animation, list, script, profiler };
/// The one that shows assets of this type, if any does.
std::optional<Tab> tab_for(TypeId type);

enum class PlayState : std::uint8_t { editing, playing, paused };

/// What becomes of the behaviours that are set to run in the editor.
enum class EditorRunState : std::uint8_t { none, needs_permission, running, held };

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

    /// During play these are the running copy's.
    const Project& project() const { return draft_->project(); }
    const History& history() const { return draft_->history(); }
    /// Also during play.
    const Project& saved_project() const { return saved_.project(); }
    const std::string& folder() const { return autosave_.store().folder().root(); }

    // Editing.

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
    /// A gesture that gives a script this text. During play it is saved too, as another editor would: typed words are
    /// no experiment to be discarded.
    void write_script(std::string path, std::string source);
    void undo();
    void redo();
    /// Carries out all of the above in order, then drops what is gone from the selection and refreshes the problems.
    void settle();

    // What is being looked at.

    const Selection& selection() const { return selection_; }
    /// Takes constant time, however much is selected.
    bool is_selected_object(std::string_view id) const { return selected_objects_.contains(id); }
    /// Selecting an asset, a part of it or an object based on it also makes it the `opened` one of its type.
    void select(Selection selection);

    Tab tab() const { return tab_; }
    void show(Tab tab);

    /// The path of the scene or container whose objects are being edited: the container from when its tab is shown
    /// until the Scene or Game tab is. Empty if there is none.
    std::string holder_path() const;
    /// Inside an `Edit`, each call shows the changes so far.
    Stage& stage(const std::string& holder) { return draft_->stage(holder); }
    Stage& stage() { return stage(holder_path()); }

    /// The asset that the tab for its type shows; null only if the project has none of the type.
    const Asset* opened(TypeId type) const;
    /// The behaviour or state machine that was opened last.
    const Asset* opened_graph() const;
    /// Makes it `opened`, and leaves the tab in view as it is.
    void open(const Asset& asset);

    /// What the List tab shows.
    const ValuePlace& opened_list() const { return list_; }
    /// Shows the List tab too.
    void open_list(ValuePlace place);

    /// Shows and selects the node, line or asset that a problem is about.
    void go_to(const Problem& problem);
    /// True once after `go_to` a node, for the canvas to bring the selection into view.
    bool take_reveal_request() { return std::exchange(reveal_, false); }
    /// Likewise the line of a script; else 0.
    int take_line_request() { return std::exchange(wanted_line_, 0); }

    // Messages.

    Console& console() { return console_; }
    /// All that is wrong with the project, as of the last finished edit.
    const Problems& problems() const { return draft_->diagnosis().problems(); }

    // Playing.

    PlayState play_state() const;
    /// Runs a copy of the project, from the scene that is open, and shows the Game tab. Like an edit, it waits for
    /// `settle`, and so does `stop`.
    void play();
    /// Discards the copy, and goes back to the tab from before. What was edited meanwhile is offered for keeping.
    void stop();
    /// Null while editing.
    PlayRun* play_run() { return run_.get(); }
    LivePlay* live_play();
    /// The game that is playing, as edits reach it; null while editing.
    const LiveScene* live_scene() const;
    /// What the Game tab shows and steers: the game that is playing, or the editor's run, or null.
    LiveGame* running_game();
    /// Runs the ticks that are due by `now`. Their log goes to the console, and so does an error, which pauses.
    /// `sink` gets their sound.
    void advance_play(double now, const std::function<void(std::span<const float>)>& sink = {});
    /// The next play starts with no saved game.
    void forget_saved_game();
    /// These two pause, and wait for `settle`. A replay traces the selected objects.
    void seek(int frame);
    void replay_with_changes();
    /// The runtime errors of this play or the last, in files that have not changed since.
    Problems play_errors() const;
    Debugger& debugger() { return *debugger_; }

    /// The files that were edited during the last play. The offer to keep them ends with the next edit.
    std::vector<std::string> unkept_files() const;
    void keep_play_changes();
    void discard_play_changes();

    EditorRunState editor_run_state() const;
    /// Whether the user lets this project's behaviours run in the editor.
    bool allows_editor_run() const { return allows_editor_run_; }
    /// Allows it, and takes it up again if it was held.
    void allow_editor_run();
    /// An error, Stop game, undo and redo do this too.
    void hold_editor_run() { editor_run_held_ = true; }

    // Saving.

    /// Saves, and takes in changes made outside, when either is due. `now` is in seconds on any clock.
    void keep_in_step(double now);
    /// Finishes every edit, and saves at once. Not to be called while panels draw.
    Status save();
    /// Saves in the next `settle`.
    void save_soon();
    bool has_unsaved_changes() const { return autosave_.store().has_unsaved_changes(saved_.project()); }
    const std::optional<Problem>& save_failure() const { return autosave_.failure(); }
    /// Call before others' versions are written into a working copy. `contested` are the files whose versions here
    /// they have never seen: those become conflicts.
    Status make_way(const std::vector<std::string>& contested) { return autosave_.disown(contested); }
    /// The oldest that the user has not decided; null if there is none, and during play.
    const Conflict* conflict() const { return conflicts_.empty() || run_ ? nullptr : &conflicts_.front(); }
    enum class Keep : std::uint8_t { mine, theirs, both };
    void resolve_conflict(Keep keep);

    // An agent's turn. Neither is to be called while panels draw.

    /// Saves. From now on, what changes on the disk reaches neither the project nor its game.
    Status begin_turn();
    /// Makes all of that one undo step, which is undone at once unless it is to be kept. Undoing it during play changes
    /// the saved project too.
    void end_turn(bool keep);

private:
    void request(std::function<void()> step) { requests_.push_back(std::move(step)); }
    void commit_gesture();
    void travel(void (History::*step)(), std::string_view (History::*label)() const);
    void prune_selection();
    void follow_selection();
    void end_play();
    void follow_game();
    void send_files();
    void report_errors(Problems errors);
    void settle_runs();
    void settle_conflicts();

    Draft saved_;
    Autosave autosave_;
    std::vector<Conflict> conflicts_;
    std::unique_ptr<PlayRun> run_;
    std::unique_ptr<EditorRun> editor_run_;
    std::unique_ptr<Debugger> debugger_;
    /// `saved_`, or the running copy.
    Draft* draft_ = &saved_;

    std::vector<std::function<void()>> requests_;
    std::optional<Transaction> gesture_;
    std::string gesture_label_;
    /// The path of the script that the gesture writes, if it does.
    std::string written_script_;

    Selection selection_;
    std::unordered_set<std::string, TextHash, std::equal_to<>> selected_objects_;
    /// The object that was selected last. A change to its script or graph selects something else.
    std::vector<std::string> traced_ids_;
    std::uint64_t pruned_revision_ = 0;
    Tab tab_ = Tab::scene;
    bool in_container_ = false;
    std::array<std::string, max_types> opened_;
    TypeId graph_type_ = TypeId::behavior;
    ValuePlace list_;
    bool reveal_ = false;
    int wanted_line_ = 0;

    Console console_;

    Tab tab_before_play_ = Tab::scene;
    /// Set once the game has gone on to another scene.
    std::string scene_before_play_;
    std::map<std::string, std::optional<Asset>> unkept_;
    /// The revision of the saved project that `unkept_` is an offer for.
    std::uint64_t unkept_at_ = 0;
    /// With the revision of the saved project that the play ended at.
    std::pair<Problems, std::uint64_t> last_play_errors_;
    bool editor_run_wanted_ = false;
    bool allows_editor_run_ = false;
    bool editor_run_held_ = false;
};

} // namespace pinwheel
