#include "player/timeline/recording.h"

#include "model/files/compare.h"
#include "player/diagnose.h"
#include "player/tape_end.h"
#include "sim/hierarchy.h"
#include "sim/motion.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// Runs the take up to `frame` with no breakpoints and no log, and returns the errors.
Problems run_to(Take& take, int frame, const std::function<void()>& after_tick = {}) {
    Game& game = take.replay().game();
    game.trace().mode = Trace::Mode::no_breakpoints;
    while (take.frame() < frame) {
        take.step();
        game.world().log.clear();
        if (after_tick) {
            after_tick();
        }
    }
    game.trace().mode = Trace::Mode::all;
    remember_places(game.world());
    return game.take_errors();
}

/// The errors of the next tick, which is then taken back.
Problems trial_tick(Replay& replay) {
    const Replay::Checkpoint before = replay.checkpoint();
    replay.game().trace().mode = Trace::Mode::nothing;
    replay.step();
    replay.game().trace().mode = Trace::Mode::all;
    Problems errors = replay.game().take_errors();
    replay.restore(before);
    return errors;
}

/// An edit moves lines, so those do not count.
Problems without(Problems problems, const Problems& known) {
    std::erase_if(problems, [&](const Problem& problem) {
        return problem.severity != Severity::error || std::ranges::any_of(known, [&](const Problem& other) {
                   return other.file == problem.file && other.node == problem.node && other.message == problem.message;
               });
    });
    return problems;
}

/// What is wrong with the files of the amendment, and with the graphs, which may depend on any of them.
Problems faults_around(const Project& project, const Amendment& amendment) {
    Problems faults;
    for (const auto& [path, asset] : project.assets) {
        const bool is_changed = std::ranges::any_of(amendment, [&](const Operation& operation) {
            return std::holds_alternative<PutAsset>(operation) && address_of(operation).asset == path;
        });
        if (is_changed || asset.is_graph()) {
            append(faults, diagnose(project, asset, PictureCheck::whole));
        }
    }
    return faults;
}

bool changes_scripts(const Amendment& amendment) {
    return std::ranges::any_of(amendment, [](const Operation& operation) {
        return type_of_path(address_of(operation).asset) == &type_info(TypeId::script);
    });
}

} // namespace

Recording::Recording(Project project, Tape tape) {
    for (const Operation& operation : std::exchange(tape.files, {})) {
        if (operation_objection(project, operation).empty()) {
            apply_operation(project, operation);
        }
    }
    tape.expectations.clear();
    take_ = std::make_unique<Take>(std::move(project), std::move(tape));
}

Problems Recording::take_errors() {
    Problems errors = game().take_errors();
    note_errors(errors);
    has_ended_ = has_ended_ || world().state != GameState::running;
    return errors;
}

void Recording::note_errors(const Problems& errors) {
    append(seen_, unseen(errors));
    append(standing_, without(errors, standing_));
}

void Recording::forget_errors_in(const Amendment& amendment) {
    for (const Operation& operation : amendment) {
        std::erase_if(standing_, [&](const Problem& error) {
            return std::holds_alternative<PutAsset>(operation) && error.file == address_of(operation).asset;
        });
    }
}

Problems Recording::unseen(Problems errors) const {
    return without(std::move(errors), seen_);
}

Problems Recording::play(std::span<const InputEvent> events) {
    latest_project();
    take_->record(events);
    return step();
}

Problems Recording::step() {
    remember_places(game().world());
    take_->step();
    return take_errors();
}

void Recording::seek(int frame) {
    frame = std::clamp(frame, 0, length());
    if (game().trace().watch() == Watch()) {
        take_->approach(frame);
    } else {
        game().trace().forget();
        take_->go_back(frame - ticks_per_second);
    }
    run_to(*take_, frame);
}

const Project& Recording::latest_project() {
    bool all_swapped = true;
    for (Tape::Edit& edit : take_->drop_edits_ahead()) {
        // A note is about a moment that will not come now.
        std::erase_if(edit.amendment,
                      [](const Operation& operation) { return std::holds_alternative<Note>(operation); });
        take_->add_edit(std::move(edit.amendment));
        all_swapped = take_->replay().make_edits() && all_swapped;
    }
    if (!all_swapped) {
        replay_with_edits();
    }
    return take_->replay().project();
}

void Recording::amend(Amendment amendment) {
    latest_project();
    forget_errors_in(amendment);
    take_->add_edit(std::move(amendment));
    take_->replay().make_edits();
}

Recording::Attempt Recording::try_swap(const Amendment& amendment, bool& needs_replay) {
    Replay& replay = take_->replay();
    take_->add_edit(amendment);
    needs_replay = !replay.make_edits();
    Attempt attempt{without(faults_around(replay.project(), amendment), {}), game().take_errors()};
    if (!needs_replay) {
        append(attempt.errors, trial_tick(replay));
    }
    attempt.errors = unseen(std::move(attempt.errors));
    return attempt;
}

Problems Recording::consider(const Amendment& amendment, bool may_keep) {
    latest_project();
    Replay& replay = take_->replay();
    const Replay::Checkpoint before = replay.checkpoint();
    bool needs_replay = false;
    auto [faults, errors] = try_swap(amendment, needs_replay);
    if (may_keep && !needs_replay && faults.empty() && errors.empty()) {
        forget_errors_in(amendment);
        return {};
    }
    replay.restore(before);
    take_->drop_edits_ahead();

    // Only what the change brings counts against it. A new file has no good version to stay with.
    faults = without(std::move(faults), faults_around(replay.project(), amendment));
    std::erase_if(faults,
                  [&](const Problem& fault) { return replay.project().find(asset_path_of(fault.file)) == nullptr; });
    if (!faults.empty()) {
        return faults;
    }
    const Problems anyway = trial_tick(replay);
    errors = without(std::move(errors), anyway);
    if (!needs_replay && errors.empty()) {
        if (may_keep) {
            amend(amendment);
        }
        return {};
    }
    if (!changes_scripts(amendment)) {
        return errors;
    }
    // A script may also fail because it needs what its new `on_start` does.
    Project changed = replay.project();
    for (const Operation& operation : amendment) {
        apply_operation(changed, operation);
    }
    std::unique_ptr<Take> again = take_with(std::move(changed));
    Problems on_the_way;
    while (again->frame() < frame() && on_the_way.empty()) {
        on_the_way = unseen(run_to(*again, std::min(again->frame() + ticks_per_second, frame())));
    }
    on_the_way = on_the_way.empty() ? without(unseen(trial_tick(again->replay())), anyway) : on_the_way;
    if (on_the_way.empty() && again->replay().world().state == GameState::stopped) {
        const std::string& file = address_of(amendment.front()).asset;
        return {
            {"played again with this change, the game would have stopped by now; start it anew to see that", file, 1}};
    }
    if (may_keep && on_the_way.empty()) {
        forget_errors_in(amendment);
        adopt(std::move(again));
    }
    return on_the_way;
}

std::unique_ptr<Take> Recording::take_with(Project project) const {
    Tape tape = take_->tape();
    tape.edits.clear();
    // The scene that it began in may have been renamed.
    tape.scene = project.find(tape.scene) != nullptr ? tape.scene : "";
    auto take = std::make_unique<Take>(std::move(project), std::move(tape));
    take->replay().game().watch(take_->replay().game().trace().watch());
    return take;
}

void Recording::adopt(std::unique_ptr<Take> take) {
    take_ = std::move(take);
    has_ended_ = has_ended_ || world().state != GameState::running;
    ++replays_;
}

Problems Recording::replay_with_edits() {
    std::unique_ptr<Take> again = take_with(latest_project());
    Problems errors = run_to(*again, frame());
    adopt(std::move(again));
    note_errors(errors);
    return errors;
}

Path Recording::path_of(std::string_view id) {
    Path path;
    const auto note = [&] {
        if (const Entity object = scene().find(id)) {
            path.push_back(world_position(world(), object).xy());
        }
    };
    const int last = frame();
    game().trace().forget();
    take_->go_back(0);
    note();
    run_to(*take_, last, note);
    return path;
}

Tape Recording::tape_for(const Project& saved) const {
    Tape tape = take_->tape();
    tape.frames = frame();
    std::erase_if(tape.events, [&](const Tape::Event& event) { return event.frame > tape.frames; });
    std::erase_if(tape.edits, [&](const Tape::Edit& edit) { return edit.frame > tape.frames; });
    if (has_ended_) {
        play_to_the_end(tape, world().input);
    }

    const Project& first = take_->first_project();
    std::set<std::string> paths;
    for (const Tape::Edit& edit : tape.edits) {
        for (const Operation& operation : edit.amendment) {
            paths.insert(address_of(operation).asset);
        }
    }
    // A note has no path.
    paths.erase("");
    paths.merge(differing_assets(first, saved));
    for (const std::string& path : paths) {
        tape.files.emplace_back(put_whole(first, path));
    }
    if (const Asset* start = first.start_scene(); start != nullptr && start->path == tape.scene) {
        tape.scene.clear();
    }
    return tape;
}

Tape Recording::tape_to(const Problem& error, const Project& saved) const {
    Tape whole = tape_for(saved);
    if (whole.files.empty() && whole.edits.empty()) {
        return whole;
    }
    Tape bare = whole;
    bare.files.clear();
    bare.edits.clear();
    for (Replay replay(saved, bare); !replay.is_over(); replay.world().log.clear()) {
        replay.step();
        if (without({error}, replay.game().take_errors()).empty()) {
            return bare;
        }
    }
    return whole;
}

} // namespace pinwheel
