// Changing the values of the open scene's or container's objects, and taking them back or further up.
#pragma once

#include "editor/scene/shown_world.h"

namespace pinwheel {

/// Names a property in any object that has it. A behaviour may have a variable with a placement property's name.
struct PropertyName {
    std::string name;
    bool placement = false;

    static PropertyName of(const Property& property) { return {property.name, is_placement(property)}; }
    const Property* in(const Placed& object) const {
        return find_property(placement ? placement_properties() : object.properties, name);
    }
};

struct ObjectValue {
    std::string id;
    PropertyName property;
    Json value;
};

/// One frame of a gesture that gives objects these values.
void set_object_values(Session& session, std::string label, std::vector<ObjectValue> values);

/// Hands what happens to a field to every selected object. Of a vector, only the parts that the user has changed from
/// what `shown_id` had reach the others.
void edit_selected_values(Session& session, const FieldEdit& field, const std::string& shown_id,
                          const Property& property);
/// The same for their tags, which the field holds as one text with commas.
void edit_selected_tags(Session& session, const FieldEdit& field);

/// What an object's value can deviate from, nearest first. `scene` is what a running object was placed with, and `zero`
/// is for its editor offset.
enum class Base : std::uint8_t { scene, container, asset, zero };

struct Deviation {
    Base base;
    Json value;
};

/// The bases that the value differs from.
std::vector<Deviation> deviations_of(const ShownObject& object, const Property& property);
/// For each selected object that deviates from `base`.
void reset_selected_values(Session& session, const Property& property, Base base);
/// Makes the object's value that of `base`.
void apply_value(Session& session, const std::string& id, const Property& property, Base base);

} // namespace pinwheel
