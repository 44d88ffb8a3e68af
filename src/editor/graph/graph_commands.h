// The edits of a graph as requests to a session, for the canvas, its menus and the inspector alike.
#pragma once

#include "editor/graph/diagram/diagram.h"
#include "editor/graph/port.h"
#include "editor/session.h"

#include <imgui.h>

namespace pinwheel {

using GraphEdit = std::function<Status(Transaction&, const Asset& behavior)>;

/// `Session::edit` for one behaviour, which is looked up again when the edit runs.
void edit_graph(Session& session, const Asset& behavior, std::string label, GraphEdit change);

/// The selected nodes, if they are this behaviour's.
std::vector<std::string> selected_nodes(const Session& session, const Asset& behavior);
/// With no ids nothing is selected, and the behaviour stays open.
void select_nodes(Session& session, const Asset& behavior, std::vector<std::string> ids);

/// Adds an empty behaviour and selects it.
void request_new_behavior(Session& session);
/// Adds the node at `point`, linked to `held` if there is one, and selects it.
void request_node(Session& session, const Asset& behavior, Json record, Vec2 point, std::optional<Port> held);
void request_removal(Session& session, const Asset& behavior, std::vector<std::string> ids);
void request_disconnection(Session& session, const Asset& behavior, Port port);

void request_collapse(Session& session, const Asset& behavior, std::vector<std::string> ids, bool collapsed);
void request_tidying(Session& session, const Asset& behavior);
/// `text` is as on the clipboard.
void request_paste(Session& session, const Asset& behavior, std::string text, Vec2 corner);

/// What can be done to the selected nodes, by a key and from their menu.
struct NodeCommand {
    std::string_view title;
    std::string_view symbol;
    ImGuiKeyChord shortcut;
    void (*run)(Session& session, const Asset& behavior, const Diagram& diagram, const std::vector<std::string>& ids);
};

std::span<const NodeCommand> node_commands();

/// Makes a gesture of what happens to the field of a node's setting or input.
void follow_node_field(Session& session, const Asset& behavior, const std::string& id, const Property& property,
                       bool is_setting, const FieldEdit& field);

} // namespace pinwheel
