// The public types and the engine's own, which are apart so that the engine can change.
#pragma once

#include "pinwheel/values.h"
#include "sim/world.h"

#include <bit>

namespace pinwheel::sdk {

inline Entity inner(v1::Entity entity) {
    // No living entity has the bits that mark a free or reserved place in the registry.
    return entity.generation < Entity::generation_limit ? std::bit_cast<Entity>(entity) : Entity();
}
inline v1::Entity outer(Entity entity) {
    return std::bit_cast<v1::Entity>(entity);
}

/// Nothing for an empty value.
std::optional<Kind> kind_of(const v1::Value& value);
/// Null for an empty value, or an entity.
Json to_json(const v1::Value& value);

/// Fails if the property cannot hold the value. A number beyond its range is let through.
Result<Slot> slot_of(World& world, const Property& property, const v1::Value& value);
/// Empty for a struct.
v1::Value value_of(const World& world, Kind kind, Slot slot);

} // namespace pinwheel::sdk
