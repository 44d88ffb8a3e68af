#include "ecs/registry.h"

namespace pinwheel::ecs {

std::uint32_t Registry::table_for(std::span<const ComponentId> components) {
    std::uint32_t table = TableGraph::root;
    for (const ComponentId id : components) {
        table = table_with(table, id);
    }
    return table;
}

Entity Registry::create(std::span<const ComponentId> components) {
    const std::uint32_t table = table_for(components);
    const Entity entity = reserve();
    tables_[table].zero_row(append(table, entity));
    return entity;
}

void* Registry::add(Entity entity, ComponentId id) {
    PINWHEEL_ASSERT(alive(entity));
    if (!has(entity, id)) {
        toggle(entity, id);
    }
    return get(entity, id);
}

void Registry::remove(Entity entity, ComponentId id) {
    if (has(entity, id)) {
        toggle(entity, id);
    }
}

std::span<const ComponentId> Registry::components_of(Entity entity) const {
    const Location* location = entities_.find(entity);
    return location != nullptr ? tables_[location->table].components() : std::span<const ComponentId>{};
}

void Registry::toggle(Entity entity, ComponentId id) {
    guard_.note_change();
    const Location from = *entities_.find(entity);
    const std::uint32_t table = tables_.neighbor(from.table, id, types_);
    const std::uint32_t row = tables_[table].append(entity);
    tables_[table].copy_row(row, tables_[from.table], from.row);
    erase_row(from);
    entities_.place(entity, {table, row});
}

} // namespace pinwheel::ecs
