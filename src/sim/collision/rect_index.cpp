#include "sim/collision/rect_index.h"

#include "base/bug.h"
#include "sim/collision/lattice.h"

#include <algorithm>
#include <bit>

namespace pinwheel {
namespace {

/// Cell sizes are powers of four. Finer steps would make more grids for every query to visit.
int shift_for(std::int64_t size) {
    const auto bits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(size)));
    return (bits + 1) / 2 * 2;
}

bool meet(const Rect& a, const Rect& b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

} // namespace

void RectIndex::clear() {
    for (Grid& grid : grids_) {
        for (const std::uint32_t id : grid.members) {
            buckets_[bucket_of(items_[id].cell)] = none;
            items_[id].cell = {};
        }
        grid.members.clear();
    }
    count_ = 0;
}

void RectIndex::insert(std::uint32_t id, const Rect& rect) {
    PINWHEEL_ASSERT(id != none);
    if (id >= items_.size()) {
        items_.resize(id + 1);
    }
    const Cell cell = is_proper(rect) ? cell_for(rect) : Cell{};
    Item& item = items_[id];
    item.rect = rect;
    if (cell == item.cell) {
        return;
    }
    if (item.cell.grid != none) {
        leave(id);
    }
    item.cell = cell;
    if (cell.grid != none) {
        enter(id);
    }
}

void RectIndex::query(const Rect& area, std::vector<std::uint32_t>& out) const {
    out.clear();
    if (!is_proper(area)) {
        return;
    }
    for (std::uint32_t grid = 0; grid < grids_.size(); ++grid) {
        if (!grids_[grid].members.empty()) {
            query_grid(grid, area, out);
        }
    }
    // The order they were found in depends on the index's past, which a restored world does not share.
    std::ranges::sort(out);
}

RectIndex::Cell RectIndex::cell_for(const Rect& rect) {
    const std::int64_t left = to_lattice(rect.min.x);
    const std::int64_t top = to_lattice(rect.min.y);
    const int shift_x = shift_for(to_lattice(rect.max.x) - left);
    const int shift_y = shift_for(to_lattice(rect.max.y) - top);
    auto grid = std::ranges::find_if(
        grids_, [&](const Grid& known) { return known.shift_x == shift_x && known.shift_y == shift_y; });
    if (grid == grids_.end()) {
        grid = grids_.insert(grid, {shift_x, shift_y});
    }
    return {left >> shift_x, top >> shift_y, static_cast<std::uint32_t>(grid - grids_.begin())};
}

std::uint32_t RectIndex::bucket_of(const Cell& cell) const {
    constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    std::uint64_t hash = (static_cast<std::uint64_t>(cell.x) + (std::uint64_t{cell.grid} << 40)) * golden_ratio;
    hash = ((hash ^ hash >> 32) + static_cast<std::uint64_t>(cell.y)) * golden_ratio;
    return static_cast<std::uint32_t>(hash >> (64 - std::countr_zero(buckets_.size())));
}

void RectIndex::enter(std::uint32_t id) {
    if (++count_ > buckets_.size() / 2) {
        buckets_.assign(std::max<std::size_t>(64, buckets_.size() * 2), none);
        for (const Grid& grid : grids_) {
            for (const std::uint32_t member : grid.members) {
                link(member);
            }
        }
    }
    std::vector<std::uint32_t>& members = grids_[items_[id].cell.grid].members;
    items_[id].place_in_members = static_cast<std::uint32_t>(members.size());
    members.push_back(id);
    link(id);
}

void RectIndex::leave(std::uint32_t id) {
    const Item& item = items_[id];
    if (item.next_in_bucket != none) {
        items_[item.next_in_bucket].previous_in_bucket = item.previous_in_bucket;
    }
    if (item.previous_in_bucket != none) {
        items_[item.previous_in_bucket].next_in_bucket = item.next_in_bucket;
    } else {
        buckets_[bucket_of(item.cell)] = item.next_in_bucket;
    }
    std::vector<std::uint32_t>& members = grids_[item.cell.grid].members;
    members[item.place_in_members] = members.back();
    items_[members.back()].place_in_members = item.place_in_members;
    members.pop_back();
    --count_;
}

void RectIndex::link(std::uint32_t id) {
    std::uint32_t& first = buckets_[bucket_of(items_[id].cell)];
    items_[id].previous_in_bucket = none;
    items_[id].next_in_bucket = first;
    if (first != none) {
        items_[first].previous_in_bucket = id;
    }
    first = id;
}

void RectIndex::query_grid(std::uint32_t grid, const Rect& area, std::vector<std::uint32_t>& out) const {
    const auto& [shift_x, shift_y, members] = grids_[grid];
    // A member reaches at most into the next cell to the right and below, so look one further left and up.
    const Cell first{(to_lattice(area.min.x) >> shift_x) - 1, (to_lattice(area.min.y) >> shift_y) - 1, grid};
    const Cell last{to_lattice(area.max.x) >> shift_x, to_lattice(area.max.y) >> shift_y, grid};
    const double cells = static_cast<double>(last.x - first.x + 1) * static_cast<double>(last.y - first.y + 1);
    if (cells >= static_cast<double>(members.size())) {
        for (const std::uint32_t id : members) {
            if (meet(items_[id].rect, area)) {
                out.push_back(id);
            }
        }
        return;
    }
    for (Cell cell = first; cell.y <= last.y; ++cell.y) {
        for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
            for (std::uint32_t id = buckets_[bucket_of(cell)]; id != none; id = items_[id].next_in_bucket) {
                if (items_[id].cell == cell && meet(items_[id].rect, area)) {
                    out.push_back(id);
                }
            }
        }
    }
}

} // namespace pinwheel
