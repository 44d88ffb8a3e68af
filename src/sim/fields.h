// An object's values by name, as logic, tapes and reports reach them. The table follows from the schemas.
#pragma once

#include "sim/world.h"

#include <functional>

namespace pinwheel {

/// One value that fits a `Slot`. A property that several types have, such as `width`, is one field.
struct Field {
    enum class Part : std::uint8_t { position, velocity, pose, tilt, presence, identity, own };

    /// For a field of `own`, as the first type that has it describes it.
    Property property;
    Part part;
    /// How each type stores it; null for a type that lacks it.
    std::array<const Property*, max_types> of_type{};

    const Property* in(TypeId type) const { return of_type[static_cast<std::size_t>(type)]; }
    /// Whether it is a number that every object has, with no range to keep to.
    bool is_plain_number() const { return part <= Part::tilt; }
};

std::span<const Field> fields();
/// Those that every object has.
std::vector<Field> common_fields();
const Field* find_field(std::string_view name);

/// How the living object stores the field; null if it lacks it. An object has the `hp` of its Health.
const Property* property_of(const World& world, Entity object, const Field& field);
/// Nothing if the object is gone, or its type lacks the field.
std::optional<Slot> read_field(World& world, Entity object, const Field& field);

/// A number is brought into its property's range. False if the field cannot be read, or `value` is none of its choices.
bool write_field(World& world, Entity object, const Field& field, Slot value);

/// Why `read_field` or `write_field` failed.
std::string field_objection(const World& world, Entity object, const Field& field, Slot value);

/// Where a plain number is kept, until the registry's structure changes; null if the object is gone. Writing through
/// it must be followed by `SolidIndex::note_change` or `forget`.
double* number_address(World& world, Entity object, const Field& field);

/// The object's first child that is a Health, or none.
Entity health_of(const World& world, Entity object);

/// The instance of the behaviour `asset` that is `object` or its child; null if there is none.
const Instance* find_instance(const World& world, Entity object, Symbol asset);

/// Gives the object the values that the outline has for it, variables included.
void assign_values(World& world, Entity object, const Placed& placed);

/// Gives a struct of the asset's type, which belongs to no object, the asset's own values.
void fill_component(void* component, const Asset& asset, SymbolTable& symbols);

/// Every property and variable, by name, as a file would state it. A variable that holds an object gives its name.
Json properties_of(const World& world, Entity object);
/// The same, and the `hp` of its Health.
Json reported_properties(const World& world, Entity object);

/// Adds the properties of the object's own type. Each counts by its name, and only while it is not at its default, so
/// the properties and choices that a later Pinwheel adds change no recording's hash.
void add_own_properties(Hasher& hasher, const World& world, Entity object);

/// Visits the properties of the object's own type, a choice as its index, and then its variables.
void each_value(const World& world, Entity object, const std::function<void(Kind, Slot)>& visit);

} // namespace pinwheel
