// What every object of a world is made of. Beside these it has its type's struct from `model/schema/types.h`.
#pragma once

#include "model/schema/types.h"
#include "sim/slot.h"
#include "sim/tick.h"

namespace pinwheel {

/// In the parent's space.
struct Position {
    double x;
    double y;
    double z;
};

struct Velocity {
    double x;
    double y;
    double z;
};

struct Pose {
    double rotation;
    double scale_x;
    double scale_y;
};

/// What 3D adds to a `Pose`, and to `Previous`. It is apart, so that a flat game's loops need not step over it.
struct Tilt {
    double rotation_x;
    double rotation_y;
    double scale_z;
    /// Of a walker that has no speed of its own for that.
    double fall_speed;
    double previous_z;
    double previous_rotation_x;
    double previous_rotation_y;

    bool is_flat() const { return rotation_x == 0 && rotation_y == 0 && scale_z == 1 && fall_speed == 0; }
};

/// Where the object was a tick ago, for drawing between ticks. No rule of the game reads it.
struct Previous {
    Vec2 position;
    double rotation;
    bool known;
};

struct Presence {
    TypeId type;
    bool enabled;
    /// Enabled, as are all its ancestors, and not destroyed.
    bool shown;
    /// That, and its scene does not rest under another.
    bool active;
    /// Destroyed, and waiting for the end of the tick to be removed.
    bool doomed;
    /// Whether a solid stopped its last move with solids on the way down.
    bool on_floor;
    /// Made by logic, so that it has no record in the lowest scene.
    bool spawned;
    /// A rigid body moves it, so its velocity is not applied.
    bool is_simulated;
    Level level;
};

/// Of the types that many objects have as children.
constexpr bool is_never_drawn(TypeId type) {
    return type == TypeId::behavior || type == TypeId::collider;
}

struct Children {
    Entity first;
    Entity last;
};

struct Links {
    Entity parent;
    Entity previous;
    Entity next;
    Children children;
};

struct Identity {
    /// Counts up in order of creation, from 1.
    std::uint64_t serial;
    /// As in the outline that the object was made from.
    Symbol id;
    Symbol name;
    Symbol asset;
    /// Each tag between two NUL bytes.
    Symbol tags;
};

/// Where a behaviour object's variables are.
struct Instance {
    std::uint32_t group;
    std::uint32_t row;
};

} // namespace pinwheel
