#include "editor/graph/diagram/diagram.h"

#include "editor/graph/diagram/auto_layout.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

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

void add_stubs(Diagram& diagram) {
    constexpr double length = 20;
    std::map<std::tuple<std::size_t, double, double>, std::size_t> by_place;
    for (std::size_t index = 0; index < diagram.wires.size(); ++index) {
        const Wire& wire = diagram.wires[index];
        for (const auto& [near, far] : {std::pair(wire.from, wire.to), std::pair(wire.to, wire.from)}) {
            if (!wire.hidden) {
                continue;
            }
            const Pin& pin = diagram.pin(near);
            const auto [entry, is_new] =
                by_place.try_emplace({near.card, pin.offset.x, pin.offset.y}, diagram.stubs.size());
            if (is_new) {
                diagram.stubs.push_back(
                    {.pin = near,
                     .dot = diagram.position(near) + Vec2{is_outgoing(pin.port.role) ? length : -length, 0}});
            }
            diagram.stubs[entry->second].wires.push_back(index);
            diagram.stubs[entry->second].far_cards.push_back(far.card);
        }
    }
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

const Card* Diagram::card_in(const Rect& area) const {
    const auto found =
        std::ranges::find_if(cards, [&](const Card& card) { return !card.is_comment && card.box.overlaps(area); });
    return found != cards.end() ? &*found : nullptr;
}

DiagramHit Diagram::hit(Vec2 point, double reach) const {
    for (const Stub& stub : stubs) {
        if (grown({stub.dot, stub.dot}, 8).contains(point)) {
            return {.stub = &stub};
        }
    }
    DiagramHit behind;
    for (const Card& card : cards | std::views::reverse) {
        if (!grown(card.box, reach).contains(point)) {
            continue;
        }
        const bool on_handle = card.handle().contains(point);
        if (card.is_comment) {
            const bool is_first = behind.card == nullptr && (on_handle || card.header().contains(point));
            behind = is_first ? DiagramHit{.card = &card, .on_handle = on_handle} : behind;
        } else if (const Pin* pin = card.collapsed || on_handle ? nullptr : nearest_pin(card, point, reach)) {
            return {&card, pin};
        } else if (card.box.contains(point)) {
            const auto value = std::ranges::find_if(
                card.values, [&](const InlineValue& shown) { return card.box_of(shown).contains(point); });
            return {.card = &card, .value = value == card.values.end() ? nullptr : &*value, .on_handle = on_handle};
        }
    }
    return behind;
}

std::vector<std::string> Diagram::ids_touching(const Rect& area) const {
    std::vector<std::string> ids;
    for (const Card& card : cards) {
        if ((card.is_comment ? card.header() : card.box).overlaps(area)) {
            ids.push_back(card.id);
        }
    }
    return ids;
}

std::vector<std::string> Diagram::with_members(std::vector<std::string> ids) const {
    std::set<std::string> known(ids.begin(), ids.end());
    for (std::size_t index = 0, given = ids.size(); index < given; ++index) {
        const Card* comment = find(ids[index]);
        for (const Card& card : comment != nullptr && comment->is_comment ? cards : std::span<const Card>()) {
            if (joined(comment->box, card.header()) == comment->box && known.insert(card.id).second) {
                ids.push_back(card.id);
            }
        }
    }
    return ids;
}

std::optional<Rect> Diagram::bounds_of(std::span<const std::string> ids) const {
    std::optional<Rect> all;
    for (const std::string& id : ids) {
        if (const Card* card = find(id)) {
            all = joined(all.value_or(card->box), card->box);
        }
    }
    return all;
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
    Diagram diagram{.controls = graph.controls};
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
        const Json& holder = *graph.nodes[diagram.card_index.at(link.holder().node)].record;
        diagram.wires.push_back(
            {index_of(diagram, link.from), index_of(diagram, link.to), is_hidden(holder, link.holder())});
    }
    for (const Problem& problem : problems) {
        const auto card = diagram.card_index.find(problem.node);
        (card == diagram.card_index.end() ? diagram.problems : diagram.cards[card->second].problems).push_back(problem);
    }
    lay_out(diagram);
    add_stubs(diagram);
    return diagram;
}

} // namespace pinwheel
