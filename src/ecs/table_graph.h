// All of a registry's tables, joined by edges: adding or removing one component follows one edge.
#pragma once

#include "ecs/component.h"
#include "ecs/table.h"

#include <cstdint>
#include <span>
#include <vector>

namespace pinwheel::ecs {

/// Tables are numbered in order of first need, and are never removed.
class TableGraph {
public:
    /// The table with no components.
    static constexpr std::uint32_t root = 0;

    TableGraph();

    Table& operator[](std::uint32_t table) { return tables_[table]; }
    const Table& operator[](std::uint32_t table) const { return tables_[table]; }
    std::span<const Table> all() const { return tables_; }

    /// The table that differs from `table` in `id` alone. Making it moves every `Table`, though not their rows.
    std::uint32_t neighbor(std::uint32_t table, ComponentId id, const ComponentTypes& types) {
        const std::vector<std::uint32_t>& edges = edges_[table];
        if (index_of(id) < edges.size() && edges[index_of(id)] != no_edge) [[likely]] {
            return edges[index_of(id)];
        }
        return connect(table, id, types);
    }

private:
    static constexpr std::uint32_t no_edge = 0xffffffff;

    std::uint32_t connect(std::uint32_t table, ComponentId id, const ComponentTypes& types);
    std::uint32_t find_or_add(std::span<const ComponentId> components, const ComponentTypes& types);
    void set_edge(std::uint32_t from, ComponentId id, std::uint32_t to);

    std::vector<Table> tables_;
    /// By table, then by component id.
    std::vector<std::vector<std::uint32_t>> edges_;
    /// The tables' numbers, ordered by their lists of components.
    std::vector<std::uint32_t> sorted_;
};

} // namespace pinwheel::ecs
