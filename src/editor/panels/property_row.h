// One row of the inspector: a label, the buttons that a deviation brings with it, and the field.
#pragma once

#include "editor/ui/field.h"

namespace pinwheel {

struct PropertyRow {
    /// What each way of resetting and of applying is called. One makes a button, named `LABEL/Reset` or `LABEL/Apply`;
    /// several make it open a menu. Any at all make the label gold.
    std::vector<std::string_view> resets{};
    std::vector<std::string_view> applies{};
    /// Whether the selected objects disagree, so that the field shows the value of only one of them.
    bool mixed = false;
    /// For a sprite's width or height: its texture and size, which the row offers to fit to each other.
    std::string_view texture{};
    Vec2 size{};
    /// Then vectors have three parts, and lengths are metres.
    bool is_3d = false;
};

struct RowEdit {
    FieldEdit field;
    /// Indices into the row's `resets` and `applies`.
    std::optional<std::size_t> reset{};
    std::optional<std::size_t> apply{};
    /// The size that fits the sprite to its picture.
    std::optional<Vec2> fit{};
};

RowEdit draw_property_row(const Project& project, const Property& property, const Json& value,
                          const PropertyRow& row = {});

} // namespace pinwheel
