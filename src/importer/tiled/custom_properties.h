// Tiled's custom properties as Pinwheel's values.
#pragma once

#include "importer/element.h"
#include "model/schema/kinds.h"

namespace pinwheel {

struct CustomProperty {
    Kind kind;
    Json value;
    /// The value is then the id of the object that it points at, as a number.
    bool names_object = false;
};

/// By names that a variable can have.
using CustomProperties = std::map<std::string, CustomProperty>;

/// Adds those of `owner`, in place of any that have their names. The members of a class come as `NAME_MEMBER`, and a
/// class that sets none as `NAME`, which is true.
void read_custom_properties(const Element& owner, CustomProperties& properties);

/// Its class, which some versions call its type.
std::string class_of(const Element& tile_or_object);

} // namespace pinwheel
