#pragma once

#include "sim/collision/rect_index.h"
#include "sim/slot.h"

#include <span>
#include <vector>

namespace pinwheel {

struct World;

/// Finds the solid colliders near a place. It is built when a tick first asks, and from then on follows what changes.
class SolidIndex {
public:
    /// At least the active, solid colliders that touch `area`. Good until the next call.
    std::span<const Entity> near(const World& world, const Rect& area);

    /// Something about `object`, and so perhaps about the colliders below it, has changed.
    void note_change(Entity object) {
        if (built_ && (changed_.empty() || changed_.back() != object)) {
            changed_.push_back(object);
        }
    }
    void forget() { built_ = false; }

private:
    void refresh(const World& world);

    bool built_ = false;
    std::vector<Entity> changed_;
    /// Both by the index of the collider's handle.
    RectIndex index_;
    std::vector<Entity> colliders_;
    std::vector<std::uint32_t> hits_;
    std::vector<Entity> found_;
};

} // namespace pinwheel
