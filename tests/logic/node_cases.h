// One case or more for every entry of the API table. They name the objects and nodes that nodes_test.cpp sets up.
#pragma once

#include <string>
#include <vector>

namespace pinwheel {

/// The node under test is called "it". Tick 1 has no input; `events` come before tick 2, and `later` before tick 3.
struct NodeCase {
    std::string type;
    /// The rest of the node's record.
    std::string rest;
    /// The outputs to log, of "it" or of the other nodes: after an event or action has run, or in tick 2 for a value.
    std::vector<std::string> shown;
    std::string expected;
    std::string events{};
    std::string later{};
};

std::vector<NodeCase> node_cases();
/// Those of them that run in 3D. The camera looks at the slab.
std::vector<NodeCase> space_node_cases();

} // namespace pinwheel
