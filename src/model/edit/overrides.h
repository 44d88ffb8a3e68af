// Where an object's value is stored, how it deviates from what the object follows, and the ways back and up.
#pragma once

#include "model/edit/history.h"
#include "model/outline.h"

namespace pinwheel {

/// Two spellings of one vector or colour are the same value.
bool same_value(const Property& property, const Json& a, const Json& b);

/// The value that the object's asset gives a property; null for a placement property, or an object of a bare type.
const Json* asset_value(const Placed& object, const Property& property);

/// Whether the outline's own holder makes the object differ from what it follows: its template, or else its asset.
bool deviates(const Placed& object);

/// Gives `object`, from the outline of `holder`, a value for one of its properties or placement properties. The
/// value is stored as an override, or as an edit on the instance around it, and only if it differs from the base.
/// `object` stays good for more calls of this.
void set_object_value(Transaction& transaction, const Asset& holder, const Placed& object, const Property& property,
                      Json value);

/// Sets one of the settings or properties of the asset's type, or the value of one of its variables.
void set_asset_value(Transaction& transaction, const Asset& asset, std::string_view name, Json value);

/// For content: writes `value` into the container that `holder` has placed, and drops the instance's edit.
void apply_to_container(Transaction& transaction, const Asset& holder, const Placed& object, const Property& property,
                        Json value);
/// Writes `value` into the object's asset, and drops every override and edit on the way from there to `object`.
void apply_to_asset(Transaction& transaction, const Asset& holder, const Placed& object, const Property& property,
                    Json value);

} // namespace pinwheel
