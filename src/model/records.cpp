#include "model/records.h"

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
    return found == index_.end() ? nullptr : &*found->second;
}

Json* Records::find(std::string_view id) {
    return const_cast<Json*>(std::as_const(*this).find(id));
}

std::string_view Records::after(std::string_view id) const {
    const auto found = index_.find(id);
    PINWHEEL_ASSERT(found != index_.end());
    const auto next = std::next(found->second);
    return next == list_.end() ? std::string_view() : id_of(*next);
}

void Records::insert(Json record, std::string_view before) {
    const auto next = before.empty() ? index_.end() : index_.find(before);
    const auto placed = list_.insert(next == index_.end() ? list_.end() : next->second, std::move(record));
    const bool is_new = index_.emplace(id_of(*placed), placed).second;
    PINWHEEL_ASSERT(is_new);
}

Json Records::remove(std::string_view id) {
    const auto found = index_.find(id);
    PINWHEEL_ASSERT(found != index_.end());
    Json record = std::move(*found->second);
    list_.erase(found->second);
    index_.erase(found);
    return record;
}

std::string Records::unused_id(std::string_view stem) const {
    const auto numbered = [&](std::size_t number) {
        return std::string(stem) + (number > 1 ? std::to_string(number) : "");
    };
    // Doubling and then halving finds the end of a long run of numbered ids without trying each.
    std::size_t taken = 0;
    std::size_t free = 1;
    while (find(numbered(free)) != nullptr) {
        taken = std::exchange(free, free * 2);
    }
    while (free - taken > 1) {
        const std::size_t middle = (taken + free) / 2;
        (find(numbered(middle)) != nullptr ? taken : free) = middle;
    }
    return numbered(free);
}

} // namespace pinwheel
