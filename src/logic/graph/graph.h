// A behaviour's node records with their names resolved: what the compiler and the canvas both work from.
//
// In a file, a node is `{"id", "type", settings..., "in": {port: value or {"from": "node.port"}}, "next": {exit:
// node}}`.
#pragma once

#include "logic/api/function.h"

namespace pinwheel {

constexpr std::size_t max_graph_nodes = 20'000;

/// What a node's signature may depend on.
struct NodeSource {
    const Project& project;
    std::span<const Action> actions;
    std::span<const Property> variables;
    const Json& record;
};

/// An output of a node, as indices.
struct Output {
    std::size_t node = 0;
    std::size_t port = 0;

    auto operator<=>(const Output&) const = default;
};

struct GraphNode {
    const Json* record = nullptr;
    /// Null for an unknown type.
    const Function* function = nullptr;
    Signature signature{};
    /// For each input, the output that feeds it, and for each exit, the node it leads to. A faulty link is left out.
    std::vector<std::optional<Output>> sources{};
    std::vector<std::optional<std::size_t>> targets{};

    std::string_view id() const { return id_of(*record); }
    /// The stated value, or the default.
    const Json& setting(const Property& property) const { return property.or_default((*record)[property.name]); }
    const Json& input_value(const Property& port) const { return port.or_default((*record)["in"][port.name]); }
    /// The first few of `sources`: those that reading one of the node's outputs reads in turn. What an action gave is
    /// just remembered, and reading a variable does not involve the value that the same node writes to it.
    std::span<const std::optional<Output>> needs() const;
};

/// It points into the project, and is good until the asset next changes.
struct Graph {
    const Asset* asset = nullptr;
    std::vector<Property> variables;
    /// In the order of the records.
    std::vector<GraphNode> nodes;
    /// Each names its node.
    Problems problems;
    /// Backs the choices of settings that pick an action.
    std::shared_ptr<const std::vector<Action>> actions;

    /// The signature that a node with this record would have here. `objection` gets what is wrong with its settings.
    Signature signature_of(const Project& project, const Function& function, const Json& record,
                           std::string* objection = nullptr) const;
    Problem problem_at(const GraphNode& node, std::string message, Severity severity = Severity::error) const;
};

Graph read_graph(const Project& project, const Asset& behavior);
/// A graph without its nodes: enough for `signature_of`, at a cost that does not depend on their number.
Graph graph_scope(const Project& project, const Asset& behavior);

/// Whether an output of one kind may feed an input of another. Any value can become text, and a boolean a number.
bool can_link(Kind from, Kind to);

} // namespace pinwheel
