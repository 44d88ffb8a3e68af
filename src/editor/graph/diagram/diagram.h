// A graph as cards and wires on a plane: all that the canvas draws and points at, with no window involved.
#pragma once

#include "editor/graph/diagram/card.h"

namespace pinwheel {

/// A pin, as indices into a diagram.
struct PinIndex {
    std::size_t card = 0;
    std::size_t pin = 0;
};

struct Wire {
    PinIndex from;
    PinIndex to;
    bool hidden = false;
};

/// What stands for all the hidden links of one pin, or of one side of a collapsed card.
struct Stub {
    PinIndex pin;
    /// Into the diagram's wires, and the cards at their other ends.
    std::vector<std::size_t> wires{};
    std::vector<std::size_t> far_cards{};
    Vec2 dot{};
};

/// What lies under a point. With a pin or a value, `card` is the card that has it.
struct DiagramHit {
    const Card* card = nullptr;
    const Pin* pin = nullptr;
    const InlineValue* value = nullptr;
    const Stub* stub = nullptr;
    bool on_handle = false;
};

struct Diagram {
    /// In the order of the records, which is also from back to front.
    std::vector<Card> cards;
    /// Every link between two nodes that exist, sound or not.
    std::vector<Wire> wires;
    std::vector<Stub> stubs;
    std::unordered_map<std::string, std::size_t, TextHash, std::equal_to<>> card_index;
    /// Those that no one node is to blame for.
    Problems problems;
    /// Backs the choices of the cards' settings.
    std::shared_ptr<const Controls> controls;

    const Card* find(std::string_view id) const;
    const Pin* find(const Port& port) const;
    const Pin& pin(PinIndex index) const { return cards[index.card].pins[index.pin]; }
    Vec2 position(PinIndex index) const { return cards[index.card].position_of(pin(index)); }
    Link link(const Wire& wire) const { return {pin(wire.from).port, pin(wire.to).port}; }

    /// A pin counts from `reach` away, unless a card in front hides it.
    DiagramHit hit(Vec2 point, double reach) const;
    /// The first that overlaps `area` and is no comment; null if the area is clear.
    const Card* card_in(const Rect& area) const;
    /// Of a comment, only the header counts.
    std::vector<std::string> ids_touching(const Rect& area) const;
    /// `ids`, and all that lies on the comments among them.
    std::vector<std::string> with_members(std::vector<std::string> ids) const;
    /// A corner in `area` at which a new card is clear of the others: the first in reading order, or else the middle.
    Vec2 free_place(const Rect& area) const;
    /// Around the cards with these ids; nothing if there are none.
    std::optional<Rect> bounds_of(std::span<const std::string> ids) const;
    /// Around all cards; nothing if there are none.
    std::optional<Rect> bounds() const;
};

/// Nodes that have no position are laid out. `problems` go to the cards that they name.
Diagram make_diagram(const Graph& graph, const Problems& problems = {});

} // namespace pinwheel
