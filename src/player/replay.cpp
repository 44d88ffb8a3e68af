#include "player/replay.h"

#include "model/check_values.h"
#include "player/expectation.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

namespace pinwheel {
namespace {

std::optional<Project> as_it_began(const Project& project, const Tape& tape) {
    std::optional<Project> copy = tape.files.empty() ? std::nullopt : std::optional(project);
    for (const Operation& operation : tape.files) {
        if (copy && operation_objection(*copy, operation).empty()) {
            apply_operation(*copy, operation);
        }
    }
    return copy;
}

/// An object of the scene gets a new default through its stage. This does the same for what the game has spawned, where
/// that still has the old one.
void follow_defaults(World& world, const Asset& old, const Asset& now) {
    const std::vector<Property> before = old.variables();
    for (BehaviorGroup& group : world.behaviors) {
        for (const Property& declared :
             world.symbols.text(group.asset) == now.path ? now.variables() : std::vector<Property>()) {
            const Property* was = find_property(before, declared.name);
            const auto column =
                std::ranges::find(group.variables, world.symbols.find(declared.name), &BehaviorGroup::Variable::name);
            if (was == nullptr || was->kind != declared.kind || column == group.variables.end()) {
                continue;
            }
            const Slot stale = to_slot(was->kind, was->default_value(), world.symbols);
            const Slot fresh = to_slot(declared.kind, declared.default_value(), world.symbols);
            for (std::uint32_t row = 0; row < group.size(); ++row) {
                if (column->values[row] == stale && world.get<Presence>(group.selves[row]).spawned) {
                    column->values[row] = fresh;
                }
            }
        }
    }
}

} // namespace

Replay::Replay(const Project& project, const Tape& tape, VmMode mode)
    : tape_(tape), copy_(as_it_began(project, tape)),
      game_(copy_ ? *copy_ : project, tape.seed, mode, Systems::all, tape.scene, tape.saved) {
    if (!tape.scene.empty() && scene_.path().empty()) {
        world().errors.push_back({reference_objection(this->project(), tape.scene, "scene"), tape.file, 1});
    }
}

bool Replay::has_ended_early() const {
    return game_.world().state != GameState::running && edits_made() == tape_.edits.size() &&
           (tape_.events.empty() || tape_.events.back().frame <= frame());
}

Project& Replay::own_project() {
    if (!copy_) {
        world().project = &copy_.emplace(project());
        game_.reload();
    }
    return *copy_;
}

std::vector<Change> Replay::amend_project(const Tape::Edit& edit) {
    std::vector<Change> changes;
    Amendment& undoing = undoings_.emplace_back();
    for (const Operation& operation : edit.amendment) {
        const auto* note = std::get_if<Note>(&operation);
        if (const std::string objection = operation_objection(project(), operation); !objection.empty()) {
            world().errors.push_back({"the edit does not fit the project: " + objection, tape_.file, edit.line});
        } else if (std::optional<Operation> inverse = apply_operation(own_project(), operation)) {
            changes.push_back({address_of(operation), {}, note != nullptr ? note->said : Json()});
            undoing.push_back(std::move(*inverse));
        }
    }
    return changes;
}

bool Replay::make_edits() {
    bool all_swapped = true;
    while (edits_made() < tape_.edits.size() && tape_.edits[edits_made()].frame <= frame() + 1) {
        const Tape::Edit& edit = tape_.edits[edits_made()];
        if (!stage_ || stage_->path() != scene_.path()) {
            stage_.emplace(own_project(), std::string(scene_.path()));
        }
        const std::vector<Change> changes = amend_project(edit);
        for (const Operation& inverse : undoings_.back()) {
            const auto* old = std::get_if<PutAsset>(&inverse);
            if (const Asset* now = old != nullptr && old->asset ? project().find(old->at.asset) : nullptr) {
                follow_defaults(world(), *old->asset, *now);
            }
        }
        all_swapped = scene_.follow(changes, *stage_, stage_->follow(changes, true)) && all_swapped;
        if (stage_->holder() == nullptr) {
            world().errors.push_back(
                {fmt::format("the game is in {}, which is gone", stage_->path()), tape_.file, edit.line});
            world().state = GameState::stopped;
        }
    }
    return all_swapped;
}

void Replay::restore(const Checkpoint& checkpoint) {
    if (edits_made() != checkpoint.edits_made) {
        stage_.reset();
    }
    for (; edits_made() > checkpoint.edits_made; undoings_.pop_back()) {
        for (Operation& inverse : undoings_.back() | std::views::reverse) {
            apply_operation(own_project(), std::move(inverse));
        }
    }
    while (edits_made() < checkpoint.edits_made) {
        amend_project(tape_.edits[edits_made()]);
    }
    game_.restore(checkpoint.game);
    scene_.forget_objects();
}

bool Replay::is_over() const {
    return frame() >= tape_.frames || has_ended_early();
}

void Replay::step() {
    make_edits();
    events_.clear();
    for (const Tape::Event& event : std::ranges::equal_range(tape_.events, frame() + 1, {}, &Tape::Event::frame)) {
        events_.push_back(event.input);
    }
    game_.tick(events_);
}

Problems Replay::check_expectations() const {
    const int last = has_ended_early() ? tape_.frames : frame();
    Problems failures;
    for (auto due = std::ranges::lower_bound(tape_.expectations, frame(), {}, &Tape::Expectation::frame);
         due != tape_.expectations.end() && due->frame <= last; ++due) {
        for (std::string& failure : unmet_claims(game_.world(), due->claims)) {
            const std::string when = due->frame == frame() ? "at tick " : "when the game ended at tick ";
            failures.push_back({when + std::to_string(frame()) + ", " + failure, tape_.file, due->claims.line()});
        }
    }
    return failures;
}

} // namespace pinwheel
