#pragma once

#include "sim/slot.h"

#include <array>

namespace pinwheel {

/// Two colliders that overlap, the older one first.
struct Contact {
    struct Side {
        std::uint64_t serial;
        Entity collider;
        Entity body;
    };

    std::array<Side, 2> sides;
};

enum class ContactPhase : std::uint8_t { enter, stay, exit };

struct ContactEvent {
    ContactPhase phase;
    Contact contact;
};

} // namespace pinwheel
