// A link on a port that no longer exists would survive every save, and come back to life with the port. So whatever
// changes a node's signature ends with `drop_lost_ports`, in the same undo step.
#pragma once

#include "editor/graph/port.h"
#include "model/edit/history.h"

#include <set>

namespace pinwheel {

using NodeIds = std::set<std::string, std::less<>>;

/// Drops the listed names, values and links that the nodes in `changed` no longer have a fitting port for. A node
/// whose ports cannot be worked out, such as a formula that is half typed, keeps everything; and so do the mistakes
/// in other nodes, which are their author's to mend.
void drop_lost_ports(Transaction& transaction, const Asset& behavior, const NodeIds& changed);

struct NodesIn {
    const Asset* graph;
    NodeIds ids{};
};

/// The nodes throughout the project whose ports come from `graph`.
std::vector<NodesIn> nodes_using(const Project& project, const Asset& graph);
void drop_lost_ports_of_users(Transaction& transaction, const Asset& graph);

/// Carries the links and the value of an input or an output over to its new name.
void rename_port(Transaction& transaction, const Asset& graph, const Port& port, const std::string& name);

/// Where in its node's record an input or an exit is stored.
KeyPath keys_of(const Port& port);

/// Sets a node's list `get`, `set` or `hidden`, which is left out when empty.
void store_list(Transaction& transaction, const Address& node, const std::string& list, Json::Array names);

} // namespace pinwheel
