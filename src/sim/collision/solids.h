#pragma once

#include "sim/collision/rect_index.h"
#include "sim/slot.h"

#include <span>
#include <vector>

namespace pinwheel {

struct World;

/// The objects that have changed since whoever follows them last caught up.
struct ChangeLog {
    /// If not, anything may have changed.
    bool is_complete = false;
    std::vector<Entity> objects;

    void note(Entity object) {
        if (is_complete && (objects.empty() || objects.back() != object)) {
            objects.push_back(object);
        }
    }
    void catch_up() {
        is_complete = true;
        objects.clear();
    }
};

/// Finds the solid colliders near a place. It is built when a tick first asks, and from then on follows what changes.
class SolidIndex {
public:
    /// At least the active, solid colliders that touch `area`. Good until the next call.
    std::span<const Entity> near(const World& world, const Rect& area);

    /// Something about `object`, and so perhaps about the colliders or meshes below it, has changed.
    void note_change(Entity object) {
        changes_.note(object);
        changes_in_3d.note(object);
    }
    void forget() { changes_.is_complete = changes_in_3d.is_complete = false; }

    /// For `World::physics`, which has an index of its own.
    mutable ChangeLog changes_in_3d;

private:
    void refresh(const World& world);

    ChangeLog changes_;
    /// Both by the index of the collider's handle.
    RectIndex index_;
    std::vector<Entity> colliders_;
    std::vector<std::uint32_t> hits_;
    std::vector<Entity> found_;
};

} // namespace pinwheel
