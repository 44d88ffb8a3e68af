#include "model/schema/types.h"

#include <algorithm>
#include <array>

namespace pinwheel {
namespace {

/// A property that a running world keeps in `member`.
template <typename Owner, typename Member>
Property stored(Member Owner::* member, const char* name, Kind kind, Json preset, std::string_view help) {
    const Owner sample{};
    const auto offset = reinterpret_cast<const char*>(&(sample.*member)) - reinterpret_cast<const char*>(&sample);
    return {.name = name,
            .kind = kind,
            .preset = std::move(preset),
            .help = help,
            .offset = static_cast<std::size_t>(offset)};
}

std::vector<Property> with_common(std::initializer_list<Property> own) {
    std::vector<Property> all(common_properties().begin(), common_properties().end());
    all.insert(all.end(), own);
    return all;
}

Property border(const char* name, std::string_view help) {
    return Property{name, Kind::number, 0, help}.within(0, 8192).whole_number();
}

std::vector<Type> make_types() {
    using enum Kind;
    // clang-format off
    return {
        {.id = TypeId::project, .name = "project", .title = "Project", .help = "The game as a whole.", .settings = {
            Property{"name", text, "", "The game's title."},
            Property{"description", text, "", "What the game is, in a sentence."},
            Property{"start", asset, "main.scene.json", "The scene that the game starts in."}.of_type("scene"),
        }},
        {.id = TypeId::scene, .name = "scene", .title = "Scene", .help = "A place that holds objects.", .settings = {
            Property{"space", text, "2d", "Whether the scene is flat."}.one_of({"2d"}),
            Property{"background", color, "#202632", "The colour behind everything."},
        }, .sections = {Section::objects}},
        {.id = TypeId::container, .name = "container", .title = "Container",
         .help = "A reusable group of objects. Every placed copy follows the original.", .placeable = true,
         .properties = with_common({}), .sections = {Section::objects}},
        {.id = TypeId::group, .name = "group", .title = "Group",
         .help = "Nothing to see: a parent that moves and switches its children together.", .placeable = true,
         .properties = with_common({})},
        {.id = TypeId::sprite, .name = "sprite", .title = "Sprite", .help = "A picture, or a coloured box.",
         .placeable = true, .properties = with_common({
            stored(&Sprite::width, "width", number, 32, "In pixels.").within(0),
            stored(&Sprite::height, "height", number, 32, "In pixels.").within(0),
            stored(&Sprite::color, "color", color, "#ffffff", "The box's colour, or a tint on the picture."),
            stored(&Sprite::texture, "texture", asset, "", "A picture, one frame of it, or an animation.")
                .of_type(any_picture),
            stored(&Sprite::flip_x, "flip_x", boolean, false, "Mirrors the picture from left to right."),
            stored(&Sprite::flip_y, "flip_y", boolean, false, "Turns the picture upside down."),
        })},
        {.id = TypeId::text, .name = "text", .title = "Text", .help = "Words on the screen.", .placeable = true,
         .properties = with_common({
            stored(&Text::text, "text", text, "Text", "What it says. It may have several lines."),
            stored(&Text::font_size, "font_size", number, 24, "In pixels.").within(1, 2048),
            stored(&Text::color, "color", color, "#ffffff", "The colour of the letters."),
            stored(&Text::align, "align", text, "center", "Which part of each line lies at the object's position.")
                .one_of({"left", "center", "right"}),
            stored(&Text::bold, "bold", boolean, false, "Heavier letters."),
        })},
        {.id = TypeId::camera, .name = "camera", .title = "Camera",
         .help = "What the player sees. The first camera that is switched on is used.", .placeable = true,
         .properties = with_common({
            stored(&Camera::width, "width", number, 640, "Of the view, in pixels.").within(1, 8192).whole_number(),
            stored(&Camera::height, "height", number, 360, "Of the view, in pixels.").within(1, 8192).whole_number(),
            stored(&Camera::zoom, "zoom", number, 1, "2 makes everything twice as large.").within(0.001, 1000),
        })},
        {.id = TypeId::collider, .name = "collider", .title = "Collider",
         .help = "The shape by which its parent touches other objects.", .placeable = true, .properties = with_common({
            stored(&Collider::shape, "shape", text, "box", "A box or a circle.").one_of({"box", "circle"}),
            stored(&Collider::width, "width", number, 32, "Of a box, in pixels.").within(0),
            stored(&Collider::height, "height", number, 32, "Of a box, in pixels.").within(0),
            stored(&Collider::radius, "radius", number, 16, "Of a circle, in pixels.").within(0),
            stored(&Collider::trigger, "trigger", boolean, false, "Reports touches, but blocks nothing."),
        })},
        {.id = TypeId::behavior, .name = "behavior", .title = "Behavior",
         .help = "A node graph or script that acts on its parent.", .placeable = true, .properties = with_common({
            stored(&BehaviorSettings::run_in_editor, "run_in_editor", boolean, false,
                   "Runs while you edit too, and then changes the scene for real."),
        }), .sections = {Section::variables, Section::nodes}},
        {.id = TypeId::texture, .name = "texture", .title = "Texture", .help = "A picture that sprites can wear.",
         .properties = {
            Property{"filter", text, "smooth", "How it is enlarged: blended, or in hard pixels."}
                .one_of({"smooth", "pixel"}),
            border("border_left", "Nine-slice: the pixels at the left that do not stretch."),
            border("border_top", "Nine-slice: the pixels at the top that do not stretch."),
            border("border_right", "Nine-slice: the pixels at the right that do not stretch."),
            border("border_bottom", "Nine-slice: the pixels at the bottom that do not stretch."),
            Property{"border_scale", number, 1, "How large a pixel of a border is drawn, for its frames too."}
                .within(0.01, 100),
        }, .sections = {Section::frames}},
        {.id = TypeId::animation, .name = "animation", .title = "Animation",
         .help = "Pictures that a sprite shows one after another.", .properties = {
            Property{"frames_per_second", number, 10, "For the pictures that have no duration of their own."}
                .within(0.01, 1000),
            Property{"playback", text, "loop", "What happens after the last picture."}
                .one_of({"loop", "once", "ping_pong"}),
        }, .sections = {Section::pictures}},
        {.id = TypeId::statemachine, .name = "statemachine", .title = "State machine",
         .help = "States, and the ways between them. Each behavior that uses it is in one.", .settings = {
            Property{"yields", text, "number", "The kind of value that each state gives."}.one_of(variable_kind_names()),
        }, .sections = {Section::variables, Section::nodes}},
        {.id = TypeId::script, .name = "script", .title = "Script",
         .help = "Lua text in a file NAME.lua. Placed, it is a behavior.", .sections = {Section::variables}},
    };
    // clang-format on
}

} // namespace

std::string_view section_name(Section section) {
    constexpr std::array<std::string_view, section_count> names = {"objects", "variables", "nodes", "frames",
                                                                   "pictures"};
    return names[static_cast<std::size_t>(section)];
}

bool Type::holds(Section section) const {
    return std::ranges::find(sections, section) != sections.end();
}

std::span<const Type> types() {
    static const std::vector<Type> table = make_types();
    return table;
}

const Type& type_info(TypeId id) {
    return *std::ranges::find(types(), id, &Type::id);
}

const Type* find_type(std::string_view name) {
    const auto found = std::ranges::find(types(), name, &Type::name);
    return found == types().end() ? nullptr : &*found;
}

const Type* placed_type(const Type& type) {
    return type.id == TypeId::script ? &type_info(TypeId::behavior) : type.placeable ? &type : nullptr;
}

bool is_wanted(const Type& type, std::string_view wanted) {
    if (wanted == any_placeable) {
        return placed_type(type) != nullptr;
    }
    if (wanted == any_behavior) {
        return type.id == TypeId::behavior || type.id == TypeId::script;
    }
    if (wanted == any_picture) {
        return type.id == TypeId::texture || type.id == TypeId::animation;
    }
    return wanted.empty() ? type.id != TypeId::project : wanted == type.name;
}

std::span<const Property> common_properties() {
    static const std::vector<Property> table = {
        {"enabled", Kind::boolean, true, "When off, it and everything below it is hidden, touches nothing and rests."},
        {"velocity", Kind::vector, {}, "Pixels a second, applied every tick."},
    };
    return table;
}

std::span<const Property> placement_properties() {
    static const std::vector<Property> table = {
        {"name", Kind::text, {}, "What logic and tapes call it."},
        {"pos", Kind::vector, {}, "Its centre, from its parent's. A higher third number is drawn on top."},
        {"rot", Kind::number, 0, "Degrees, clockwise."},
        {"scale", Kind::vector, Json::array({1, 1}), "Stretches it and everything below it."},
        {"editor_offset", Kind::vector, {}, "Moves it aside in the editor only, to pull apart what lies in a stack."},
    };
    return table;
}

} // namespace pinwheel
