// An archetype: all the entities that have exactly the same components, one row each and one array a component.
#pragma once

#include "ecs/component.h"
#include "ecs/entity.h"

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <vector>

namespace pinwheel::ecs {

/// As `memcpy`. Many components are so small that the call would cost more than the copy.
inline void copy_cell(void* to, const void* from, std::size_t size) {
    constexpr std::size_t word = 8;
    if (size >= word && size <= 2 * word) {
        std::memcpy(to, from, word);
        std::memcpy(static_cast<std::byte*>(to) + size - word, static_cast<const std::byte*>(from) + size - word, word);
    } else {
        std::memcpy(to, from, size);
    }
}

class Table {
public:
    /// `components` is in ascending order.
    Table(std::span<const ComponentId> components, const ComponentTypes& types);
    Table(const Table& other);
    /// Keeps its memory if that is large enough.
    Table& operator=(const Table& other);
    Table(Table&&) noexcept = default;
    Table& operator=(Table&&) noexcept = default;
    ~Table() = default;

    std::uint32_t size() const { return size_; }
    std::span<const ComponentId> components() const { return components_; }
    std::span<const Entity> entities() const { return {entity_column(), size_}; }

    bool has(ComponentId id) const { return index_of(id) < columns_.size() && columns_[index_of(id)].present; }

    /// One component of one row. Null if the table lacks it.
    void* cell(ComponentId id, std::uint32_t row) { return has(id) ? address(columns_[index_of(id)], row) : nullptr; }
    const void* cell(ComponentId id, std::uint32_t row) const {
        return has(id) ? address(columns_[index_of(id)], row) : nullptr;
    }
    /// For one that it has.
    void* known_cell(ComponentId id, std::uint32_t row) { return address(columns_[index_of(id)], row); }

private:
    // Rows come and go only through the registry, which keeps the entity index in step.
    friend class Registry;

    struct Column {
        std::size_t offset = 0;
        std::uint32_t stride = 0;
        bool present = false;
    };

    struct FreeBlock {
        void operator()(std::byte* block) const;
    };

    /// Returns the new row, whose components the caller must write.
    std::uint32_t append(Entity entity) {
        if (size_ == capacity_) [[unlikely]] {
            grow();
        }
        entity_column()[size_] = entity;
        return size_++;
    }

    /// Fills the gap with the last row.
    void erase(std::uint32_t row) {
        const std::uint32_t last = --size_;
        if (row == last) {
            return;
        }
        entity_column()[row] = entity_column()[last];
        for (const ComponentId id : components_) {
            const Column& column = columns_[index_of(id)];
            copy_cell(address(column, row), address(column, last), column.stride);
        }
    }
    /// Copies the components that both tables have, and zeroes the others.
    void copy_row(std::uint32_t row, const Table& source, std::uint32_t source_row);
    void zero_row(std::uint32_t row);

    void grow();
    /// Makes room for `capacity` rows, and forgets those it had.
    void lay_out(std::uint32_t capacity);
    void copy_rows(const Table& source);

    Entity* entity_column() const { return reinterpret_cast<Entity*>(block_.get()); }
    std::byte* address(const Column& column, std::uint32_t row) const {
        return block_.get() + column.offset + std::size_t{row} * column.stride;
    }

    /// The handles, then each component's array.
    std::unique_ptr<std::byte, FreeBlock> block_;
    /// Indexed by component id, so that finding a cell needs no search.
    std::vector<Column> columns_;
    std::uint32_t size_ = 0;
    std::uint32_t capacity_ = 0;
    std::size_t block_size_ = 0;
    std::vector<ComponentId> components_;
};

} // namespace pinwheel::ecs
