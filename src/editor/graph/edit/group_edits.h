// Edits to many nodes at once.
#pragma once

#include "editor/graph/edit/node_edits.h"

namespace pinwheel {

/// The nodes, the links among them and the variables that they use, as the text of a file.
std::string nodes_as_text(const Project& project, const Asset& graph, std::span<const std::string> ids);
/// Takes the text of any graph's file, and puts its top left corner at `corner`. Variables that are missing are
/// declared. Returns the new ids.
Result<std::vector<std::string>> paste_nodes(Transaction& transaction, const Asset& graph, std::string_view text,
                                             Vec2 corner);

/// Adds a comment around the nodes, and returns its id.
std::string group_nodes(Transaction& transaction, const Asset& graph, std::span<const std::string> ids);
void resize_comment(Transaction& transaction, const Asset& graph, std::string_view id, Vec2 size);

/// Lays all nodes out afresh. A comment goes around those that lay on it.
void tidy_up(Transaction& transaction, const Asset& graph);

/// The variables of `scope` that a node lists, or mentions in its formula.
std::vector<std::string> variables_used_by(const Graph& scope, const Json& record);

} // namespace pinwheel
