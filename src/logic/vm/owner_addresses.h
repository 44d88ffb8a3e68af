// What the blocks of one behaviour group need to know about its owners. It is worked out again when objects come or go.
#pragma once

#include "sim/world.h"

namespace pinwheel {

/// The instances in a block.
constexpr std::uint32_t block_lanes = 128;

class OwnerAddresses {
public:
    /// From one row's plain number to the next row's, in doubles.
    static constexpr std::size_t packed_stride = sizeof(Position) / sizeof(double);

    /// Where the owners keep one plain number.
    struct Column {
        /// By row.
        std::vector<double*> addresses;
        /// By block: the first address if the others follow it at `packed_stride`, as they do for objects that were
        /// made together; else null.
        std::vector<double*> packed_blocks;
    };

    void refresh(World& world, const BehaviorGroup& group);

    bool distinct() const { return distinct_; }
    static constexpr std::uint32_t no_row = 0xffffffff;
    /// Of the instance that the living `object` owns, if they are distinct.
    std::uint32_t row_of(Entity object) const { return object.index < rows_.size() ? rows_[object.index] : no_row; }

    const Column& of(World& world, const BehaviorGroup& group, std::uint32_t field) {
        if (columns_[field].addresses.empty()) {
            fill(columns_[field], world, group, field);
        }
        return columns_[field];
    }

private:
    static void fill(Column& column, World& world, const BehaviorGroup& group, std::uint32_t field);

    std::uint64_t version_ = 0;
    bool distinct_ = false;
    std::vector<Column> columns_;
    /// By the index of an owner's handle.
    std::vector<std::uint32_t> rows_;
};

} // namespace pinwheel
