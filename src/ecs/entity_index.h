// Hands out handles, and remembers where each living entity's row is.
#pragma once

#include "base/bug.h"
#include "ecs/entity.h"

#include <cstdint>
#include <vector>

namespace pinwheel::ecs {

struct Location {
    std::uint32_t table = 0;
    std::uint32_t row = 0;
};

/// A handle goes from free to reserved to alive, and back to free under its next generation.
class EntityIndex {
public:
    /// Null unless the entity is alive.
    const Location* find(Entity entity) const {
        if (entity.index >= slots_.size() || slots_[entity.index].stamp != entity.generation) {
            return nullptr;
        }
        return &slots_[entity.index].location;
    }

    bool is_full(std::size_t spare) const {
        return first_free_ == no_slot && slots_.size() + spare >= Entity::index_limit;
    }

    Entity reserve() {
        if (first_free_ == no_slot) {
            PINWHEEL_ASSERT(slots_.size() < Entity::index_limit);
            slots_.push_back({.stamp = 1 | reserved_bit});
            return {static_cast<std::uint32_t>(slots_.size() - 1), 1};
        }
        Slot& slot = slots_[first_free_];
        const Entity entity{first_free_, (slot.stamp & ~free_bit) + 1};
        first_free_ = slot.location.row;
        slot.stamp = entity.generation | reserved_bit;
        return entity;
    }

    /// Makes the reserved handle the one that `reserve` gives next.
    void offer(Entity entity) {
        slots_[entity.index] = {(entity.generation - 1) | free_bit, {0, first_free_}};
        first_free_ = entity.index;
    }

    bool reserved(Entity entity) const {
        return entity.index < slots_.size() && slots_[entity.index].stamp == (entity.generation | reserved_bit);
    }

    /// Brings a reserved entity to life, or notes that a living one has moved.
    void place(Entity entity, Location location) { slots_[entity.index] = {entity.generation, location}; }

    void release(Entity entity) {
        Slot& slot = slots_[entity.index];
        slot.stamp = entity.generation | free_bit;
        // A slot that has run out of generations retires, or its oldest handles would come back to life.
        if (entity.generation + 1 < Entity::generation_limit) {
            slot.location.row = first_free_;
            first_free_ = entity.index;
        }
    }

private:
    static constexpr std::uint32_t free_bit = 1U << 31;
    static constexpr std::uint32_t reserved_bit = 1U << 30;
    static constexpr std::uint32_t no_slot = 0xffffffff;

    struct Slot {
        /// The generation, with a high bit set unless alive, so that one comparison tests a handle.
        std::uint32_t stamp = 0;
        /// In a free slot, `row` is the next free slot.
        Location location{};
    };

    std::vector<Slot> slots_;
    std::uint32_t first_free_ = no_slot;
};

} // namespace pinwheel::ecs
