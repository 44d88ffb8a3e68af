// A session's two ways of running logic: Play, on a copy, and Run in editor, on the project itself.
#include "editor/play/debugger.h"
#include "editor/play/editor_run.h"
#include "editor/play/play_run.h"
#include "editor/session.h"
#include "platform/keepsake.h"
#include "player/opened.h"
#include "sim/hierarchy.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {

PlayState Session::play_state() const {
    return !run_ ? PlayState::editing : run_->play().paused() ? PlayState::paused : PlayState::playing;
}

void Session::play() {
    end_gesture();
    request([this] {
        const Asset* scene = opened(TypeId::scene);
        if (scene == nullptr) {
            console_.notify("There is no scene to play. Make one with + in Assets.");
        } else if (!run_) {
            editor_run_.reset();
            unkept_.clear();
            debugger_->begin_play();
            saved_.diagnose();
            Problems warnings;
            run_ = std::make_unique<PlayRun>(saved_, scene->path, SavedGame(saved_game_path(folder()), warnings));
            std::ranges::for_each(warnings, [&](const Problem& warning) { console_.report(warning); });
            draft_ = &run_->draft();
            tab_before_play_ = tab_;
            show(tab_ == Tab::profiler ? tab_ : Tab::game);
        }
    });
}

void Session::stop() {
    end_gesture();
    request([this] { end_play(); });
}

void Session::end_play() {
    if (!run_) {
        return;
    }
    unkept_ = run_->changes_to(saved_.project());
    unkept_at_ = saved_.project().revision;
    last_play_errors_ = {play_errors(), saved_.project().revision};
    draft_ = &saved_;
    run_.reset();
    if (const Asset* scene = project().find(std::exchange(scene_before_play_, {}))) {
        open(*scene);
    }
    show(tab_ == Tab::game ? tab_before_play_ : tab_);
    prune_selection();
}

LivePlay* Session::live_play() {
    return run_ ? &run_->play() : nullptr;
}

const LiveScene* Session::live_scene() const {
    return run_ ? &run_->scene() : nullptr;
}

LiveGame* Session::running_game() {
    return editor_run_ ? static_cast<LiveGame*>(editor_run_.get()) : live_play();
}

void Session::seek(int frame) {
    request([this, frame] {
        if (run_) {
            run_->play().seek(frame);
            follow_game();
        }
    });
}

void Session::replay_with_changes() {
    end_gesture();
    request([this] {
        if (run_) {
            draft_->catch_up();
            send_files();
            // A behaviour is selected to change its values, but it is its owner that moves.
            std::vector<std::string> ids;
            for (const std::string& id : selection_.of == Selection::Of::objects ? selection_.ids : traced_ids_) {
                const Entity object = live_scene()->find(id);
                const bool is_behavior = live_scene()->world().entities.has<Instance>(object);
                ids.push_back(is_behavior ? live_scene()->id_of(owner_of(live_scene()->world(), object)) : id);
            }
            report_errors(run_->replay_with_changes(ids));
            follow_game();
        }
    });
}

void Session::forget_saved_game() {
    const Status removed = remove_keepsake(saved_game_path(folder()));
    removed ? console_.notify("The next play starts with no saved game.") : console_.report(removed.problem());
}

void Session::advance_play(double now, const SoundSink& sink) {
    LiveGame* play = running_game();
    if (play == nullptr || (editor_run_ && in_gesture())) {
        return;
    }
    if (run_) {
        const Asset* graph = tab_ == Tab::behavior ? opened_graph() : nullptr;
        const Watch before = play->game().trace().watch();
        debugger_->prepare(play->game(), graph != nullptr ? graph->path : "");
        // A graph that comes into view in a pause was not traced, so the way here is gone again.
        if (graph != nullptr && before.graph != graph->path && play->paused() &&
            debugger_->stop_in(play->game().world()) == nullptr) {
            run_->play().recording().seek(run_->play().recording().frame());
        }
    }
    const std::int64_t tick_before = play->game().world().tick;
    Problems errors = editor_run_ ? editor_run_->advance_and_store(now) : play->advance(now, sink);
    for (Problem& warning : play->take_warnings()) {
        console_.report(std::move(warning));
    }
    const bool has_ticked = play->game().world().tick != tick_before;
    if (run_ && has_ticked) {
        run_->error.reset();
        if (!play->paused()) {
            run_->paths.clear();
        }
        follow_game();
    }
    for (std::string& line : play->game().take_log()) {
        console_.log(std::move(line));
    }
    const bool has_stopped = has_ticked && play->game().world().state == GameState::stopped;
    if (editor_run_ && (has_stopped || !errors.empty())) {
        hold_editor_run();
        console_.notify(errors.empty() ? "Run in editor has stopped itself." : "An error has stopped Run in editor.");
    } else if (has_stopped) {
        console_.notify("The game has stopped itself.");
        stop();
    }
    report_errors(std::move(errors));
}

Problems Session::play_errors() const {
    Problems errors = run_ ? run_->play().recording().errors() : last_play_errors_.first;
    std::erase_if(errors, [&](const Problem& error) {
        const Asset* asset = project().find(error.file);
        return !run_ && (asset == nullptr || asset->revision > last_play_errors_.second);
    });
    return errors;
}

void Session::report_errors(Problems errors) {
    if (run_ && !errors.empty()) {
        run_->play().set_paused(true);
        run_->error = errors.front();
    }
    for (Problem& error : errors) {
        debugger_->note_error(project(), error);
        console_.report(std::move(error));
    }
}

void Session::send_files() {
    if (!run_) {
        return;
    }
    const int replays = run_->play().recording().replays();
    const Problems objections = run_->send_files(in_gesture());
    if (run_->play().recording().replays() != replays) {
        console_.notify("The play was replayed with the new script.");
    }
    if (!objections.empty() && !in_gesture()) {
        draft_->diagnose();
    }
    // What can be found without running is among the project's problems already.
    for (const Problem& error : in_gesture() ? Problems() : objections) {
        if (std::ranges::count(problems(), error) == 0) {
            debugger_->note_error(project(), error);
            console_.report(error);
        }
    }
    follow_game();
}

void Session::follow_game() {
    if (const std::optional<std::string> left = run_->follow_scene_change()) {
        scene_before_play_ = scene_before_play_.empty() ? *left : scene_before_play_;
        if (const Asset* scene = project().find(live_scene()->path())) {
            open(*scene);
        }
    }
    if (const std::optional<NodeName> hit = debugger_->take_hit(run_->play().game())) {
        run_->play().set_paused(true);
        go_to({.file = hit->first, .node = hit->second});
        console_.notify(fmt::format("The game reached the breakpoint at {}.", hit->second));
    }
}

void Session::settle_runs() {
    if (run_) {
        run_->take_changes_of(saved_.project(), reload_label);
        draft_->catch_up();
        send_files();
        if (!run_->has_scene()) {
            console_.notify("The game was stopped, because its scene is gone.");
            end_play();
        }
    }
    if (unkept_at_ != saved_.project().revision) {
        unkept_.clear();
    }

    const Asset* scene = opened(TypeId::scene);
    editor_run_wanted_ = !run_ && scene != nullptr && EditorRun::is_wanted_by(stage(scene->path));
    editor_run_held_ = editor_run_held_ && (editor_run_wanted_ || run_);
    // Its first edit would end the offer to keep what was changed during play.
    const bool may_run = editor_run_state() == EditorRunState::running && unkept_.empty();
    if (editor_run_ && (!may_run || editor_run_->stage().path() != scene->path)) {
        editor_run_.reset();
    }
    if (may_run && !editor_run_) {
        editor_run_ = std::make_unique<EditorRun>(saved_, scene->path);
    }
}

std::vector<std::string> Session::unkept_files() const {
    std::vector<std::string> files;
    for (const auto& [path, asset] : unkept_) {
        files.push_back(path);
    }
    return files;
}

void Session::keep_play_changes() {
    edit("Keep changes", [this](Transaction& transaction) {
        apply_changes(transaction, std::exchange(unkept_, {}));
        return Status();
    });
}

void Session::discard_play_changes() {
    request([this] { unkept_.clear(); });
}

EditorRunState Session::editor_run_state() const {
    return !editor_run_wanted_  ? EditorRunState::none
           : editor_run_held_   ? EditorRunState::held
           : allows_editor_run_ ? EditorRunState::running
                                : EditorRunState::needs_permission;
}

void Session::allow_editor_run() {
    allows_editor_run_ = true;
    editor_run_held_ = false;
}

} // namespace pinwheel
