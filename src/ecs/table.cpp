#include "ecs/table.h"

#include "base/bug.h"

#include <algorithm>
#include <cstring>
#include <limits>
#include <new>
#include <utility>

namespace pinwheel::ecs {
namespace {

constexpr std::uint32_t first_capacity = 8;

/// With one cache line to spare. Capacities are powers of two, so without it the same row of every column would
/// compete for the same cache set.
std::uint64_t column_bytes(std::uint32_t capacity, std::uint32_t stride) {
    const std::uint64_t lines = (std::uint64_t{capacity} * stride + column_alignment - 1) / column_alignment;
    return (lines + 1) * column_alignment;
}

} // namespace

Table::Table(std::span<const ComponentId> components, const ComponentTypes& types)
    : columns_(components.empty() ? 0 : index_of(components.back()) + 1),
      components_(components.begin(), components.end()) {
    for (const ComponentId id : components_) {
        columns_[index_of(id)] = {.stride = types.size_of(id), .present = true};
    }
}

Table::Table(const Table& other) {
    *this = other;
}

Table& Table::operator=(const Table& other) {
    if (this != &other) {
        components_ = other.components_;
        columns_ = other.columns_;
        lay_out(std::max(capacity_, other.size_));
        copy_rows(other);
    }
    return *this;
}

void Table::FreeBlock::operator()(std::byte* block) const {
    ::operator delete(block, std::align_val_t{column_alignment});
}

void Table::copy_row(std::uint32_t row, const Table& source, std::uint32_t source_row) {
    for (const ComponentId id : components_) {
        const Column& column = columns_[index_of(id)];
        if (const void* value = source.cell(id, source_row)) {
            std::memcpy(address(column, row), value, column.stride);
        } else {
            std::memset(address(column, row), 0, column.stride);
        }
    }
}

void Table::zero_row(std::uint32_t row) {
    for (const ComponentId id : components_) {
        const Column& column = columns_[index_of(id)];
        std::memset(address(column, row), 0, column.stride);
    }
}

void Table::grow() {
    Table old = std::move(*this);
    components_ = old.components_;
    columns_ = old.columns_;
    lay_out(std::max(first_capacity, old.capacity_ * 2));
    copy_rows(old);
}

void Table::lay_out(std::uint32_t capacity) {
    size_ = 0;
    capacity_ = capacity;
    if (capacity == 0) {
        // Most tables are only steps on the way to another, and never hold a row.
        for (Column& column : columns_) {
            column.offset = 0;
        }
        return;
    }
    std::uint64_t end = column_bytes(capacity, sizeof(Entity));
    for (const ComponentId id : components_) {
        Column& column = columns_[index_of(id)];
        column.offset = static_cast<std::size_t>(end);
        end += column_bytes(capacity, column.stride);
    }
    PINWHEEL_ASSERT(end < std::numeric_limits<std::size_t>::max());
    if (!block_ || end > block_size_) {
        block_size_ = static_cast<std::size_t>(end);
        block_.reset(static_cast<std::byte*>(::operator new(block_size_, std::align_val_t{column_alignment})));
    }
}

void Table::copy_rows(const Table& source) {
    size_ = source.size_;
    if (size_ == 0) {
        return;
    }
    std::ranges::copy(source.entities(), entity_column());
    for (const ComponentId id : components_) {
        const Column& column = columns_[index_of(id)];
        std::memcpy(address(column, 0), source.cell(id, 0), std::size_t{size_} * column.stride);
    }
}

} // namespace pinwheel::ecs
