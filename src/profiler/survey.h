// What a game holds just now. It is JSON, since it may go to another process.
#pragma once

#include "player/game.h"

namespace pinwheel::profiler {

/// Once a frame: its objects, particles, voices and so on.
void gauge_world(Meter& meter, const Game& game);

/// Each has `asset`, `instances`, `script`, and `handlers`: the `node` of each, and why it runs `one_at_a_time`, if so.
Json survey_behaviors(const Game& game);

/// Those that have rows. Each has its `number`, its `components`, `rows` and `bytes`.
Json survey_tables(const Game& game);

/// Some rows of one table.
struct Page {
    static constexpr std::size_t rows = 50;

    std::size_t table = 0;
    std::size_t first = 0;

    bool operator==(const Page&) const = default;
};
/// Each has its `handle`, an object's `name`, and its `values`.
Json survey_entities(const Game& game, Page page);

/// All three, as `behaviors`, `tables` and `entities`.
Json survey(const Game& game, Page page);

} // namespace pinwheel::profiler
