#include "ecs/table_graph.h"

#include "base/bug.h"

#include <algorithm>

namespace pinwheel::ecs {

TableGraph::TableGraph() {
    find_or_add({}, {});
}

std::uint32_t TableGraph::connect(std::uint32_t table, ComponentId id, const ComponentTypes& types) {
    PINWHEEL_ASSERT(index_of(id) < types.count());
    const std::span<const ComponentId> own = tables_[table].components();
    std::vector<ComponentId> components(own.begin(), own.end());
    if (std::erase(components, id) == 0) {
        components.insert(std::ranges::lower_bound(components, id), id);
    }
    const std::uint32_t other = find_or_add(components, types);
    set_edge(table, id, other);
    set_edge(other, id, table);
    return other;
}

std::uint32_t TableGraph::find_or_add(std::span<const ComponentId> components, const ComponentTypes& types) {
    const auto place = std::ranges::partition_point(sorted_, [&](std::uint32_t table) {
        return std::ranges::lexicographical_compare(tables_[table].components(), components);
    });
    if (place != sorted_.end() && std::ranges::equal(tables_[*place].components(), components)) {
        return *place;
    }
    const auto table = static_cast<std::uint32_t>(tables_.size());
    tables_.emplace_back(components, types);
    edges_.emplace_back();
    sorted_.insert(place, table);
    return table;
}

void TableGraph::set_edge(std::uint32_t from, ComponentId id, std::uint32_t to) {
    std::vector<std::uint32_t>& edges = edges_[from];
    if (index_of(id) >= edges.size()) {
        edges.resize(index_of(id) + 1, no_edge);
    }
    edges[index_of(id)] = to;
}

} // namespace pinwheel::ecs
