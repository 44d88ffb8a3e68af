// Ports and links by name, so that they stay good while the graph changes.
#pragma once

#include "base/json.h"
#include "model/schema/kinds.h"

namespace pinwheel {

/// Flow arrives at the entry and leaves by an exit. Values arrive at inputs and leave by outputs.
enum class PortRole : std::uint8_t { entry, exit, input, output };

constexpr bool is_flow(PortRole role) {
    return role == PortRole::entry || role == PortRole::exit;
}

/// Whether links start at such a port, which puts it on the right of its node.
constexpr bool is_outgoing(PortRole role) {
    return role == PortRole::exit || role == PortRole::output;
}

/// The role at the other end of a link.
constexpr PortRole counterpart(PortRole role) {
    if (is_flow(role)) {
        return is_outgoing(role) ? PortRole::entry : PortRole::exit;
    }
    return is_outgoing(role) ? PortRole::input : PortRole::output;
}

/// Whether an input of this kind can be given a value without a link.
constexpr bool has_inline_value(Kind kind) {
    return kind != Kind::object && kind != Kind::structure;
}

struct Port {
    std::string node;
    PortRole role = PortRole::entry;
    /// Empty for a node's only entry.
    std::string name{};

    bool operator==(const Port&) const = default;
};

struct Link {
    /// An exit or an output.
    Port from;
    Port to;

    bool operator==(const Link&) const = default;

    /// The link between two ports, whichever of them it starts at.
    static Link between(const Port& a, const Port& b) { return is_outgoing(a.role) ? Link{a, b} : Link{b, a}; }
    /// The end whose record stores the link, and which therefore has only one: the exit or the input.
    const Port& holder() const { return is_flow(from.role) ? from : to; }
};

/// The links that a node's record stores, whether or not their other ends exist.
std::vector<Link> links_in(const Json& record);
/// What the holder's record states for the link.
Json link_value(const Link& link);

/// What a record's list `hidden` calls the link at one of its inputs or exits.
std::string hidden_key(const Port& holder);
bool is_hidden(const Json& record, const Port& holder);

} // namespace pinwheel
