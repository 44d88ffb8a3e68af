// One node as the canvas shows it. Lengths are in graph units: pixels at a zoom and a display scale of 1.
#pragma once

#include "editor/graph/port.h"
#include "editor/ui/rects.h"
#include "logic/graph/graph.h"

namespace pinwheel {

namespace card_metrics {
constexpr double header_height = 28;
constexpr double row_height = 22;
/// From the card's side to its text.
constexpr double margin = 13;
/// From the card's left side to its title, past the icon.
constexpr double title_indent = 34;
/// Of the grid that nodes snap to.
constexpr double grid_step = 24;
/// From the side of a value's box to its text.
constexpr double value_padding = 6;
/// What a colour's swatch takes from its box.
constexpr double swatch_width = 16;
/// The height of a line of text.
constexpr double text_size = 15;
} // namespace card_metrics

/// A port, where it is drawn.
struct Pin {
    Port port;
    /// Means nothing for flow.
    Kind kind = Kind::number;
    /// Empty where the card says enough without.
    std::string label{};
    std::string_view help{};
    /// From the card's top left corner.
    Vec2 offset{};
    bool linked = false;
    /// The file mentions it, but the node has no such port. It is shown so that its links can be seen and cut.
    bool stray = false;
    /// For an input: whether the node's outputs are worked out from it.
    bool feeds_outputs = false;
    /// Whether a link of another kind would change the node's setting `kind` to suit.
    bool adapts = false;
};

/// A setting, or the value of an input that has no link.
struct InlineValue {
    Property property;
    Json value;
    bool is_setting = false;
    /// Of a setting; an input's is its pin's.
    std::string label{};
    /// One, except for a long setting.
    std::vector<std::string> lines{};
    /// From the card's top left corner.
    Rect box{};

    bool editable() const { return has_inline_value(property.kind); }
};

/// It holds copies, so that an edit in the middle of a frame leaves it stale but sound.
struct Card {
    std::string id;
    /// Null for an unknown type.
    const Function* function = nullptr;
    std::string title{};
    Rect box{};
    /// Whether the file says where it is.
    bool placed = false;
    /// Its pins all lie at the two ends of its header then, and cannot be reached.
    bool collapsed = false;
    /// A comment lies behind the others, and has its text as its title.
    bool is_comment = false;
    /// The path of the behaviour or state machine that it uses, if any.
    std::string inner_graph{};
    std::vector<Pin> pins{};
    std::vector<InlineValue> values{};
    Problems problems{};

    const Pin* find_pin(PortRole role, std::string_view name) const;
    Rect header() const { return {box.min, {box.max.x, box.min.y + card_metrics::header_height}}; }
    /// What folds it; for a comment, what resizes it.
    Rect handle() const;
    Vec2 position_of(const Pin& pin) const { return box.min + pin.offset; }
    Rect box_of(const InlineValue& value) const { return shifted(value.box, box.min); }
    void move_to(Vec2 corner) { box = {corner, corner + box.size()}; }
};

/// `linked` are the node's ports that have links.
Card make_card(const GraphNode& node, std::span<const Port> linked);

/// The type's title or, for a node that gets or sets things, what it does: "Get speed", "Set variables".
std::string node_title(const Json& record);

} // namespace pinwheel
