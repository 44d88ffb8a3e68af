#include "model/edit/operation.h"

namespace pinwheel {
namespace {

Asset& asset_at(Project& project, const Address& at) {
    const auto found = project.assets.find(at.asset);
    PINWHEEL_ASSERT(found != project.assets.end());
    return found->second;
}

Records& records_at(Project& project, const Address& at) {
    PINWHEEL_ASSERT(at.section.has_value());
    return asset_at(project, at).records(*at.section);
}

std::optional<Operation> perform(Project& project, SetValue set) {
    Json* owner = set.at.section ? records_at(project, set.at).find(set.at.id) : &asset_at(project, set.at).fields;
    PINWHEEL_ASSERT(owner != nullptr && !set.keys.empty() && !(set.at.section && set.keys[0] == "id"));

    // The change is made at the first key that does not lead to an object, so one set takes all of it back.
    std::size_t depth = 0;
    for (; depth + 1 < set.keys.size() && (*owner)[set.keys[depth]].is_object(); ++depth) {
        owner = owner->find(set.keys[depth]);
    }
    for (; set.keys.size() > depth + 1; set.keys.pop_back()) {
        if (!set.value) {
            return std::nullopt;
        }
        set.value = Json::object({{set.keys.back(), std::move(*set.value)}});
    }

    const Json* current = owner->find(set.keys.back());
    std::optional<Json> old = current != nullptr ? std::optional(*current) : std::nullopt;
    if (old == set.value) {
        return std::nullopt;
    }
    if (set.value) {
        owner->set(set.keys.back(), std::move(*set.value));
    } else {
        owner->erase(set.keys.back());
    }
    return SetValue{std::move(set.at), std::move(set.keys), std::move(old)};
}

std::optional<Operation> perform(Project& project, PutRecord put) {
    Records& records = records_at(project, put.at);
    if (put.record) {
        records.insert(std::move(*put.record), put.before);
        return PutRecord{std::move(put.at), std::nullopt};
    }
    std::string before(records.after(put.at.id));
    Json record = records.remove(put.at.id);
    return PutRecord{std::move(put.at), std::move(record), std::move(before)};
}

std::optional<Operation> perform(Project& project, MoveRecord move) {
    Records& records = records_at(project, move.at);
    std::string before(records.after(move.at.id));
    if (move.before == before || move.before == move.at.id) {
        return std::nullopt;
    }
    records.insert(records.remove(move.at.id), move.before);
    return MoveRecord{std::move(move.at), std::move(before)};
}

std::optional<Operation> perform(Project& project, PutAsset put) {
    std::shared_ptr<const Asset> old;
    if (auto entry = project.assets.extract(put.at.asset)) {
        old = std::make_shared<const Asset>(std::move(entry.mapped()));
    }
    if (put.asset) {
        project.put(*put.asset);
    } else if (!old) {
        return std::nullopt;
    }
    return PutAsset{std::move(put.at), std::move(old)};
}

std::optional<Operation> perform(Project& /*project*/, Note note) {
    return Note{std::move(note.at), std::move(note.unsaid), std::move(note.said)};
}

} // namespace

const Address& address_of(const Operation& operation) {
    return std::visit([](const auto& held) -> const Address& { return held.at; }, operation);
}

std::optional<Operation> apply_operation(Project& project, Operation operation) {
    std::optional<Operation> inverse =
        std::visit([&](auto& held) { return perform(project, std::move(held)); }, operation);
    if (inverse && !std::holds_alternative<Note>(*inverse)) {
        ++project.revision;
        if (const auto asset = project.assets.find(address_of(*inverse).asset); asset != project.assets.end()) {
            asset->second.revision = project.revision;
        }
    }
    return inverse;
}

} // namespace pinwheel
