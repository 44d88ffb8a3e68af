// What the contenders of `ecs-move` and `ecs-churn` share: the data, the step and the stopwatch.
#pragma once

#include <chrono>
#include <cstdio>
#include <cstdlib>

namespace pinwheel::bench {

/// The first argument, if there is one.
inline int count_from(int argc, char** argv, int usual) {
    return argc > 1 ? std::atoi(argv[1]) : usual;
}

inline constexpr int moving_entities = 1'000'000;
inline constexpr int churned_entities = 100'000;

struct Position {
    float x = 0;
    float y = 0;
};

struct Velocity {
    float x = 0;
    float y = 0;
};

inline Velocity velocity_of(int entity) {
    return {static_cast<float>(entity % 201 - 100), static_cast<float>(entity % 199 - 99)};
}

inline void advance(Position& position, const Velocity& velocity) {
    constexpr float dt = 1.0F / 60;
    position.x += velocity.x * dt;
    position.y += velocity.y * dt;
}

/// Prints the mean time of `tick` after a warm-up, and `probe()`, a position that every contender must agree on.
template <typename Tick, typename Probe>
void report(Tick tick, Probe probe) {
    constexpr int warm_up_ticks = 30;
    constexpr int timed_ticks = 300;
    // Out of the optimiser's sight, so that it cannot merge ticks.
    void (*const volatile run)(Tick&) = [](Tick& hidden) { hidden(); };

    for (int i = 0; i < warm_up_ticks; ++i) {
        run(tick);
    }
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < timed_ticks; ++i) {
        run(tick);
    }
    const std::chrono::duration<double, std::milli> elapsed = std::chrono::steady_clock::now() - start;

    const Position position = probe();
    std::printf("{\"timing\": {\"tick_ms\": %f}, \"probe\": [%f, %f]}\n", elapsed.count() / timed_ticks, position.x,
                position.y);
}

} // namespace pinwheel::bench
