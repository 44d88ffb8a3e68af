// Long rows of sibling sprites, which can be drawn without walking the hierarchy.
#pragma once

#include "sim/slot.h"

#include <span>
#include <vector>

namespace pinwheel {

struct World;

class SpriteRuns {
public:
    /// Siblings that follow each other, lie in one table, and have nothing below them that is drawn.
    struct Run {
        /// In that table, in hierarchy order.
        std::span<const std::uint32_t> rows;
        Entity last;
    };

    /// Walks the world again if objects have come, gone or been moved.
    void refresh(const World& world);
    /// It has no rows unless one begins at the object.
    Run starting_at(Entity object) const {
        const std::uint32_t number = object.index < numbers_.size() ? numbers_[object.index] : 0;
        if (number == 0) {
            return {};
        }
        const Stretch& stretch = stretches_[number - 1];
        return {std::span(rows_).subspan(stretch.first, stretch.count), stretch.last};
    }

private:
    struct Stretch {
        std::size_t first;
        std::size_t count;
        Entity last;
    };

    void find_among(const World& world, Entity first_sibling);

    std::uint64_t version_ = 0;
    /// By the index of a run's first object: its stretch, counted from 1.
    std::vector<std::uint32_t> numbers_;
    std::vector<Stretch> stretches_;
    std::vector<std::uint32_t> rows_;
};

} // namespace pinwheel
