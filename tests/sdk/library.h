// These tests see what a user of the library sees.
#pragma once

#include <gmock/gmock.h>
#include <pinwheel/extension.h>
#include <pinwheel/game.h>

namespace pinwheel::v1 {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Mass {
    double kilos = 1;
};
struct Foe {};

inline Callback saying(std::string line) {
    return [line = std::move(line)](World& world) { world.log(line); };
}

template <typename... Terms>
int count_of(World& world) {
    int count = 0;
    world.each<Terms...>([&](Entity, const auto&...) { ++count; });
    return count;
}

/// The log of so many ticks, with spaces between its lines.
inline std::string log_of(Play& play, int ticks = 1) {
    play.tick(ticks);
    std::string log;
    for (const std::string& line : play.take_log()) {
        log += (log.empty() ? "" : " ") + line;
    }
    return log;
}

} // namespace pinwheel::v1
