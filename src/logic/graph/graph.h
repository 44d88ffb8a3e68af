// A behaviour's node records with their names resolved: what the compiler and the canvas both work from.
//
// In a file, a node is `{"id", "type", settings..., "in": {port: value or {"from": "node.port"}}, "next": {exit:
// node}}`. Where a node has several entries, that is `"node.entry"`.
#pragma once

#include "logic/api/function.h"

namespace pinwheel {

constexpr std::size_t max_graph_nodes = 20'000;

/// What a node's signature may depend on.
struct NodeSource {
    const Project& project;
    /// The graph that the node is in.
    const Asset& asset;
    std::span<const Action> actions;
    std::span<const InputContext> contexts;
    std::span<const Property> variables;
    const Json& record;
};

/// An output of a node, as indices.
struct Output {
    std::size_t node = 0;
    std::size_t port = 0;

    auto operator<=>(const Output&) const = default;
};

/// Where a flow leads: a node, and one of its `entries` if it has any.
struct Target {
    std::size_t node = 0;
    std::size_t entry = 0;

    auto operator<=>(const Target&) const = default;
};

struct GraphNode {
    const Json* record = nullptr;
    /// Null for an unknown type.
    const Function* function = nullptr;
    Signature signature{};
    /// For each input, the output that feeds it, and for each exit, the node it leads to. A faulty link is left out.
    std::vector<std::optional<Output>> sources{};
    std::vector<std::optional<Target>> targets{};

    bool is(std::string_view type) const { return function != nullptr && function->name == type; }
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
    const Project* project = nullptr;
    const Asset* asset = nullptr;
    std::vector<Property> variables;
    /// In the order of the records.
    std::vector<GraphNode> nodes;
    /// Each names its node.
    Problems problems;
    /// Backs the choices of settings that pick an action.
    std::shared_ptr<const Controls> controls;

    /// The first of this type, if any.
    std::optional<std::size_t> find_type(std::string_view type) const;

    /// The signature that a node with this record would have here. `objection` gets what is wrong with its settings.
    Signature signature_of(const Function& function, const Json& record, std::string* objection = nullptr) const;
    Problem problem_at(const GraphNode& node, std::string message, Severity severity = Severity::error) const;
};

Graph read_graph(const Project& project, const Asset& behavior);
/// A graph without its nodes: enough for `signature_of`, at a cost that does not depend on their number.
Graph graph_scope(const Project& project, const Asset& behavior);

/// Whether an output of one kind may feed an input of another. Any value can become text, and a boolean a number.
bool can_link(Kind from, Kind to);

/// Whether the exit is one of a state's ways out.
bool is_way_out(const Function& function, std::string_view exit);
/// Why flow cannot go from that exit into a node of type `to`; empty if it can.
std::string_view flow_objection(const Function& from, std::string_view exit, const Function& to);

/// The ports that a record declares under `ports`. Those that are malformed are left out, and `objection` says why.
std::vector<Property> declared_ports(const Json& record, std::span<const Kind> allowed,
                                     std::string* objection = nullptr);
/// The record of a graph's first node of this type, or null.
const Json* find_node_of_type(const Asset& graph, std::string_view type);
/// What a user calls a state: its name, or else its id.
std::string_view state_title(const Json& record);

} // namespace pinwheel
