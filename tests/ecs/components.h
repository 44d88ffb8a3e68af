// Components for the tests of the ECS.
#pragma once

#include <cstdint>

namespace pinwheel::ecs::sample {

struct Position {
    double x = 0;
    double y = 0;
    bool operator==(const Position&) const = default;
};

struct Health {
    std::uint32_t points = 100;
    bool operator==(const Health&) const = default;
};

struct Frozen {};

} // namespace pinwheel::ecs::sample
