// A scene or container as it appears: every object in hierarchy order, with the content of containers woven in.
#pragma once

#include "model/project.h"

namespace pinwheel {

constexpr std::size_t max_objects = 1'000'000;
constexpr int max_hierarchy_depth = 256;

/// With no third number, the scale along z is 1.
inline Vec3 to_scale(const Json& value) {
    const Vec3 scale = to_vector(value);
    return {scale.x, scale.y, scale.z != 0 ? scale.z : 1};
}

inline Json scale_to_json(Vec3 scale) {
    return to_json(Vec3{scale.x, scale.y, scale.z != 1 ? scale.z : 0});
}

/// One object of an outline. It points into the project, and is good until the project next changes.
struct Placed {
    /// The record's id, or `instance/inner` for what comes from a container.
    std::string id;
    /// Indices into the outline. The object's descendants lie between it and `end`.
    int parent = -1;
    int end = 0;
    int depth = 0;

    /// The scene or container that stores the record.
    const Asset* holder = nullptr;
    const Json* record = nullptr;
    /// Null for a bare type.
    const Asset* asset = nullptr;
    /// An object whose base is missing or unknown stands in as a group.
    const Type* type = nullptr;
    bool placeholder = false;
    std::span<const Property> properties{};
    /// Backs `properties` for a behaviour.
    std::shared_ptr<const std::vector<Property>> behavior_properties{};
    /// What the instances around it change about it, innermost first.
    std::vector<const Json*> edits{};
    /// Whether the last of `edits` is stored in the outline's own scene or container.
    bool edited_here = false;
    /// Whether that is 3D, and so has other defaults.
    bool in_3d = false;

    /// Whether it comes from a container's template, so that only its values can be changed.
    bool is_content() const { return id.find('/') != std::string::npos; }

    /// The id of its parent in the outline; empty at the top level.
    std::string parent_id() const;

    /// The value of one of `properties` or `placement_properties()`.
    const Json& value(const Property& property) const;
    const Json& value(std::string_view name) const;
    /// What the value would be if the outline's own scene or container said nothing about it.
    const Json& base_value(const Property& property) const;

    std::string_view name() const { return value("name").text(); }
    Vec3 position() const { return to_vector(value("pos")); }
    double rotation() const { return value("rot").number(); }
    Vec2 scale() const { return to_vector(value("scale")).xy(); }
    Vec3 rotation_3d() const { return {value("rot_x").number(), value("rot_y").number(), rotation()}; }
    Vec3 scale_3d() const { return to_scale(value("scale")); }
    std::span<const Json> tags() const { return (*record)["tags"].items(); }

    /// The entry of `properties` or `placement_properties()` with this name, if any.
    const Property* find(std::string_view name) const;
};

bool is_placement(const Property& property);

struct Outline {
    std::vector<Placed> objects;
    /// Missing parents, cycles and passed limits. Each is worked around, so `objects` is always a sound tree.
    Problems problems;

    /// Takes time in proportion to the outline.
    const Placed* find(std::string_view id) const;
};

Outline outline_of(const Project& project, const Asset& holder);
/// Only one of the holder's records, as a root, with its content if it is an instance.
Outline outline_of(const Project& project, const Asset& holder, const Json& record);
/// One object of the holder's outline, without its indices, and at a cost that does not grow with the holder.
std::optional<Placed> find_placed(const Project& project, const Asset& holder, std::string_view id);

/// The id of the holder's own record that an object is, or is content of.
inline std::string_view record_id(std::string_view id) {
    return id.substr(0, id.find('/'));
}

/// A holder with one object, based on `asset`: what placing or spawning the asset would give.
Asset holder_of_one(const Asset& asset);

/// Scale first, then rotate by degrees, then move.
Affine local_transform(Vec2 position, double rotation, Vec2 scale);

} // namespace pinwheel
