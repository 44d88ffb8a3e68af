// Edits to a behaviour's graph as users think of them, made of the generic operations. Each first stores the places
// of nodes that were laid out automatically, so that no edit makes the others jump.
#pragma once

#include "editor/graph/diagram/diagram.h"
#include "editor/graph/port.h"
#include "model/edit/history.h"
#include "model/schema/compounds.h"

namespace pinwheel {

Address node_address(const Asset& behavior, std::string_view id);

/// Gives every node that has no position the one that it is shown at.
void keep_layout(Transaction& transaction, const Asset& behavior);

/// Adds `record`, a type with its settings, under an id such as `move2` or `get_speed`, and returns the id.
std::string add_node(Transaction& transaction, const Asset& behavior, Json record, Vec2 corner);

/// Adds the node and links its best port to `held`. That port, rather than the node's corner, comes to lie at `point`.
std::string add_wired_node(Transaction& transaction, const Asset& behavior, Json record, Vec2 point, const Port& held);

/// Their links go with them.
void remove_nodes(Transaction& transaction, const Asset& behavior, std::span<const std::string> ids);
void move_nodes(Transaction& transaction, const Asset& behavior, std::span<const std::string> ids, Vec2 offset,
                bool snap = false);
void set_position(Transaction& transaction, const Asset& behavior, std::string_view id, Vec2 corner);
/// To the nearest corner of the grid.
Vec2 snapped_corner(Vec2 corner);
Diagram diagram_of(const Project& project, const Asset& behavior);

/// Takes the ends in either order, and replaces the link that the input or exit had. A generic node takes the link's
/// kind, and a state's way out gets a transition.
Status connect(Transaction& transaction, const Asset& behavior, const Port& a, const Port& b);
/// Cuts every link at the port. An input loses its inline value too.
void disconnect(Transaction& transaction, const Asset& behavior, const Port& port);
/// Cuts every link to and from these nodes.
void disconnect_nodes(Transaction& transaction, const Asset& behavior, std::span<const std::string> ids);

void set_node_setting(Transaction& transaction, const Asset& behavior, std::string_view id, const Property& setting,
                      Json value);
void set_node_input(Transaction& transaction, const Asset& behavior, std::string_view id, const Property& input,
                    Json value);

/// Adds `name` to the list `get` or `set` of a Variables or Properties node, or takes it out.
void set_listed(Transaction& transaction, const Asset& behavior, std::string_view id, const std::string& list,
                std::string_view name, bool listed);

/// Changes the ports that a node declares. Links and values follow, also in the graphs that run this one.
Status change_port(Transaction& transaction, const Asset& behavior, const std::string& id, const FieldChange& change);

// These change only how the graph is drawn.
void set_links_hidden(Transaction& transaction, const Asset& behavior, std::span<const Link> links, bool hidden);
void set_collapsed(Transaction& transaction, const Asset& behavior, std::span<const std::string> ids, bool collapsed);

} // namespace pinwheel
