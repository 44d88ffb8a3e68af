// A stack is an asset's ordered steps: the effects of a sound group, or the modifiers of particles.
#pragma once

#include "model/edit/history.h"

namespace pinwheel {

/// It points into its asset.
struct Step {
    const StepType* type;
    const Json* record;

    bool is(std::string_view name) const { return type->name == name; }
    /// Or its default.
    const Json& value(std::string_view name) const;
    double number(std::string_view name) const { return value(name).number(); }
};

/// Null if the type has no such step.
const StepType* find_step_type(const Type& type, std::string_view name);
/// Without those of an unknown type.
std::vector<Step> steps_of(const Asset& asset);
void check_steps(const Project& project, const Asset& asset, Problems& problems);

/// An asset of the type that holds the preset, with its name for a path.
Asset preset_asset(const Type& type, const Preset& preset);
/// Replaces the asset's steps and all its properties but a sound's group.
void apply_preset(Transaction& transaction, const Asset& asset, const Preset& preset);

} // namespace pinwheel
