#include "editor/graph/diagram/wiring.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

/// Whether reading an output of the card `reader` involves the card `source`.
bool depends_on(const Diagram& diagram, std::size_t reader, std::size_t source) {
    std::vector<std::vector<std::size_t>> needs(diagram.cards.size());
    for (const Wire& wire : diagram.wires) {
        if (diagram.pin(wire.to).feeds_outputs) {
            needs[wire.to.card].push_back(wire.from.card);
        }
    }
    std::vector<std::size_t> open = {reader};
    while (!open.empty() && open.back() != source) {
        // Taking the list marks the card as seen.
        const std::vector<std::size_t> next = std::exchange(needs[open.back()], {});
        open.pop_back();
        open.insert(open.end(), next.begin(), next.end());
    }
    return !open.empty();
}

} // namespace

bool needs_transition(const Diagram& diagram, const Link& link) {
    return is_flow(link.from.role) && is_way_out(*diagram.find(link.from.node)->function, link.from.name) &&
           diagram.find(link.to.node)->function->name == "state";
}

std::optional<Adaptation> adaptation_for(const Diagram& diagram, const Link& link) {
    for (const auto& [own, other] : {std::pair(&link.to, &link.from), std::pair(&link.from, &link.to)}) {
        const Pin& pin = *diagram.find(*own);
        const Kind kind = diagram.find(*other)->kind;
        if (pin.adapts && pin.kind != kind &&
            diagram.find(own->node)->function->settings.back().accepts(kind_info(kind).name)) {
            return Adaptation{own->node, kind};
        }
    }
    return std::nullopt;
}

std::string link_objection(const Diagram& diagram, const Port& a, const Port& b) {
    const Link link = Link::between(a, b);
    const Pin* from = diagram.find(link.from);
    const Pin* to = diagram.find(link.to);
    if (from == nullptr || to == nullptr || from->stray || to->stray) {
        return "The node has no such port.";
    }
    if (is_flow(a.role) != is_flow(b.role)) {
        return "Triangles join triangles, and circles join circles.";
    }
    if (a.role == b.role) {
        return "A wire runs from the right side of one node to the left side of another.";
    }
    if (is_flow(a.role)) {
        const std::string_view objection = needs_transition(diagram, link)
                                               ? ""
                                               : flow_objection(*diagram.find(link.from.node)->function, link.from.name,
                                                                *diagram.find(link.to.node)->function);
        if (!objection.empty()) {
            return fmt::format("A{}.", objection.substr(1));
        }
        return a.node == b.node && !needs_transition(diagram, link) ? "A node cannot follow itself." : "";
    }
    if (!can_link(from->kind, to->kind) && !adaptation_for(diagram, link)) {
        return fmt::format("{} takes a value of the kind {}, not {}.", in_quotes(link.to.name),
                           kind_info(to->kind).title, kind_info(from->kind).title);
    }
    const auto index = [&](const Port& port) { return diagram.card_index.at(port.node); };
    if (to->feeds_outputs && depends_on(diagram, index(link.from), index(link.to))) {
        return "The value would depend on itself.";
    }
    return {};
}

const Pin* best_pin(const Diagram& diagram, const Port& held, const Card& card) {
    const Pin* start = diagram.find(held);
    const Pin* first_free = nullptr;
    const Pin* last = nullptr;
    for (const Pin& pin : card.pins) {
        if (pin.port.role != counterpart(held.role) || !link_objection(diagram, held, pin.port).empty()) {
            continue;
        }
        if (!pin.linked && pin.kind == start->kind) {
            return &pin;
        }
        if (!pin.linked && first_free == nullptr) {
            first_free = &pin;
        }
        last = &pin;
    }
    return first_free != nullptr ? first_free : last;
}

Landing find_landing(const Diagram& diagram, const Port& held, Vec2 point, double reach) {
    const DiagramHit hit = diagram.hit(point, reach);
    if (hit.card == nullptr || hit.card->is_comment) {
        return {};
    }
    if (hit.card->collapsed) {
        return {.objection = "Expand the node to wire it."};
    }
    if (hit.pin != nullptr && hit.pin->port != held) {
        std::string objection = link_objection(diagram, held, hit.pin->port);
        return objection.empty() ? Landing{hit.pin->port} : Landing{.objection = std::move(objection)};
    }
    if (hit.card->id == held.node) {
        return {.objection = "Drop it on another node, or on empty space to add one."};
    }
    if (const Pin* pin = best_pin(diagram, held, *hit.card)) {
        return {pin->port};
    }
    for (const Pin& pin : hit.card->pins) {
        if (pin.port.role == counterpart(held.role)) {
            return {.objection = link_objection(diagram, held, pin.port)};
        }
    }
    return {.objection = fmt::format("{} has no port for this wire.", hit.card->title)};
}

} // namespace pinwheel
