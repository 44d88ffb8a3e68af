#include "player/timeline/take.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// Past either, every other checkpoint goes, and new ones lie twice as far apart.
constexpr std::size_t max_checkpoints = 256;
constexpr std::size_t max_checkpoint_bytes = std::size_t{256} << 20;

} // namespace

Take::Take(Project project, Tape tape) : project_(std::move(project)), tape_(std::move(tape)) {
    checkpoints_.emplace(0, replay_.checkpoint());
    replay_.make_edits();
}

void Take::step() {
    replay_.step();
    keep_checkpoint();
    replay_.make_edits();
}

void Take::keep_checkpoint() {
    if (frame() % spacing_ != 0 || checkpoints_.contains(frame())) {
        return;
    }
    checkpoints_.emplace(frame(), replay_.checkpoint());
    if (checkpoints_.size() >
        std::clamp<std::size_t>(max_checkpoint_bytes / replay_.game().bytes(), 3, max_checkpoints)) {
        spacing_ *= 2;
        std::erase_if(checkpoints_, [&](const auto& entry) { return entry.first % spacing_ != 0; });
    }
}

void Take::approach(int frame) {
    if (this->frame() > frame || this->frame() < std::prev(checkpoints_.upper_bound(frame))->first) {
        go_back(frame);
    }
}

void Take::go_back(int frame) {
    replay_.restore(std::prev(checkpoints_.upper_bound(std::max(frame, 0)))->second);
    replay_.make_edits();
}

void Take::drop_checkpoints_ahead() {
    checkpoints_.erase(checkpoints_.upper_bound(frame()), checkpoints_.end());
}

void Take::record(std::span<const InputEvent> events) {
    drop_checkpoints_ahead();
    while (!tape_.events.empty() && tape_.events.back().frame > frame()) {
        tape_.events.pop_back();
    }
    tape_.frames = frame() + 1;
    for (const InputEvent& event : events) {
        tape_.events.push_back({tape_.frames, event});
    }
}

void Take::add_edit(Amendment amendment) {
    drop_checkpoints_ahead();
    tape_.edits.push_back({frame() + 1, std::move(amendment)});
}

std::vector<Tape::Edit> Take::drop_edits_ahead() {
    const auto first = tape_.edits.begin() + static_cast<std::ptrdiff_t>(replay_.edits_made());
    std::vector<Tape::Edit> ahead(std::make_move_iterator(first), std::make_move_iterator(tape_.edits.end()));
    tape_.edits.erase(first, tape_.edits.end());
    if (!ahead.empty()) {
        drop_checkpoints_ahead();
    }
    return ahead;
}

} // namespace pinwheel
