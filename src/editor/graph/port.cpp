#include "editor/graph/port.h"

#include "model/records.h"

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
            links.push_back({{id, PortRole::exit, exit}, {std::string(target.text()), PortRole::entry}});
        }
    }
    return links;
}

} // namespace pinwheel
