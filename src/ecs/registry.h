// Entities and their components, stored by archetype.
#pragma once

#include "base/bug.h"
#include "ecs/component.h"
#include "ecs/entity.h"
#include "ecs/entity_index.h"
#include "ecs/query.h"
#include "ecs/structure_guard.h"
#include "ecs/table_graph.h"

#include <cstdint>
#include <cstring>
#include <span>
#include <tuple>
#include <type_traits>
#include <utility>

namespace pinwheel::ecs {

/// A copy is a checkpoint: given the same calls it hands out the same handles and iterates in the same order.
/// Assignment reuses the memory it has.
///
/// Creating, destroying, adding and removing are structural changes. They may move any component, and are a bug while
/// a query runs: record them in `Commands` instead. Queries fill a cache, so even const ones need a single thread.
class Registry {
public:
    // Components

    /// Registers `T` on first use.
    template <Component T>
    ComponentId component() {
        ComponentId id = types_.find<T>();
        if (id == ComponentId::none) [[unlikely]] {
            id = types_.define(stored_size<T>, std::is_empty_v<T> ? 1 : alignof(T));
            types_.bind(type_key<T>(), id);
        }
        return id;
    }

    /// `none` if `T` is not registered.
    template <Component T>
    ComponentId find_component() const {
        return types_.find<T>();
    }

    /// A component with no C++ type. `size` is a multiple of `align`, or 0 for a tag.
    ComponentId define_component(std::uint32_t size, std::uint32_t align) { return types_.define(size, align); }

    /// Lets `T` stand for a component of the same size. `T` must not stand for another already.
    template <Component T>
    void bind(ComponentId id) {
        PINWHEEL_ASSERT(types_.size_of(id) == stored_size<T>);
        guard_.note_change();
        types_.bind(type_key<T>(), id);
        queries_.forget_typed();
    }

    std::uint32_t component_count() const { return types_.count(); }
    std::uint32_t component_size(ComponentId id) const { return types_.size_of(id); }

    // Entities

    template <Component... Ts>
        requires(!std::is_convertible_v<Ts&, std::span<const ComponentId>> && ...)
    Entity create(Ts... values) {
        const Entity entity = reserve();
        create_reserved(entity, values...);
        return entity;
    }

    /// Straight into the table for `components`, all zeroed. They may come in any order, and repeat.
    Entity create(std::span<const ComponentId> components);

    /// A handle that is not alive until `create_reserved`. This is no structural change.
    Entity reserve() { return entities_.reserve(); }

    bool is_reserved(Entity entity) const { return entities_.reserved(entity); }
    /// The next entity to be created gets this reserved handle.
    void offer(Entity entity) {
        PINWHEEL_ASSERT(entities_.reserved(entity));
        entities_.offer(entity);
    }

    /// The number of the table for `components`, which stays good in this registry and its later copies.
    std::uint32_t table_for(std::span<const ComponentId> components);
    /// Gives the reserved entity a row there, whose components the caller must write.
    std::pair<Table&, std::uint32_t> create_in(std::uint32_t table, Entity entity) {
        return {tables_[table], append(table, entity)};
    }

    template <Component... Ts>
    void create_reserved(Entity entity, Ts... values) {
        std::uint32_t table = TableGraph::root;
        ((table = table_with(table, component<Ts>())), ...);
        [[maybe_unused]] const std::uint32_t row = append(table, entity);
        (std::memcpy(tables_[table].cell(types_.find<Ts>(), row), &values, stored_size<Ts>), ...);
    }

    /// Does nothing to an entity that is not alive.
    void destroy(Entity entity) {
        if (const Location* location = entities_.find(entity)) {
            guard_.note_change();
            erase_row(*location);
            entities_.release(entity);
            --size_;
        }
    }

    bool alive(Entity entity) const { return entities_.find(entity) != nullptr; }
    std::uint32_t size() const { return size_; }
    /// Whether no more than `spare` handles are left.
    bool is_full(std::size_t spare) const { return entities_.is_full(spare) || size_ + spare >= Entity::index_limit; }

    // The components of one entity

    /// Adds or overwrites. The entity must be alive.
    template <Component T>
    T& add(Entity entity, T value = {}) {
        void* cell = add(entity, component<T>());
        std::memcpy(cell, &value, stored_size<T>);
        return *static_cast<T*>(cell);
    }

    /// Adds it zeroed, or leaves it as it is. The entity must be alive.
    void* add(Entity entity, ComponentId id);

    /// Does nothing if the entity is not alive or lacks the component.
    void remove(Entity entity, ComponentId id);
    template <Component T>
    void remove(Entity entity) {
        remove(entity, types_.find<T>());
    }

    /// Null if the entity is not alive or lacks the component.
    const void* get(Entity entity, ComponentId id) const {
        const Location* location = entities_.find(entity);
        return location != nullptr ? tables_[location->table].cell(id, location->row) : nullptr;
    }
    void* get(Entity entity, ComponentId id) {
        const Location* location = entities_.find(entity);
        return location != nullptr ? tables_[location->table].cell(id, location->row) : nullptr;
    }
    template <Component T>
    const T* get(Entity entity) const {
        return static_cast<const T*>(get(entity, types_.find<T>()));
    }
    template <Component T>
    T* get(Entity entity) {
        return static_cast<T*>(get(entity, types_.find<T>()));
    }

    bool has(Entity entity, ComponentId id) const { return get(entity, id) != nullptr; }
    template <Component T>
    bool has(Entity entity) const {
        return get<T>(entity) != nullptr;
    }

    /// Null unless it is alive.
    const Location* locate(Entity entity) const { return entities_.find(entity); }
    /// The table and the row of an entity that is alive.
    std::pair<const Table&, std::uint32_t> place_of(Entity entity) const {
        const Location* location = entities_.find(entity);
        PINWHEEL_ASSERT(location != nullptr);
        return {tables_[location->table], location->row};
    }

    /// By their numbers, also those that are empty.
    std::span<const Table> tables() const { return tables_.all(); }

    /// In ascending order. Empty if the entity is not alive.
    std::span<const ComponentId> components_of(Entity entity) const;

    /// While this stays the same, so does every answer of `get`. Never 0. It only grows, also when a checkpoint is
    /// restored, so it is no part of the world's state.
    std::uint64_t structure_version() const { return guard_.version(); }

    // Queries. They go table by table, in order of the tables' making, and skip empty ones. They may nest.

    /// Calls `visit(Entity, Ts&...)`. `Terms` are components, const or not, mixed with `With<>` and `Without<>`.
    template <typename... Terms, typename Visit>
    void each(Visit visit) {
        each_table<Terms...>(by_row(visit));
    }
    template <typename... Terms, typename Visit>
    void each(Visit visit) const {
        each_table<Terms...>(by_row(visit));
    }

    /// Calls `visit(std::span<const Entity>, std::span<Ts>...)`.
    template <typename... Terms, typename Visit>
    void each_table(Visit visit) {
        visit_tables(*this, queries_.find<Terms...>(tables_.all(), types_), by_column<Terms...>(visit));
    }
    template <typename... Terms, typename Visit>
    void each_table(Visit visit) const {
        visit_tables(*this, queries_.find<Terms...>(tables_.all(), types_), by_column<Terms...>(visit));
    }

    /// Calls `visit(Table&)`. An empty query visits every entity.
    template <typename Visit>
    void each_table(const Query& query, Visit visit) {
        visit_tables(*this, queries_.find(query, tables_.all()), visit);
    }
    template <typename Visit>
    void each_table(const Query& query, Visit visit) const {
        visit_tables(*this, queries_.find(query, tables_.all()), visit);
    }

private:
    template <typename T>
    static std::uint32_t type_key() {
        return TypeKey<ComponentTypes, std::remove_const_t<T>>::get();
    }

    template <typename Self, typename Visit>
    static void visit_tables(Self& self, std::span<const std::uint32_t> tables, Visit&& visit) {
        const StructureGuard::Lock lock(self.guard_);
        for (const std::uint32_t table : tables) {
            if (self.tables_[table].size() != 0) {
                visit(self.tables_[table]);
            }
        }
    }

    template <typename... Terms, typename Visit>
    auto by_column(Visit& visit) const {
        return [&](auto& table) {
            std::apply(visit, std::tuple_cat(std::tuple(table.entities()), QueryTerm<Terms>::column(table, types_)...));
        };
    }

    template <typename Visit>
    static auto by_row(Visit& visit) {
        return [&](std::span<const Entity> entities, auto... columns) {
            for (std::size_t row = 0; row < entities.size(); ++row) {
                visit(entities[row], columns[row]...);
            }
        };
    }

    std::uint32_t table_with(std::uint32_t table, ComponentId id) {
        return tables_[table].has(id) ? table : tables_.neighbor(table, id, types_);
    }

    std::uint32_t append(std::uint32_t table, Entity entity) {
        guard_.note_change();
        PINWHEEL_ASSERT(entities_.reserved(entity));
        const std::uint32_t row = tables_[table].append(entity);
        entities_.place(entity, {table, row});
        ++size_;
        return row;
    }

    /// Moves a living entity to the table that differs from its own in `id`.
    void toggle(Entity entity, ComponentId id);
    void erase_row(Location location) {
        Table& table = tables_[location.table];
        table.erase(location.row);
        if (location.row < table.size()) {
            entities_.place(table.entities()[location.row], location);
        }
    }

    // First, so that an assignment during a query is caught before it frees anything.
    StructureGuard guard_;
    ComponentTypes types_;
    EntityIndex entities_;
    TableGraph tables_;
    mutable QueryCache queries_;
    std::uint32_t size_ = 0;
};

} // namespace pinwheel::ecs
