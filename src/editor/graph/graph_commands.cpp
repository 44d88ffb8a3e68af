#include "editor/graph/graph_commands.h"

#include "editor/graph/edit/node_edits.h"

namespace pinwheel {

void edit_graph(Session& session, const Asset& behavior, std::string label, GraphEdit change) {
    session.edit(std::move(label), [path = behavior.path, change = std::move(change)](Transaction& transaction) {
        const Asset* asset = transaction.project().find(path);
        return asset != nullptr ? change(transaction, *asset) : Status();
    });
}

std::vector<std::string> selected_nodes(const Session& session, const Asset& behavior) {
    const Selection& selection = session.selection();
    const bool here = selection.of == Selection::Of::nodes && selection.asset == behavior.path;
    return here ? selection.ids : std::vector<std::string>();
}

void select_nodes(Session& session, const Asset& behavior, std::vector<std::string> ids) {
    session.select({Selection::Of::nodes, behavior.path, std::move(ids)});
    session.open(behavior);
}

void request_new_behavior(Session& session) {
    session.edit("New behavior", [&session](Transaction& transaction) {
        const std::string path = transaction.project().unused_path("behavior", "behavior.json");
        transaction.put_asset(make_asset(path));
        session.select({Selection::Of::asset, path});
        return Status();
    });
}

void request_node(Session& session, const Asset& behavior, Json record, Vec2 point, std::optional<Port> held) {
    edit_graph(session, behavior, "Add node",
               [&session, record = std::move(record), point, held = std::move(held)](Transaction& transaction,
                                                                                     const Asset& asset) {
                   const std::string id = held ? add_wired_node(transaction, asset, record, point, *held)
                                               : add_node(transaction, asset, record, point);
                   select_nodes(session, asset, {id});
                   return Status();
               });
}

void request_removal(Session& session, const Asset& behavior, std::vector<std::string> ids) {
    const char* label = ids.size() == 1 ? "Delete node" : "Delete nodes";
    edit_graph(session, behavior, label,
               [&session, ids = std::move(ids)](Transaction& transaction, const Asset& asset) {
                   remove_nodes(transaction, asset, ids);
                   select_nodes(session, asset, {});
                   return Status();
               });
}

void request_disconnection(Session& session, const Asset& behavior, Port port) {
    edit_graph(session, behavior, "Disconnect", [port = std::move(port)](Transaction& transaction, const Asset& asset) {
        disconnect(transaction, asset, port);
        return Status();
    });
}

void follow_node_field(Session& session, const Asset& behavior, const std::string& id, const Property& property,
                       bool is_setting, const FieldEdit& field) {
    if (field.list_to_open) {
        session.open_list({{Selection::Of::nodes, behavior.path, {id}}, property.name});
    }
    const auto store = is_setting ? set_node_setting : set_node_input;
    session.follow(field, "Set " + property.name,
                   [store, path = behavior.path, id, property](Transaction& transaction, const Json& value) {
                       if (const Asset* asset = transaction.project().find(path)) {
                           store(transaction, *asset, id, property, value);
                       }
                       return Status();
                   });
}

} // namespace pinwheel
