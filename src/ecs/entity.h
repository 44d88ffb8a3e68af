#pragma once

#include <compare>
#include <cstdint>

namespace pinwheel::ecs {

/// A handle that knows when it is stale: an index is used again, but never with the same generation.
/// The default value is "none". Both parts together fit in the 53 bits that a double holds exactly.
struct Entity {
    static constexpr std::uint32_t index_limit = 1U << 24;
    static constexpr std::uint32_t generation_limit = 1U << 29;

    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    auto operator<=>(const Entity&) const = default;
    /// Whether this is anything but "none". Only a registry can say whether it is still alive.
    constexpr explicit operator bool() const { return generation != 0; }
};

} // namespace pinwheel::ecs
