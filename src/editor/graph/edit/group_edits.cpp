#include "editor/graph/edit/group_edits.h"

#include "editor/graph/diagram/auto_layout.h"
#include "editor/graph/edit/lost_ports.h"
#include "logic/graph/formula.h"
#include "model/files/document.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

/// Gives the record's links their new ends, and drops those whose ends have none.
void relink(Json& record, const std::map<std::string, std::string>& new_ids) {
    for (Link& link : links_in(record)) {
        const bool is_exit = is_flow(link.from.role);
        Json& ports = *record.find(is_exit ? "next" : "in");
        std::string& far = is_exit ? link.to.node : link.from.node;
        if (const auto found = new_ids.find(far); found != new_ids.end()) {
            far = found->second;
            ports.set(link.holder().name, link_value(link));
        } else {
            ports.erase(link.holder().name);
        }
    }
}

Rect comment_around(const Rect& nodes) {
    return {nodes.min - Vec2{20, card_metrics::header_height + 16}, nodes.max + Vec2{20, 20}};
}

} // namespace

std::vector<std::string> variables_used_by(const Graph& scope, const Json& record) {
    std::vector<std::string> names;
    const std::string_view type = record["type"].text();
    for (const Property& variable : type == "variables" ? scope.variables : std::span<const Property>()) {
        if (std::ranges::count(record["get"].items(), Json(variable.name)) +
                std::ranges::count(record["set"].items(), Json(variable.name)) >
            0) {
            names.push_back(variable.name);
        }
    }
    if (const Result<Formula> formula =
            parse_formula(type == "expression" ? record["formula"].text() : "0", scope.variables)) {
        for (const Formula::Term& term : formula->terms) {
            if (term.role == Formula::Role::variable) {
                names.push_back(scope.variables[term.index].name);
            }
        }
    }
    return names;
}

std::string nodes_as_text(const Project& project, const Asset& graph, std::span<const std::string> ids) {
    const Diagram diagram = diagram_of(project, graph);
    const Graph scope = graph_scope(project, graph);
    std::map<std::string, std::string> kept;
    for (const std::string& id : ids) {
        kept[id] = id;
    }
    Asset clip{graph.path, graph.type};
    Records& variables = clip.records(Section::variables);
    for (const Card& card : diagram.cards) {
        if (!kept.contains(card.id)) {
            continue;
        }
        Json record = *graph.records(Section::nodes).find(card.id);
        relink(record, kept);
        record.set("pos", Json::array({std::round(card.box.min.x), std::round(card.box.min.y)}));
        for (const std::string& name : variables_used_by(scope, record)) {
            if (variables.find(name) == nullptr) {
                variables.insert(*graph.records(Section::variables).find(name));
            }
        }
        clip.records(Section::nodes).insert(std::move(record));
    }
    return write_document(clip);
}

Result<std::vector<std::string>> paste_nodes(Transaction& transaction, const Asset& graph, std::string_view text,
                                             Vec2 corner) {
    Asset clip{"clipboard", graph.type};
    read_document(clip, text);
    const Diagram diagram = diagram_of(transaction.project(), clip);
    if (!clip.damage.empty() || diagram.cards.empty()) {
        return Problem{"The clipboard holds no nodes."};
    }
    keep_layout(transaction, graph);
    for (const Json& variable : clip.records(Section::variables)) {
        if (graph.records(Section::variables).find(id_of(variable)) == nullptr) {
            transaction.insert(graph.path, Section::variables, variable);
        }
    }

    // Each is put in before the next gets its id, and linked once they all have one.
    std::map<std::string, std::string> new_ids;
    std::vector<std::string> ids;
    for (const Card& card : diagram.cards) {
        std::string stem = card.id.substr(0, card.id.find_last_not_of("0123456789") + 1);
        std::ranges::replace(stem, '.', '_');
        const Records& nodes = graph.records(Section::nodes);
        const bool is_free = nodes.find(card.id) == nullptr && card.id.find('.') == std::string::npos;
        ids.push_back(new_ids[card.id] = is_free ? card.id : nodes.unused_id(stem.empty() ? "node" : stem));
        transaction.insert(graph.path, Section::nodes, Json::object({{"id", ids.back()}}));
    }
    const Vec2 offset = corner - diagram.bounds()->min;
    for (const Card& card : diagram.cards) {
        Json record = *clip.records(Section::nodes).find(card.id);
        relink(record, new_ids);
        record.erase("id");
        for (Json::Member& member : record.members()) {
            transaction.set(node_address(graph, new_ids[card.id]), {member.key}, std::move(member.value));
        }
        set_position(transaction, graph, new_ids[card.id], card.box.min + offset);
    }
    return ids;
}

std::string group_nodes(Transaction& transaction, const Asset& graph, std::span<const std::string> ids) {
    const Rect box = comment_around(diagram_of(transaction.project(), graph).bounds_of(ids).value_or(Rect()));
    std::string id = add_node(transaction, graph, Json::object({{"type", "comment"}}), box.min);
    resize_comment(transaction, graph, id, box.size());
    return id;
}

void resize_comment(Transaction& transaction, const Asset& graph, std::string_view id, Vec2 size) {
    for (const auto& [name, length] : {std::pair("width", size.x), std::pair("height", size.y)}) {
        const Property& setting = *find_property(find_function("comment")->settings, name);
        set_node_setting(transaction, graph, id, setting, std::clamp(std::round(length), setting.min, setting.max));
    }
}

void tidy_up(Transaction& transaction, const Asset& graph) {
    Diagram diagram = diagram_of(transaction.project(), graph);
    std::map<std::string, std::vector<std::string>> members;
    for (const Card& card : diagram.cards) {
        std::vector<std::string> on_it = card.is_comment ? diagram.with_members({card.id}) : std::vector<std::string>();
        std::erase_if(on_it, [&](const std::string& id) { return diagram.find(id)->is_comment; });
        if (!on_it.empty()) {
            members[card.id] = std::move(on_it);
        }
    }
    for (Card& card : diagram.cards) {
        card.placed = false;
        card.box.max = members.contains(card.id) ? card.box.min : card.box.max;
    }
    lay_out(diagram);
    for (const Card& card : diagram.cards) {
        set_position(transaction, graph, card.id, card.box.min);
    }
    for (const auto& [id, on_it] : members) {
        const Rect box = comment_around(*diagram.bounds_of(on_it));
        set_position(transaction, graph, id, box.min);
        resize_comment(transaction, graph, id, box.size());
    }
}

} // namespace pinwheel
