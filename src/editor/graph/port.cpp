#include "editor/graph/port.h"

#include "model/records.h"

#include <algorithm>

namespace pinwheel {

std::vector<Link> links_in(const Json& record) {
    const std::string id(id_of(record));
    std::vector<Link> links;
    for (const auto& [input, value] : record["in"].members()) {
        const std::string_view from = value["from"].text();
        if (const std::size_t dot = from.find('.'); dot != std::string_view::npos) {
            Port output{std::string(from.substr(0, dot)), PortRole::output, std::string(from.substr(dot + 1))};
            links.push_back({std::move(output), {id, PortRole::input, input}});
        }
    }
    for (const auto& [exit, target] : record["next"].members()) {
        if (target.is_text()) {
            const std::string_view node = target.text().substr(0, target.text().find('.'));
            const std::string_view entry = target.text().substr(std::min(node.size() + 1, target.text().size()));
            links.push_back({{id, PortRole::exit, exit}, {std::string(node), PortRole::entry, std::string(entry)}});
        }
    }
    return links;
}

Json link_value(const Link& link) {
    if (is_flow(link.from.role)) {
        return link.to.name.empty() ? link.to.node : link.to.node + "." + link.to.name;
    }
    return Json::object({{"from", link.from.node + "." + link.from.name}});
}

std::string hidden_key(const Port& holder) {
    return (is_flow(holder.role) ? "next." : "in.") + holder.name;
}

bool is_hidden(const Json& record, const Port& holder) {
    const std::span<const Json> keys = record["hidden"].items();
    return !keys.empty() && std::ranges::count(keys, Json(hidden_key(holder))) > 0;
}

} // namespace pinwheel
