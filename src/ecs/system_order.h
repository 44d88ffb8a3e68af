// Turns what systems say about each other into one order.
#pragma once

#include "base/result.h"

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace pinwheel::ecs {

/// A system's name, and when it wants to run.
struct SystemPlace {
    std::string name;
    /// Lower runs first. `before` and `after` win over it.
    int priority = 0;
    /// The systems that this one runs before.
    std::vector<std::string> before{};
    std::vector<std::string> after{};
};

/// Indices into `systems`, in running order: by priority, then as listed, except that whatever must precede a system
/// is pulled ahead of it. A repeated name, an unknown name or a cycle is a problem that names it.
Result<std::vector<std::uint32_t>> order_systems(std::span<const SystemPlace> systems);

} // namespace pinwheel::ecs
