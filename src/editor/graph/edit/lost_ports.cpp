#include "editor/graph/edit/lost_ports.h"

#include "editor/graph/edit/node_edits.h"
#include "logic/graph/graph.h"

#include <algorithm>

namespace pinwheel {
namespace {

class PortDropper {
public:
    PortDropper(Transaction& transaction, const Asset& behavior)
        : transaction_(transaction), behavior_(behavior), scope_(graph_scope(transaction.project(), behavior)) {}

    void drop_unlistable(const Json& record) {
        const Function* function = find_function(record["type"].text());
        const Signature signature = function != nullptr ? scope_.signature_of(*function, record) : Signature();
        if (!signature.listable) {
            return;
        }
        for (const std::string list : {"get", "set"}) {
            Json::Array names(record[list].items().begin(), record[list].items().end());
            std::erase_if(names,
                          [&](const Json& name) { return find_property(*signature.listable, name.text()) == nullptr; });
            store_list(transaction_, node_address(behavior_, id_of(record)), list, std::move(names));
        }
    }

    void drop_values(const Json& record) {
        const std::optional<Signature> signature = sound_signature(id_of(record));
        const Json stated = signature ? record["in"] : Json();
        for (const auto& [name, value] : stated.members()) {
            const Property* input = find_property(signature->inputs, name);
            if (input == nullptr || (value.find("from") == nullptr && !input->accepts(value))) {
                drop({std::string(id_of(record)), PortRole::input, name});
            }
        }
    }

    void drop_if_lost(const Link& link) {
        const std::optional<Signature> from = sound_signature(link.from.node);
        const std::optional<Signature> to = sound_signature(link.to.node);
        bool lost = false;
        if (is_flow(link.from.role)) {
            lost = (from && std::ranges::count(from->exits, link.from.name) == 0) || (to && !to->has_entry) ||
                   (to &&
                    (to->entries.empty() ? !link.to.name.empty() : std::ranges::count(to->entries, link.to.name) == 0));
        } else if (from) {
            const Property* output = find_property(from->outputs, link.from.name);
            const Property* input = to ? find_property(to->inputs, link.to.name) : nullptr;
            lost = output == nullptr || (input != nullptr && !can_link(output->kind, input->kind));
        }
        if (lost) {
            drop(link.holder());
        }
    }

private:
    std::optional<Signature> sound_signature(std::string_view id) const {
        const Json* record = behavior_.records(Section::nodes).find(id);
        const Function* function = record != nullptr ? find_function((*record)["type"].text()) : nullptr;
        if (function == nullptr) {
            return std::nullopt;
        }
        std::string objection;
        Signature signature = scope_.signature_of(*function, *record, &objection);
        return objection.empty() ? std::optional(std::move(signature)) : std::nullopt;
    }

    void drop(const Port& port) { transaction_.erase(node_address(behavior_, port.node), keys_of(port)); }

    Transaction& transaction_;
    const Asset& behavior_;
    Graph scope_;
};

} // namespace

void drop_lost_ports(Transaction& transaction, const Asset& behavior, const NodeIds& changed) {
    PortDropper dropper(transaction, behavior);
    const Records& nodes = behavior.records(Section::nodes);
    for (const std::string& id : changed) {
        dropper.drop_unlistable(*nodes.find(id));
        dropper.drop_values(*nodes.find(id));
    }
    for (const Json& record : nodes) {
        for (const Link& link : links_in(record)) {
            if (changed.contains(link.from.node) || changed.contains(link.to.node)) {
                dropper.drop_if_lost(link);
            }
        }
    }
}

std::vector<NodesIn> nodes_using(const Project& project, const Asset& graph) {
    std::vector<NodesIn> all;
    for (const auto& [path, other] : project.assets) {
        NodesIn users{&other};
        for (const Json& node : other.records(Section::nodes)) {
            if (node["behavior"].text() == graph.path || node["machine"].text() == graph.path) {
                users.ids.emplace(id_of(node));
            }
        }
        if (!users.ids.empty() && other.damage.empty()) {
            all.push_back(std::move(users));
        }
    }
    return all;
}

void drop_lost_ports_of_users(Transaction& transaction, const Asset& graph) {
    for (const auto& [other, ids] : nodes_using(transaction.project(), graph)) {
        drop_lost_ports(transaction, *other, ids);
    }
}

void rename_port(Transaction& transaction, const Asset& graph, const Port& port, const std::string& name) {
    for (const Json& record : graph.records(Section::nodes)) {
        for (Link& link : links_in(record)) {
            if (link.from == port) {
                link.from.name = name;
                transaction.set(node_address(graph, link.to.node), keys_of(link.to), link_value(link));
            }
        }
    }
    const Address at = node_address(graph, port.node);
    if (const Json* value = (*graph.records(Section::nodes).find(port.node))["in"].find(port.name);
        value != nullptr && port.role == PortRole::input) {
        transaction.set(at, {"in", name}, *value);
        transaction.erase(at, {"in", port.name});
    }
}

KeyPath keys_of(const Port& port) {
    return {is_flow(port.role) ? "next" : "in", port.name};
}

void store_list(Transaction& transaction, const Address& node, const std::string& list, Json::Array names) {
    if (names.empty()) {
        transaction.erase(node, {list});
    } else {
        transaction.set(node, {list}, std::move(names));
    }
}

} // namespace pinwheel
