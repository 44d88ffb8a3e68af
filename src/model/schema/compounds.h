// Lists and structs as files hold them. Nothing declares a list's items, so each says its own kind: a colour is
// `{"$color": "#ff0000"}` and an asset `{"$asset": "hero.png"}`. A struct's fields are written the same way.
//
// The deepest values are a list of structs of flat values, and a struct with lists of flat values.
#pragma once

#include "model/schema/property.h"

#include <optional>

namespace pinwheel {

constexpr std::size_t max_list_items = 100'000;
constexpr std::size_t max_struct_fields = 1000;

/// Of an item or a field; nothing if it is malformed.
std::optional<Kind> kind_of_part(const Json& part);
/// The part as a property of its kind would hold it, and the way back.
const Json& untagged(const Json& part);
Json tagged(Kind kind, Json value);
/// A part of another kind that keeps what it can: 12 becomes "12", and the other way round.
Json converted(const Json& part, Kind kind);

/// What the items of `list` may be.
std::vector<Kind> item_kinds(const Property& list);
/// What a struct's fields may be, which depends on whether it is a list's item.
std::vector<Kind> field_kinds(bool in_list);

/// The fields that a well-formed struct has, with its values as their defaults.
std::vector<Property> fields_of(const Json& structure);
/// A value for a declared struct may leave fields and tags out. This puts them back, in the declaration's order.
Json completed(const Property& structure, const Json& value);

/// Why a list or struct, which JSON has the right brackets around, does not suit `property`; empty if it does.
std::string compound_objection(const Property& property, const Json& value);

/// Adds a field if there is no `from`, removes it if there is no `to`, and otherwise renames or retypes it.
struct FieldChange {
    std::string from;
    std::string to;
    Kind kind = Kind::number;
};

/// Why `change` cannot be made to a struct; empty if it can.
std::string field_change_objection(const Json& structure, const FieldChange& change);
/// The other fields keep their places.
Json with_field_changed(const Json& structure, const FieldChange& change);

} // namespace pinwheel
