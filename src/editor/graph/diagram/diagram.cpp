#include "editor/graph/diagram/diagram.h"

#include "editor/graph/diagram/auto_layout.h"

#include <algorithm>
#include <ranges>

namespace pinwheel {
namespace {

PinIndex index_of(const Diagram& diagram, const Port& port) {
    const std::size_t card = diagram.card_index.at(port.node);
    const std::vector<Pin>& pins = diagram.cards[card].pins;
    return {card, static_cast<std::size_t>(std::ranges::find(pins, port, &Pin::port) - pins.begin())};
}

const Pin* nearest_pin(const Card& card, Vec2 point, double reach) {
    const Pin* nearest = nullptr;
    double least = reach * reach;
    for (const Pin& pin : card.pins) {
        const Vec2 away = card.position_of(pin) - point;
        if (dot(away, away) <= least) {
            least = dot(away, away);
            nearest = &pin;
        }
    }
    return nearest;
}

} // namespace

const Card* Diagram::find(std::string_view id) const {
    const auto found = card_index.find(id);
    return found == card_index.end() ? nullptr : &cards[found->second];
}

const Pin* Diagram::find(const Port& port) const {
    const Card* card = find(port.node);
    return card != nullptr ? card->find_pin(port.role, port.name) : nullptr;
}

std::vector<Link> Diagram::links_at(const Port& port) const {
    std::vector<Link> links;
    for (const Wire& wire : wires) {
        if (pin(wire.from).port == port || pin(wire.to).port == port) {
            links.push_back(link(wire));
        }
    }
    return links;
}

DiagramHit Diagram::hit(Vec2 point, double reach) const {
    for (const Card& card : cards | std::views::reverse) {
        if (!grown(card.box, reach).contains(point)) {
            continue;
        }
        if (const Pin* pin = nearest_pin(card, point, reach)) {
            return {&card, pin};
        }
        if (card.box.contains(point)) {
            const auto value = std::ranges::find_if(
                card.values, [&](const InlineValue& shown) { return card.box_of(shown).contains(point); });
            return {&card, nullptr, value == card.values.end() ? nullptr : &*value};
        }
    }
    return {};
}

std::vector<std::string> Diagram::ids_touching(const Rect& area) const {
    std::vector<std::string> ids;
    for (const Card& card : cards) {
        if (card.box.overlaps(area)) {
            ids.push_back(card.id);
        }
    }
    return ids;
}

Vec2 Diagram::free_place(const Rect& area) const {
    constexpr Vec2 roomy_card{170, 170};
    constexpr double step = 48;
    const Rect corners{area.min + Vec2{step, step}, area.max - roomy_card};
    for (Vec2 corner = corners.min; corner.y < corners.max.y; corner.y += step) {
        for (corner.x = corners.min.x; corner.x < corners.max.x; corner.x += step) {
            const Rect wanted = grown({corner, corner + roomy_card}, step);
            if (std::ranges::none_of(cards, [&](const Card& card) { return card.box.overlaps(wanted); })) {
                return corner;
            }
        }
    }
    return area.center();
}

std::optional<Rect> Diagram::bounds() const {
    std::optional<Rect> all;
    for (const Card& card : cards) {
        all = joined(all.value_or(card.box), card.box);
    }
    return all;
}

Diagram make_diagram(const Graph& graph, const Problems& problems) {
    Diagram diagram{.actions = graph.actions};
    for (const GraphNode& node : graph.nodes) {
        diagram.card_index.emplace(node.id(), diagram.card_index.size());
    }

    // From the records, because the graph leaves out the faulty links, and those are the ones to show and mend.
    std::vector<Link> links;
    std::vector<std::vector<Port>> linked(graph.nodes.size());
    for (const GraphNode& node : graph.nodes) {
        for (Link& link : links_in(*node.record)) {
            const auto from = diagram.card_index.find(link.from.node);
            const auto to = diagram.card_index.find(link.to.node);
            if (from != diagram.card_index.end() && to != diagram.card_index.end()) {
                linked[from->second].push_back(link.from);
                linked[to->second].push_back(link.to);
                links.push_back(std::move(link));
            }
        }
    }

    diagram.cards.reserve(graph.nodes.size());
    for (std::size_t i = 0; i < graph.nodes.size(); ++i) {
        diagram.cards.push_back(make_card(graph.nodes[i], linked[i]));
    }
    for (const Link& link : links) {
        diagram.wires.push_back({index_of(diagram, link.from), index_of(diagram, link.to)});
    }
    for (const Problem& problem : problems) {
        const auto card = diagram.card_index.find(problem.node);
        (card == diagram.card_index.end() ? diagram.problems : diagram.cards[card->second].problems).push_back(problem);
    }
    lay_out(diagram);
    return diagram;
}

} // namespace pinwheel
