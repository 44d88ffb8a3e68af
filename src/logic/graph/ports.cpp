// What can be linked to what, and the ports that records declare.

#include "base/text.h"
#include "logic/graph/graph.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {

bool can_link(Kind from, Kind to) {
    return from == to || to == Kind::text || (from == Kind::boolean && to == Kind::number) ||
           (from == Kind::text && to == Kind::asset);
}

bool is_way_out(const Function& function, std::string_view exit) {
    return (function.name == "state" || function.name == "any_state") && exit.starts_with("way");
}

std::string_view flow_objection(const Function& from, std::string_view exit, const Function& to) {
    if (is_way_out(from, exit) != (to.name == "transition")) {
        return "a state's way out leads to a transition, and nothing else does";
    }
    return (from.name == "transition") != (to.name == "state") ? "a transition leads to a state, and nothing else does"
                                                               : "";
}

std::vector<Property> declared_ports(const Json& record, std::span<const Kind> allowed, std::string* objection) {
    constexpr std::size_t max_ports = 64;
    const Property kind =
        Property{"kind", Kind::text}.one_of(names_of(allowed, [](Kind of) { return kind_info(of).name; }));
    std::string fault;
    if (const Json* stated = record.find("ports"); stated != nullptr && !stated->is_object()) {
        fault = fmt::format(R"("ports" is {}; expected names and kinds, such as {{"x": "number"}})", describe(*stated));
    }
    std::vector<Property> ports;
    for (const auto& [name, value] : record["ports"].members()) {
        if (!is_identifier(name)) {
            fault = fmt::format("{} cannot name a port; use letters, digits and _, and start with a letter",
                                in_quotes(name));
        } else if (!kind.accepts(value)) {
            fault = fmt::format("for the port {}, {}", in_quotes(name), kind.objection(value));
        } else if (ports.size() == max_ports) {
            fault = fmt::format("a node may declare {} ports at most", max_ports);
        } else {
            ports.push_back({name, find_kind(value.text())->kind});
        }
    }
    if (objection != nullptr) {
        *objection = std::move(fault);
    }
    return ports;
}

const Json* find_node_of_type(const Asset& graph, std::string_view type) {
    const Records& nodes = graph.records(Section::nodes);
    const auto found =
        std::find_if(nodes.begin(), nodes.end(), [&](const Json& record) { return record["type"].text() == type; });
    return found == nodes.end() ? nullptr : &*found;
}

std::string_view state_title(const Json& record) {
    return record["name"].text().empty() ? id_of(record) : record["name"].text();
}

} // namespace pinwheel
