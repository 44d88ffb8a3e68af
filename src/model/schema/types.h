// The types of asset and object, and their properties. To add a property, add a member to the type's struct here and
// one line to the table in types.cpp.
#pragma once

#include "base/color.h"
#include "base/symbols.h"
#include "model/schema/property.h"

namespace pinwheel {

// What a running world stores for each type. An enum member holds the index of one of the property's choices.

struct Sprite {
    double width;
    double height;
    Color color;
    Symbol texture;
    bool flip_x;
    bool flip_y;
    // No properties: the animation that the sprite's clock belongs to, and the ticks that it has run for.
    Symbol playing;
    std::uint32_t age;
};

enum class Align : std::uint8_t { left, center, right };

struct Text {
    Symbol text;
    Color color;
    double font_size;
    Align align;
    bool bold;
};

struct Camera {
    double width;
    double height;
    double zoom;
};

enum class ColliderShape : std::uint8_t { box, circle };

struct Collider {
    double width;
    double height;
    double radius;
    ColliderShape shape;
    bool trigger;
};

struct BehaviorSettings {
    bool run_in_editor;
};

enum class TypeId : std::uint8_t {
    project,
    scene,
    container,
    group,
    sprite,
    text,
    camera,
    collider,
    behavior,
    texture,
    animation,
    statemachine,
    script
};
constexpr std::size_t type_count = static_cast<std::size_t>(TypeId::script) + 1;

/// The lists of records, each record with an id, that an asset can hold.
enum class Section : std::uint8_t { objects, variables, nodes, frames, pictures };
constexpr std::size_t section_count = 5;

/// The section's key in a file.
std::string_view section_name(Section section);

struct Type {
    TypeId id;
    /// As files and file names spell it.
    std::string_view name;
    std::string_view title;
    std::string_view help;
    /// Whether it can be an object's base.
    bool placeable = false;
    /// Values at the top of the asset's file.
    std::vector<Property> settings{};
    /// Values under `props`, which objects override. A placeable type's begin with `common_properties`.
    std::vector<Property> properties{};
    std::vector<Section> sections{};

    bool holds(Section section) const;
};

std::span<const Type> types();
const Type& type_info(TypeId id);
const Type* find_type(std::string_view name);

/// The type of the objects that are placed from an asset of this type, or null if none can be.
const Type* placed_type(const Type& type);

/// Whether a property whose `asset_type` is `wanted` can refer to an asset of this type.
bool is_wanted(const Type& type, std::string_view wanted);

/// What every object has: `enabled` and `velocity`.
std::span<const Property> common_properties();

/// What stands beside `props` in an object's record and can differ in a container's instance: `name`, `pos`, `rot`,
/// `scale` and `editor_offset`.
std::span<const Property> placement_properties();

/// The newest project format, which is the one this program writes.
constexpr int format_version = 1;

} // namespace pinwheel
