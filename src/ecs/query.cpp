#include "ecs/query.h"

#include <algorithm>

namespace pinwheel::ecs {

bool Query::matches(const Table& table) const {
    const auto present = [&](ComponentId id) { return table.has(id); };
    return std::ranges::all_of(with, present) && std::ranges::none_of(without, present);
}

std::span<const std::uint32_t> QueryCache::find(const Query& query, std::span<const Table> tables) {
    auto asked = std::ranges::find(untyped_, query, &Asked::query);
    if (asked == untyped_.end()) {
        asked = untyped_.insert(asked, {query});
    }
    return asked->answer.catch_up(tables, [&](const Table& table) { return query.matches(table); });
}

} // namespace pinwheel::ecs
