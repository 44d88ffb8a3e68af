#include "editor/graph/edit/node_edits.h"

#include "base/files.h"
#include "editor/graph/diagram/wiring.h"
#include "editor/graph/edit/lost_ports.h"
#include "editor/ui/rects.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace pinwheel {
namespace {

std::string id_stem(const Json& record) {
    for (const std::string list : {"set", "get"}) {
        if (record[list].items().size() == 1) {
            return list + "_" + std::string(record[list].item(0).text());
        }
    }
    const std::string_view called = file_name(record["behavior"].text());
    const std::string stem(called.substr(0, called.find('.')));
    return record["type"].text() == "run_behavior" && !stem.empty() ? stem : std::string(record["type"].text());
}

void set_hidden(Transaction& transaction, const Asset& behavior, const Port& holder, bool hidden) {
    const std::span<const Json> before = (*behavior.records(Section::nodes).find(holder.node))["hidden"].items();
    Json::Array keys(before.begin(), before.end());
    std::erase(keys, Json(hidden_key(holder)));
    if (hidden) {
        keys.emplace_back(hidden_key(holder));
    }
    store_list(transaction, node_address(behavior, holder.node), "hidden", std::move(keys));
}

void store_link(Transaction& transaction, const Asset& behavior, const Link& link) {
    transaction.set(node_address(behavior, link.holder().node), keys_of(link.holder()), link_value(link));
    set_hidden(transaction, behavior, link.holder(), false);
}

/// `link` must be one that `diagram` has no objection to.
void make_link(Transaction& transaction, const Asset& behavior, const Diagram& diagram, const Link& link) {
    if (needs_transition(diagram, link)) {
        const auto position = [&](const Port& port) {
            return diagram.find(port.node)->position_of(*diagram.find(port));
        };
        const Vec2 middle = (position(link.from) + position(link.to)) / 2;
        Rect box{middle - Vec2{70, 14}, middle + Vec2{70, 80}};
        for (int tries = 0; tries < 20 && diagram.card_in(box) != nullptr; ++tries) {
            box = shifted(box, {0, 24});
        }
        const std::string id = add_node(transaction, behavior, Json::object({{"type", "transition"}}), box.min);
        store_link(transaction, behavior, {link.from, {id, PortRole::entry}});
        store_link(transaction, behavior, {{id, PortRole::exit, "to"}, link.to});
        return;
    }
    if (const std::optional<Adaptation> adaptation = adaptation_for(diagram, link)) {
        set_node_setting(transaction, behavior, adaptation->node,
                         diagram.find(adaptation->node)->function->settings.back(), kind_info(adaptation->kind).name);
    }
    store_link(transaction, behavior, link);
}

/// The first state of a machine is where it starts.
void name_state(const Asset& machine, Json& record) {
    const Records& nodes = machine.records(Section::nodes);
    const auto count =
        std::count_if(nodes.begin(), nodes.end(), [](const Json& node) { return node["type"].text() == "state"; });
    record.set("name", fmt::format("State {}", count + 1));
    if (count == 0) {
        record.set("start", true);
    }
}

std::vector<std::string> exits_of(const Project& project, const Asset& behavior, std::string_view id) {
    const Json& record = *behavior.records(Section::nodes).find(id);
    return graph_scope(project, behavior).signature_of(*find_function(record["type"].text()), record).exits;
}

/// A case that is given another value keeps its link.
void carry_exits(Transaction& transaction, const Asset& behavior, std::string_view id,
                 const std::vector<std::string>& before) {
    const std::vector<std::string> after = exits_of(transaction.project(), behavior, id);
    for (std::size_t i = 0; i < before.size() && before.size() == after.size(); ++i) {
        const Json* target = (*behavior.records(Section::nodes).find(id))["next"].find(before[i]);
        if (target != nullptr && std::ranges::count(after, before[i]) == 0 &&
            std::ranges::count(before, after[i]) == 0) {
            transaction.set(node_address(behavior, id), {"next", after[i]}, *target);
        }
    }
}

template <typename Predicate>
void cut_links(Transaction& transaction, const Asset& behavior, Predicate goes) {
    keep_layout(transaction, behavior);
    for (const Json& record : behavior.records(Section::nodes)) {
        for (const Link& link : links_in(record)) {
            if (goes(link.from) || goes(link.to)) {
                transaction.erase(node_address(behavior, link.holder().node), keys_of(link.holder()));
                set_hidden(transaction, behavior, link.holder(), false);
            }
        }
    }
}

} // namespace

Diagram diagram_of(const Project& project, const Asset& behavior) {
    return make_diagram(read_graph(project, behavior));
}

void set_position(Transaction& transaction, const Asset& behavior, std::string_view id, Vec2 corner) {
    // Adding 0 turns -0 into 0.
    const Json position = Json::array({std::round(corner.x) + 0.0, std::round(corner.y) + 0.0});
    transaction.set(node_address(behavior, id), {"pos"}, position);
}

Vec2 snapped_corner(Vec2 corner) {
    using card_metrics::grid_step;
    return Vec2{std::round(corner.x / grid_step), std::round(corner.y / grid_step)} * grid_step;
}

Address node_address(const Asset& behavior, std::string_view id) {
    return {behavior.path, Section::nodes, std::string(id)};
}

void keep_layout(Transaction& transaction, const Asset& behavior) {
    const auto has_position = [](const Json& record) { return kind_info(Kind::vector).accepts(record["pos"]); };
    if (std::ranges::all_of(behavior.records(Section::nodes), has_position)) {
        return;
    }
    for (const Card& card : diagram_of(transaction.project(), behavior).cards) {
        if (!card.placed) {
            set_position(transaction, behavior, card.id, card.box.min);
        }
    }
}

std::string add_node(Transaction& transaction, const Asset& behavior, Json record, Vec2 corner) {
    keep_layout(transaction, behavior);
    std::string id = behavior.records(Section::nodes).unused_id(id_stem(record));
    record.set("id", id);
    if (record["type"].text() == "state") {
        name_state(behavior, record);
    }
    transaction.insert(behavior.path, Section::nodes, std::move(record));
    set_position(transaction, behavior, id, corner);
    return id;
}

std::string add_wired_node(Transaction& transaction, const Asset& behavior, Json record, Vec2 point, const Port& held) {
    std::string id = add_node(transaction, behavior, std::move(record), point);
    const Diagram diagram = diagram_of(transaction.project(), behavior);
    const Card* card = diagram.find(id);
    if (const Pin* pin = card != nullptr ? best_pin(diagram, held, *card) : nullptr) {
        set_position(transaction, behavior, id, point - pin->offset);
        make_link(transaction, behavior, diagram, Link::between(held, pin->port));
    }
    return id;
}

void remove_nodes(Transaction& transaction, const Asset& behavior, std::span<const std::string> ids) {
    disconnect_nodes(transaction, behavior, ids);
    for (const std::string& id : ids) {
        if (behavior.records(Section::nodes).find(id) != nullptr) {
            transaction.remove(node_address(behavior, id));
        }
    }
    drop_lost_ports_of_users(transaction, behavior);
}

void move_nodes(Transaction& transaction, const Asset& behavior, std::span<const std::string> ids, Vec2 offset,
                bool snap) {
    keep_layout(transaction, behavior);
    for (const std::string& id : ids) {
        if (const Json* record = behavior.records(Section::nodes).find(id)) {
            const Vec2 corner = to_vector((*record)["pos"]).xy() + offset;
            set_position(transaction, behavior, id, snap ? snapped_corner(corner) : corner);
        }
    }
}

Status connect(Transaction& transaction, const Asset& behavior, const Port& a, const Port& b) {
    const Diagram diagram = diagram_of(transaction.project(), behavior);
    if (std::string objection = link_objection(diagram, a, b); !objection.empty()) {
        return Problem{std::move(objection)};
    }
    keep_layout(transaction, behavior);
    make_link(transaction, behavior, diagram, Link::between(a, b));
    return {};
}

void disconnect(Transaction& transaction, const Asset& behavior, const Port& port) {
    cut_links(transaction, behavior, [&](const Port& end) { return end == port; });
    if (port.role == PortRole::input) {
        transaction.erase(node_address(behavior, port.node), keys_of(port));
    }
}

void disconnect_nodes(Transaction& transaction, const Asset& behavior, std::span<const std::string> ids) {
    const std::set<std::string_view> chosen(ids.begin(), ids.end());
    cut_links(transaction, behavior, [&](const Port& end) { return chosen.contains(end.node); });
}

void set_node_setting(Transaction& transaction, const Asset& behavior, std::string_view id, const Property& setting,
                      Json value) {
    keep_layout(transaction, behavior);
    // A machine has one start state.
    for (const Json& other : behavior.records(Section::nodes)) {
        if (setting.name == "start" && value.boolean() && other["type"].text() == "state") {
            transaction.erase(node_address(behavior, id_of(other)), {"start"});
        }
    }
    const bool names_exits = setting.name == "cases";
    const auto exits = names_exits ? exits_of(transaction.project(), behavior, id) : std::vector<std::string>();
    if (value == setting.default_value()) {
        transaction.erase(node_address(behavior, id), {setting.name});
    } else {
        transaction.set(node_address(behavior, id), {setting.name}, std::move(value));
    }
    if (names_exits) {
        carry_exits(transaction, behavior, id, exits);
    }
    drop_lost_ports(transaction, behavior, {std::string(id)});
}

void set_node_input(Transaction& transaction, const Asset& behavior, std::string_view id, const Property& input,
                    Json value) {
    keep_layout(transaction, behavior);
    // Even the default is stored: for a formula's input, it is what tells a deliberate 0 from a mistyped variable.
    transaction.set(node_address(behavior, id), {"in", input.name}, std::move(value));
}

void set_listed(Transaction& transaction, const Asset& behavior, std::string_view id, const std::string& list,
                std::string_view name, bool listed) {
    keep_layout(transaction, behavior);
    const std::span<const Json> before = (*behavior.records(Section::nodes).find(id))[list].items();
    Json::Array names(before.begin(), before.end());
    std::erase(names, Json(name));
    if (listed) {
        names.emplace_back(name);
    }
    store_list(transaction, node_address(behavior, id), list, std::move(names));
    drop_lost_ports(transaction, behavior, {std::string(id)});
}

Status change_port(Transaction& transaction, const Asset& behavior, const std::string& id, const FieldChange& change) {
    const Json& record = *behavior.records(Section::nodes).find(id);
    if (std::string objection = field_change_objection(record["ports"], change); !objection.empty()) {
        return Problem{std::move(objection)};
    }
    keep_layout(transaction, behavior);
    Json ports = with_field_changed(record["ports"], change);
    if (!change.to.empty()) {
        ports.set(change.to, kind_info(change.kind).name);
    }
    transaction.set(node_address(behavior, id), {"ports"}, std::move(ports));

    if (const std::string type(record["type"].text());
        !change.from.empty() && !change.to.empty() && change.from != change.to) {
        const PortRole role = type == "start" || type == "expand" ? PortRole::output : PortRole::input;
        rename_port(transaction, behavior, {id, role, change.from}, change.to);
        for (const auto& [graph, ids] :
             type == "start" || type == "end" ? nodes_using(transaction.project(), behavior) : std::vector<NodesIn>()) {
            for (const std::string& caller : ids) {
                if ((*graph->records(Section::nodes).find(caller))["type"].text() == "run_behavior") {
                    rename_port(transaction, *graph, {caller, counterpart(role), change.from}, change.to);
                }
            }
        }
    }
    drop_lost_ports(transaction, behavior, {id});
    drop_lost_ports_of_users(transaction, behavior);
    return {};
}

void set_links_hidden(Transaction& transaction, const Asset& behavior, std::span<const Link> links, bool hidden) {
    for (const Link& link : links) {
        set_hidden(transaction, behavior, link.holder(), hidden);
    }
}

void set_collapsed(Transaction& transaction, const Asset& behavior, std::span<const std::string> ids, bool collapsed) {
    keep_layout(transaction, behavior);
    for (const std::string& id : ids) {
        collapsed ? transaction.set(node_address(behavior, id), {"collapsed"}, true)
                  : transaction.erase(node_address(behavior, id), {"collapsed"});
    }
}

} // namespace pinwheel
