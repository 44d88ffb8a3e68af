#include "model/edit/history.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace pinwheel {

void History::undo() {
    if (can_undo()) {
        undone_.push_back(revert(std::move(done_.back())));
        done_.pop_back();
    }
}

void History::redo() {
    if (can_redo()) {
        done_.push_back(revert(std::move(undone_.back())));
        undone_.pop_back();
    }
}

std::optional<Operation> History::apply(Operation operation) {
    std::optional<Operation> inverse = apply_operation(*project_, std::move(operation));
    if (inverse) {
        const auto* set = std::get_if<SetValue>(&*inverse);
        const auto* note = std::get_if<Note>(&*inverse);
        changes_.push_back(
            {address_of(*inverse), set != nullptr ? set->keys : KeyPath(), note != nullptr ? note->unsaid : Json()});
    }
    return inverse;
}

History::Step History::revert(Step step) {
    Step back{std::move(step.label), {}};
    for (Operation& operation : step.inverses | std::views::reverse) {
        if (std::optional<Operation> inverse = apply(std::move(operation))) {
            back.inverses.push_back(std::move(*inverse));
        }
    }
    return back;
}

Transaction::Transaction(History& history, std::string label) : history_(&history), step_{std::move(label), {}} {
    PINWHEEL_ASSERT(!history.open_);
    history.open_ = true;
}

Transaction::~Transaction() {
    if (open_) {
        roll_back();
        history_->open_ = false;
    }
}

void Transaction::set(Address at, KeyPath keys, Json value) {
    apply(SetValue{std::move(at), std::move(keys), std::move(value)});
}

void Transaction::erase(Address at, KeyPath keys) {
    apply(SetValue{std::move(at), std::move(keys), std::nullopt});
}

void Transaction::insert(std::string asset, Section section, Json record, std::string before) {
    Address at{std::move(asset), section, std::string(id_of(record))};
    apply(PutRecord{std::move(at), std::move(record), std::move(before)});
}

void Transaction::remove(Address at) {
    apply(PutRecord{std::move(at), std::nullopt});
}

void Transaction::move(Address at, std::string before) {
    apply(MoveRecord{std::move(at), std::move(before)});
}

void Transaction::put_asset(Asset asset) {
    Address at{asset.path};
    apply(PutAsset{std::move(at), std::make_shared<const Asset>(std::move(asset))});
}

void Transaction::remove_asset(std::string path) {
    PINWHEEL_ASSERT(path != project_file);
    apply(PutAsset{{std::move(path)}, nullptr});
}

void Transaction::note(Json said, Json unsaid) {
    apply(Note{{}, std::move(said), std::move(unsaid)});
}

void Transaction::roll_back() {
    history_->revert({{}, std::exchange(step_.inverses, {})});
    refusal_.reset();
}

std::optional<Problem> Transaction::commit() {
    PINWHEEL_ASSERT(open_);
    std::optional<Problem> refusal = refusal_;
    if (refusal) {
        roll_back();
    }
    if (!step_.inverses.empty()) {
        history_->done_.push_back(std::move(step_));
        history_->undone_.clear();
    }
    open_ = history_->open_ = false;
    return refusal;
}

std::optional<Problem> Transaction::commit_as_sequel() {
    std::vector<History::Step>& done = history_->done_;
    if (refusal_ || done.empty() || done.back().label != step_.label || !history_->undone_.empty()) {
        return commit();
    }
    // Only the oldest value of each place has to come back, so the step stops growing.
    using Place = std::tuple<std::string, std::optional<Section>, std::string, KeyPath>;
    std::set<Place> known;
    const auto is_new = [&](const Operation& inverse) {
        const auto* set = std::get_if<SetValue>(&inverse);
        return set == nullptr || known.emplace(set->at.asset, set->at.section, set->at.id, set->keys).second;
    };
    std::vector<Operation>& joined = done.back().inverses;
    std::ranges::for_each(joined, is_new);
    std::ranges::copy_if(std::exchange(step_.inverses, {}), std::back_inserter(joined), is_new);
    return commit();
}

void Transaction::apply(Operation operation) {
    PINWHEEL_ASSERT(open_);
    const Asset* asset = project().find(address_of(operation).asset);
    const bool is_part = asset != nullptr && !std::holds_alternative<PutAsset>(operation);
    if (is_part && asset->is(TypeId::script)) {
        refusal_ = Problem{"a script's values stand in its text; change them in the Script tab", asset->path};
    } else if (is_part && !asset->damage.empty()) {
        refusal_ = asset->damage.front();
        refusal_->message = "the file cannot be edited here until it is mended: " + refusal_->message;
    } else if (std::optional<Operation> inverse = history_->apply(std::move(operation))) {
        step_.inverses.push_back(std::move(*inverse));
    }
}

} // namespace pinwheel
