#include "editor/graph/edit/node_edits.h"

#include "editor/graph/diagram/wiring.h"
#include "editor/graph/edit/lost_ports.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace pinwheel {
namespace {

Diagram diagram_of(const Transaction& transaction, const Asset& behavior) {
    return make_diagram(read_graph(transaction.project(), behavior));
}

void set_position(Transaction& transaction, const Asset& behavior, std::string_view id, Vec2 corner) {
    // Adding 0 turns -0 into 0.
    const Json position = Json::array({std::round(corner.x) + 0.0, std::round(corner.y) + 0.0});
    transaction.set(node_address(behavior, id), {"pos"}, position);
}

std::string id_stem(const Json& record) {
    for (const std::string list : {"set", "get"}) {
        if (record[list].items().size() == 1) {
            return list + "_" + std::string(record[list].item(0).text());
        }
    }
    return std::string(record["type"].text());
}

void store_link(Transaction& transaction, const Asset& behavior, const Link& link) {
    const Port& holder = link.holder();
    transaction.set(node_address(behavior, holder.node), keys_of(holder),
                    is_flow(holder.role) ? Json(link.to.node)
                                         : Json::object({{"from", link.from.node + "." + link.from.name}}));
}

template <typename Predicate>
void cut_links(Transaction& transaction, const Asset& behavior, Predicate goes) {
    keep_layout(transaction, behavior);
    for (const Json& record : behavior.records(Section::nodes)) {
        for (const Link& link : links_in(record)) {
            if (goes(link.from) || goes(link.to)) {
                transaction.erase(node_address(behavior, link.holder().node), keys_of(link.holder()));
            }
        }
    }
}

} // namespace

Address node_address(const Asset& behavior, std::string_view id) {
    return {behavior.path, Section::nodes, std::string(id)};
}

void keep_layout(Transaction& transaction, const Asset& behavior) {
    const auto has_position = [](const Json& record) { return kind_info(Kind::vector).accepts(record["pos"]); };
    if (std::ranges::all_of(behavior.records(Section::nodes), has_position)) {
        return;
    }
    for (const Card& card : diagram_of(transaction, behavior).cards) {
        if (!card.placed) {
            set_position(transaction, behavior, card.id, card.box.min);
        }
    }
}

std::string add_node(Transaction& transaction, const Asset& behavior, Json record, Vec2 corner) {
    keep_layout(transaction, behavior);
    std::string id = behavior.records(Section::nodes).unused_id(id_stem(record));
    record.set("id", id);
    transaction.insert(behavior.path, Section::nodes, std::move(record));
    set_position(transaction, behavior, id, corner);
    return id;
}

std::string add_wired_node(Transaction& transaction, const Asset& behavior, Json record, Vec2 point, const Port& held) {
    std::string id = add_node(transaction, behavior, std::move(record), point);
    const Diagram diagram = diagram_of(transaction, behavior);
    const Card* card = diagram.find(id);
    if (const Pin* pin = card != nullptr ? best_pin(diagram, held, *card) : nullptr) {
        store_link(transaction, behavior, Link::between(held, pin->port));
        set_position(transaction, behavior, id, point - pin->offset);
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
}

void move_nodes(Transaction& transaction, const Asset& behavior, std::span<const std::string> ids, Vec2 offset) {
    keep_layout(transaction, behavior);
    for (const std::string& id : ids) {
        if (const Json* record = behavior.records(Section::nodes).find(id)) {
            set_position(transaction, behavior, id, to_vector((*record)["pos"]).xy() + offset);
        }
    }
}

Status connect(Transaction& transaction, const Asset& behavior, const Port& a, const Port& b) {
    if (std::string objection = link_objection(diagram_of(transaction, behavior), a, b); !objection.empty()) {
        return Problem{std::move(objection)};
    }
    keep_layout(transaction, behavior);
    store_link(transaction, behavior, Link::between(a, b));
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
    if (value == setting.default_value()) {
        transaction.erase(node_address(behavior, id), {setting.name});
    } else {
        transaction.set(node_address(behavior, id), {setting.name}, std::move(value));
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

} // namespace pinwheel
