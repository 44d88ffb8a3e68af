// The widget for any property. The inspector's rows, and the values on nodes, all come from here.
#pragma once

#include "editor/field_edit.h"
#include "editor/ui/geometry.h"
#include "model/project.h"

namespace pinwheel {

struct FieldLayout {
    /// In pixels; 0 is the rest of the line.
    float width = 0;
    /// Whether a vector shows its third number.
    bool with_z = false;
    /// Whether a text has room for several lines.
    bool multiline = false;
    /// Whether lengths are metres, which want finer steps than pixels.
    bool in_metres = false;
};

/// Shows `value` in the way that suits the property's kind, under the name `label`; the parts of a vector are
/// `label/X` and so on. Hand the result to `Session::follow`.
FieldEdit draw_field(std::string_view label, const Project& project, const Property& property, const Json& value,
                     const FieldLayout& layout = {});

/// The same as all there is in a popup: what is typed has the keyboard at once, what is picked lists its options, and a
/// list asks for its tab.
FieldEdit draw_popup_field(std::string_view label, const Project& project, const Property& property, const Json& value,
                           float width);

/// In the current window, in pixels.
float label_column_width();

/// The left column of an inspector's row, with `help` as its tooltip. The cursor stays on the line, for the field.
void draw_field_label(std::string_view label, std::string_view help = {});
/// On one line if it fits, and else on two smaller ones.
void paint_label(Rect box, std::string_view label, ImU32 color);

/// A property's name as a label: `font_size` is `Font size`.
std::string title_of(std::string_view name);

} // namespace pinwheel
