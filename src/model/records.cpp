#include "model/records.h"

#include "base/free_number.h"

namespace pinwheel {

Records::Records(const Records& other) {
    index_.reserve(other.size());
    for (const Json& record : other) {
        insert(record);
    }
}

Records& Records::operator=(const Records& other) {
    *this = Records(other);
    return *this;
}

const Json* Records::find(std::string_view id) const {
    const auto found = index_.find(id);
    return found == index_.end() ? nullptr : &*found->second.position;
}

Json* Records::find(std::string_view id) {
    const auto found = index_.find(id);
    if (found == index_.end()) {
        return nullptr;
    }
    found->second.text.clear();
    return &*found->second.position;
}

const Records::Entry& Records::entry(std::string_view id) const {
    const auto found = index_.find(id);
    PINWHEEL_ASSERT(found != index_.end());
    return found->second;
}

std::list<Json>::const_iterator Records::position_of(std::string_view id) const {
    return entry(id).position;
}

std::string& Records::kept_text(const Json& record) const {
    return entry(id_of(record)).text;
}

std::string_view Records::after(std::string_view id) const {
    const auto next = std::next(position_of(id));
    return next == list_.end() ? std::string_view() : id_of(*next);
}

void Records::insert(Json record, std::string_view before) {
    const auto next = before.empty() ? index_.end() : index_.find(before);
    const auto placed = list_.insert(next == index_.end() ? list_.end() : next->second.position, std::move(record));
    const bool is_new = index_.emplace(id_of(*placed), Entry{placed}).second;
    PINWHEEL_ASSERT(is_new);
}

Json Records::remove(std::string_view id) {
    const auto found = index_.find(id);
    PINWHEEL_ASSERT(found != index_.end());
    Json record = std::move(*found->second.position);
    list_.erase(found->second.position);
    index_.erase(found);
    return record;
}

std::string Records::unused_id(std::string_view stem) const {
    const auto numbered = [&](std::size_t number) {
        return std::string(stem) + (number > 1 ? std::to_string(number) : "");
    };
    return numbered(free_number([&](std::size_t number) { return find(numbered(number)) != nullptr; }));
}

} // namespace pinwheel
