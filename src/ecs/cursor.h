#pragma once

#include "ecs/registry.h"

namespace pinwheel::ecs {

/// Reads components of entities in an order of the caller's, such as the hierarchy's. It looks columns up only when the
/// table differs from the last entity's, and is good until the next structural change.
template <Component... Ts>
class Cursor {
public:
    explicit Cursor(const Registry& registry) : registry_(registry) {}

    /// Null for a component that the entity lacks. The entity must be alive.
    std::tuple<const Ts*...> at(Entity entity) {
        const auto [table, row] = registry_.place_of(entity);
        if (&table != table_) {
            table_ = &table;
            columns_ = {static_cast<const Ts*>(table.cell(registry_.find_component<Ts>(), 0))...};
        }
        return {in_row(std::get<const Ts*>(columns_), row)...};
    }

private:
    template <typename T>
    static const T* in_row(const T* column, std::uint32_t row) {
        return column != nullptr ? column + row : nullptr;
    }

    const Registry& registry_;
    const Table* table_ = nullptr;
    std::tuple<const Ts*...> columns_;
};

} // namespace pinwheel::ecs
