// The widgets for the items of lists and the fields of structs, whose kinds and names a user chooses.
#pragma once

#include "editor/field_edit.h"
#include "model/project.h"
#include "model/schema/compounds.h"

namespace pinwheel {

/// A square with the kind's symbol, named `Kind`, that opens a menu of the others. Returns one that was chosen.
std::optional<Kind> draw_kind_mark(Kind current, std::span<const Kind> allowed);
/// A button that opens the same menu.
std::optional<Kind> draw_kind_button(std::string_view label, std::span<const Kind> allowed);

/// The mark, and after it a box called `Name`.
std::optional<FieldChange> draw_kind_and_name(const std::string& name, Kind kind, std::span<const Kind> allowed,
                                              float name_width);
/// `stem`, with a number if `object` has that key.
std::string unused_key(const Json& object, std::string_view stem);

/// The field for an item's or a field's value, named `Value`. What comes back is tagged, as `part` is.
FieldEdit draw_part(const Project& project, const Json& part, float width);

struct StructEdit {
    /// Its value is the whole struct.
    FieldEdit values{};
    std::optional<FieldChange> shape{};
};

/// One row, to the end of the line: `NAME/Kind`, `NAME/Name`, `NAME/Value` and `NAME/Remove`.
StructEdit draw_struct_field(const Project& project, const Json& structure, std::size_t index, bool in_list);
/// The button `Add field`.
std::optional<FieldChange> draw_add_field(const Json& structure, bool in_list);

} // namespace pinwheel
