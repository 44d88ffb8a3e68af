// Finds the rectangles near a place, while they come and move one at a time.
//
// A rectangle lives in one cell, that of its top left corner, in a grid whose cells are just larger than it is in each
// direction. There is a grid for each class of width and height in use, and all their cells share one hash table.
#pragma once

#include "base/vector.h"

#include <cstdint>
#include <vector>

namespace pinwheel {

class RectIndex {
public:
    /// Keeps its memory.
    void clear();

    /// Adds `id`, or moves it. Ids index an array, so they should be small.
    void insert(std::uint32_t id, const Rect& rect);

    /// Replaces `out` with the ids whose rectangles overlap or touch `area`, in ascending order.
    /// A rectangle that is inside out or holds a NaN meets nothing.
    void query(const Rect& area, std::vector<std::uint32_t>& out) const;

private:
    static constexpr std::uint32_t none = 0xffffffff;

    struct Grid {
        /// A cell is 2^shift steps of the lattice wide or tall.
        int shift_x = 0;
        int shift_y = 0;
        /// For queries that cover more cells than the grid has members.
        std::vector<std::uint32_t> members{};
    };

    struct Cell {
        std::int64_t x = 0;
        std::int64_t y = 0;
        std::uint32_t grid = none;

        bool operator==(const Cell&) const = default;
    };

    struct Item {
        Rect rect;
        /// Has no grid while the id is not in the index.
        Cell cell;
        std::uint32_t next_in_bucket = none;
        std::uint32_t previous_in_bucket = none;
        std::uint32_t place_in_members = 0;
    };

    Cell cell_for(const Rect& rect);
    std::uint32_t bucket_of(const Cell& cell) const;
    void enter(std::uint32_t id);
    void leave(std::uint32_t id);
    void link(std::uint32_t id);
    void query_grid(std::uint32_t grid, const Rect& area, std::vector<std::uint32_t>& out) const;

    /// By id.
    std::vector<Item> items_;
    std::vector<Grid> grids_;
    /// Each bucket's first id. Their number is a power of two, and at least twice `count_`.
    std::vector<std::uint32_t> buckets_;
    std::uint32_t count_ = 0;
};

} // namespace pinwheel
