// The types of asset and object, and their properties. To add a property, add a member to the type's struct here and
// one line to the table, which is in types.cpp and the files that end in _types.cpp.
#pragma once

#include "base/color.h"
#include "base/symbols.h"
#include "base/vector.h"
#include "model/schema/property.h"

namespace pinwheel {

// What a running world stores for each type, here and in the files that end in _types.h. An enum member holds the index
// of one of the property's choices.

/// How a colour joins what is behind it.
enum class Blend : std::uint8_t { normal, add, multiply, screen };

/// The point of the camera's view that an object is fixed to, in reading order.
enum class Anchor : std::uint8_t {
    none,
    top_left,
    top,
    top_right,
    left,
    center,
    right,
    bottom_left,
    bottom,
    bottom_right
};

struct Sprite {
    double width;
    double height;
    Color color;
    Symbol texture;
    bool flip_x;
    bool flip_y;
    Blend blend;
    bool billboard;
    // No properties: whether the sprite's clock is held, the animation that it belongs to, and the ticks that it has
    // run.
    bool is_held;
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
    Anchor anchor;
    bool billboard;
    Symbol font;
    double letter_spacing;
    double line_spacing;
    double wrap_width;
    double outline;
    Color outline_color;
};

enum class FigureShape : std::uint8_t { circle, box, line, polygon };

/// Of the type `shape`.
struct Figure {
    FigureShape shape;
    Blend blend;
    Symbol points;
    double radius;
    double width;
    double height;
    double thickness;
    double outline;
    Color color;
    Color outline_color;
};

enum class CameraView : std::uint8_t { orbit, follow, first_person, side };

struct Camera {
    double width;
    double height;
    double zoom;
    Symbol follow;
    bool pixel_perfect;
    bool keep_inside;
    double lag;
    double min_x;
    double min_y;
    double max_x;
    double max_y;
    CameraView view;
    bool avoids;
    bool lock_cursor;
    double fov;
    double distance;
    double rise;
    double eye_height;
    double swing;
    double tilt;
    // No properties: the slot of the object that it last followed; how far it shakes at first, and for how many ticks,
    // of which so many are left.
    double followed;
    double shake;
    std::uint32_t shake_ticks;
    std::uint32_t shake_left;
    /// No property: in 3D, the point that it looks at, which trails what it follows.
    Vec3 focus;
};

struct Layer {
    double parallax_x;
    double parallax_y;
    double repeat_x;
    double repeat_y;
    Anchor anchor;
};

/// Of the type `cell`.
struct SceneCell {
    double range;
    bool loaded;
    // No properties: whether a scene's outline has its content, and whether the world lacks that now.
    bool is_of_scene;
    bool is_empty;
};

struct Speaker {
    Symbol sound;
    bool playing;
    bool loop;
    double volume;
    double pitch;
    double range;
};

enum class EmitterShape : std::uint8_t { point, rectangle, circle, ring, line, cone, polygon, path, spline };
enum class ParticleLook : std::uint8_t { dot, glow, square };

/// Of the type `particles`.
struct Emitter {
    bool emitting;
    bool remove_when_done;
    bool outward;
    bool local;
    EmitterShape shape;
    ParticleLook look;
    Blend blend;
    Color color;
    Symbol texture;
    Symbol points;
    double rate;
    double burst;
    double duration;
    double max_particles;
    double lifetime;
    double lifetime_spread;
    double speed;
    double speed_spread;
    double direction;
    double spread;
    double size;
    double size_spread;
    double width;
    double height;
    double radius;
    double thickness;
};

struct Trail {
    bool emitting;
    Blend blend;
    Color color;
    Color end_color;
    double lifetime;
    double thickness;
    double end_thickness;
};

enum class ColliderShape : std::uint8_t { box, circle, polygon };

struct Collider {
    double width;
    double height;
    double radius;
    ColliderShape shape;
    bool trigger;
    bool one_way;
    Symbol points;
    double collision_layer;
    double collision_mask;
    double friction;
    double bounce;
};

/// The tiles themselves are its asset's.
struct TileMap {
    Color color;
    Blend blend;
    bool collides;
    bool trigger;
    double collision_layer;
    double collision_mask;
    double friction;
    double bounce;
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
    shape,
    camera,
    layer,
    cell,
    collider,
    behavior,
    particles,
    trail,
    speaker,
    tilemap,
    mesh,
    light,
    environment,
    terrain,
    water,
    skeleton,
    body,
    joint,
    platformer,
    top_down,
    chase,
    pathfind,
    patrol,
    spin,
    bob,
    shoot,
    lifetime,
    health,
    button,
    draggable,
    screen_edge,
    rule,
    scoreboard,
    tileset,
    texture,
    model,
    animation,
    font,
    gridfont,
    sound,
    synth,
    soundgroup,
    statemachine,
    script
};
/// Those that a C++ program adds are numbered on from there.
constexpr std::size_t built_in_types = static_cast<std::size_t>(TypeId::script) + 1;
constexpr std::size_t max_types = built_in_types + 64;

/// The lists of records, each record with an id, that an asset can hold.
enum class Section : std::uint8_t { objects, variables, nodes, frames, pictures, effects, modifiers, tiles, rows };
constexpr std::size_t section_count = 9;

/// The section's key in a file.
std::string_view section_name(Section section);

struct AddedModifier;

/// What a record of a stack can be: one kind of sound effect, or of particle modifier.
struct StepType {
    std::string_view name;
    std::string_view help;
    /// They stand beside the record's `id` and `type`.
    std::vector<Property> properties;
    /// Null unless a C++ program has added it.
    const AddedModifier* added = nullptr;
};

/// A good place to start from.
struct Preset {
    std::string_view name;
    /// What an asset's file would hold.
    std::string_view document;
};

/// Where the editor offers a type.
enum class Shelf : std::uint8_t { general, ready_made, physics, rules };

struct Type {
    TypeId id;
    /// As files and file names spell it.
    std::string_view name;
    std::string_view title;
    std::string_view help;
    /// Whether it can be an object's base.
    bool placeable = false;
    Shelf shelf = Shelf::general;
    Spaces spaces = Spaces::both;
    /// Values at the top of the asset's file.
    std::vector<Property> settings{};
    /// Values under `props`, which objects override. A placeable type's begin with `common_properties`.
    std::vector<Property> properties{};
    std::vector<Section> sections{};

    /// For a type whose only section is a stack: steps that act one after another.
    std::vector<StepType> steps{};
    std::vector<Preset> presets{};
    /// For a type whose assets are files of other programs. Their values live in a second file, `PATH.TYPE.json`.
    std::vector<std::string_view> media_endings{};
    /// For a type that a C++ program has added: the bytes of its struct, before any property is written.
    std::string blank{};

    bool holds(Section section) const;
    bool is_media() const { return !media_endings.empty(); }
    /// Whether an object of it is of use with no asset.
    bool stands_alone() const {
        return placeable && !holds(Section::objects) && !holds(Section::nodes) && !holds(Section::rows);
    }
};

std::span<const Type> types();
/// These two are for a program's start: other tables are made from this one when a project is first read.
/// `add_type` gives the type its id, and there must be room.
TypeId add_type(Type type);
void add_step_type(TypeId type, StepType step);
const Type& type_info(TypeId id);
const Type* find_type(std::string_view name);

/// The type of the objects that are placed from an asset of this type, or null if none can be.
const Type* placed_type(const Type& type);

/// Whether a property whose `asset_type` is `wanted` can refer to an asset of this type.
bool is_wanted(const Type& type, std::string_view wanted);

/// What every object has: `enabled` and `velocity`.
std::span<const Property> common_properties();

/// What stands beside `props` in an object's record and can differ in a container's instance: `name`, `pos`, `rot`,
/// `scale` and `editor_offset`. A file's `"rot": [x, y, z]` is held as `rot_x`, `rot_y` and `rot`.
std::span<const Property> placement_properties();

/// All that an object's record can hold, in the order of a file.
const std::vector<std::string_view>& object_keys();

/// The newest project format, which is the one this program writes.
constexpr int format_version = 1;

} // namespace pinwheel
