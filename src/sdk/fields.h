// The described fields of a program's types: as JSON, and in the world's hash.
#pragma once

#include "sdk/part.h"

namespace pinwheel::sdk {

/// `name_of` says what an entity is called in the JSON.
Json fields_to_json(const World& world, const Described& type, const void* value,
                    const std::function<Json(Entity)>& name_of);

/// Starts from the type's default. A field that is missing, or of another kind, keeps that.
void fields_from_json(World& world, const Described& type, void* value, const Json& json,
                      const std::function<Entity(const Json&)>& entity_called);

} // namespace pinwheel::sdk
