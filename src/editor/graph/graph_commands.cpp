#include "editor/graph/graph_commands.h"

#include "editor/graph/edit/extraction.h"
#include "editor/graph/edit/group_edits.h"
#include "editor/graph/edit/node_edits.h"
#include "editor/play/debugger.h"
#include "editor/ui/icons.h"

#include <fmt/core.h>

namespace pinwheel {

namespace {

using Ids = std::vector<std::string>;

void copy(Session& session, const Asset& behavior, const Diagram& diagram, const Ids& ids) {
    ImGui::SetClipboardText(nodes_as_text(session.project(), behavior, diagram.with_members(ids)).c_str());
}

void cut(Session& session, const Asset& behavior, const Diagram& diagram, const Ids& ids) {
    copy(session, behavior, diagram, ids);
    request_removal(session, behavior, diagram.with_members(ids));
}

void duplicate(Session& session, const Asset& behavior, const Diagram& diagram, const Ids& ids) {
    const Ids all = diagram.with_members(ids);
    request_paste(session, behavior, nodes_as_text(session.project(), behavior, all),
                  diagram.bounds_of(all).value_or(Rect()).min + Vec2{24, 48});
}

void group(Session& session, const Asset& behavior, const Diagram& /*diagram*/, const Ids& ids) {
    edit_graph(session, behavior, "Group nodes", [&session, ids](Transaction& transaction, const Asset& asset) {
        select_nodes(session, asset, {group_nodes(transaction, asset, ids)});
        return Status();
    });
}

void extract(Session& session, const Asset& behavior, const Diagram& diagram, const Ids& ids) {
    edit_graph(session, behavior, "Make behavior",
               [&session, ids = diagram.with_members(ids)](Transaction& transaction, const Asset& asset) -> Status {
                   const std::string path = transaction.project().unused_path(asset.stem() + "-part", "behavior.json");
                   const Result<std::string> call = extract_behavior(transaction, asset, ids, path);
                   if (!call) {
                       return call.problem();
                   }
                   select_nodes(session, asset, {*call});
                   session.console().notify(fmt::format("Made {}. Double-click its node to open it.", path));
                   return {};
               });
}

void toggle_breakpoints(Session& session, const Asset& behavior, const Diagram& /*diagram*/, const Ids& ids) {
    for (const std::string& id : ids) {
        session.debugger().toggle_breakpoint({behavior.path, id});
    }
}

void disconnect_all(Session& session, const Asset& behavior, const Diagram& /*diagram*/, const Ids& ids) {
    edit_graph(session, behavior, "Disconnect", [ids](Transaction& transaction, const Asset& asset) {
        disconnect_nodes(transaction, asset, ids);
        return Status();
    });
}

void remove(Session& session, const Asset& behavior, const Diagram& /*diagram*/, const Ids& ids) {
    request_removal(session, behavior, ids);
}

} // namespace

std::span<const NodeCommand> node_commands() {
    static constexpr auto table = std::to_array<NodeCommand>({
        {"Breakpoint", icon::pause, ImGuiKey_F9, toggle_breakpoints},
        {"Group", icon::comment, ImGuiMod_Ctrl | ImGuiKey_G, group},
        {"Make behavior", icon::behavior, 0, extract},
        {"Cut", icon::cut, ImGuiMod_Ctrl | ImGuiKey_X, cut},
        {"Copy", icon::copy, ImGuiMod_Ctrl | ImGuiKey_C, copy},
        {"Duplicate", icon::duplicate, ImGuiMod_Ctrl | ImGuiKey_D, duplicate},
        {"Disconnect", icon::unlink, 0, disconnect_all},
        {"Delete", icon::remove, ImGuiKey_Delete, remove},
    });
    return table;
}

void edit_graph(Session& session, const Asset& behavior, std::string label, GraphEdit change) {
    session.edit(std::move(label), [path = behavior.path, change = std::move(change)](Transaction& transaction) {
        const Asset* asset = transaction.project().find(path);
        if (asset != nullptr && !asset->damage.empty()) {
            return Status(Problem{"the file cannot be edited here until it is mended", path});
        }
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

void request_collapse(Session& session, const Asset& behavior, std::vector<std::string> ids, bool collapsed) {
    edit_graph(session, behavior, collapsed ? "Collapse" : "Expand",
               [ids = std::move(ids), collapsed](Transaction& transaction, const Asset& asset) {
                   set_collapsed(transaction, asset, ids, collapsed);
                   return Status();
               });
}

void request_tidying(Session& session, const Asset& behavior) {
    edit_graph(session, behavior, "Tidy up", [](Transaction& transaction, const Asset& asset) {
        tidy_up(transaction, asset);
        return Status();
    });
}

void request_paste(Session& session, const Asset& behavior, std::string text, Vec2 corner) {
    edit_graph(session, behavior, "Paste",
               [&session, text = std::move(text), corner](Transaction& transaction, const Asset& asset) -> Status {
                   Result<std::vector<std::string>> ids = paste_nodes(transaction, asset, text, corner);
                   if (!ids) {
                       return ids.problem();
                   }
                   select_nodes(session, asset, std::move(*ids));
                   return {};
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
