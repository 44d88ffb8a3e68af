#include "logic/vm/owner_addresses.h"

#include "sim/fields.h"

namespace pinwheel {

void OwnerAddresses::refresh(World& world, const BehaviorGroup& group) {
    if (std::exchange(version_, world.layout_version()) == world.layout_version()) {
        return;
    }
    columns_.resize(fields().size());
    for (Column& column : columns_) {
        column.addresses.clear();
    }
    rows_.assign(rows_.size(), no_row);
    distinct_ = true;
    for (std::uint32_t row = 0; const Entity owner : group.owners) {
        if (owner.index >= rows_.size()) {
            rows_.resize(std::size_t{owner.index} * 2 + 1, no_row);
        }
        distinct_ = std::exchange(rows_[owner.index], row++) == no_row && distinct_;
    }
}

void OwnerAddresses::fill(Column& column, World& world, const BehaviorGroup& group, std::uint32_t field) {
    column.packed_blocks.clear();
    for (std::uint32_t row = 0; row < group.size(); ++row) {
        double* address = number_address(world, group.owners[row], fields()[field]);
        if (row % block_lanes == 0) {
            column.packed_blocks.push_back(address);
        } else if (address != column.addresses.back() + packed_stride) {
            column.packed_blocks.back() = nullptr;
        }
        column.addresses.push_back(address);
    }
}

} // namespace pinwheel
