#pragma once

#include "base/hash.h"
#include "support/project_of.h"

namespace pinwheel {

/// A game of random objects that all run one random graph, `a.behavior.json`.
struct RandomGame {
    std::string objects;
    Files files;
};

/// Without `ordered` the graph mostly keeps to what can run in blocks. With it, it also spawns, destroys, switches,
/// makes texts and moves with solids.
RandomGame random_game(Random& random, int instances, bool ordered);

} // namespace pinwheel
