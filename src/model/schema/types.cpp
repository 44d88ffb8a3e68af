#include "model/schema/types.h"

#include "model/schema/type_table.h"

#include <algorithm>
#include <array>

namespace pinwheel {
namespace {

template <typename Owner>
Property stored_anchor(Anchor Owner::* member) {
    return stored(member, "anchor", Kind::text, "none",
                  "Fixes it to the screen: its position then counts from this point.")
        .one_of({"none", "top_left", "top", "top_right", "left", "center", "right", "bottom_left", "bottom",
                 "bottom_right"});
}

template <typename Owner>
Property stored_billboard(bool Owner::* member) {
    return stored(member, "billboard", Kind::boolean, true, "Whether it turns to face the camera.").only_3d();
}

Property space() {
    return choice("space", {"2d", "3d"}, "Flat and in pixels with y down, or in metres with y up.");
}

Property border(const char* name, std::string_view help) {
    return Property{name, Kind::number, 0, help}.within(0, 8192).whole_number();
}

std::vector<Type> basic_types() {
    using enum Kind;
    // clang-format off
    return {
        {.id = TypeId::project, .name = "project", .title = "Project", .help = "The game as a whole.", .settings = {
            Property{"name", text, "", "The game's title."},
            Property{"description", text, "", "What the game is, in a sentence."},
            Property{"start", asset, "main.scene.json", "The scene that the game starts in."}.of_type("scene"),
            Property{"touch_buttons", boolean, true, "Whether a web export shows buttons for the actions on a touch screen."},
        }},
        {.id = TypeId::scene, .name = "scene", .title = "Scene", .help = "A place that holds objects.", .settings = {
            space(),
            Property{"background", color, "#202632", "The colour behind everything."},
            Property{"gravity", vector, Json::array({0, 980}), "What rigid bodies gain each second, in pixels or metres a second."}
                .in_3d(Json::array({0, -9.8})),
            Property{"next", asset, "", "The level that follows. With none, going on to the next level wins the game."}.of_type("scene"),
        }, .sections = {Section::objects}},
        {.id = TypeId::container, .name = "container", .title = "Container",
         .help = "A reusable group of objects. Every placed copy follows the original.", .placeable = true,
         .settings = {space()}, .properties = with_common({}), .sections = {Section::objects}},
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
            stored_blend(&Sprite::blend),
            stored_billboard(&Sprite::billboard),
        })},
        {.id = TypeId::text, .name = "text", .title = "Text", .help = "Words on the screen.", .placeable = true,
         .properties = with_common({
            stored(&Text::text, "text", text, "Text", "What it says. It may have several lines."),
            stored(&Text::font_size, "font_size", number, 24, "In pixels.").within(1, 2048),
            stored(&Text::color, "color", color, "#ffffff", "The colour of the letters."),
            stored(&Text::align, "align", text, "center", "Which part of each line lies at the object's position.")
                .one_of({"left", "center", "right"}),
            stored(&Text::bold, "bold", boolean, false, "Heavier letters, in the font that comes with Pinwheel."),
            stored(&Text::font, "font", asset, "", "With none, it is Inter.").of_type(any_font),
            stored_anchor(&Text::anchor),
            stored(&Text::wrap_width, "wrap_width", 0, 0, 1e6, "Lines break between words to fit this. With 0 they never do."),
            stored(&Text::letter_spacing, "letter_spacing", 0, -1000, 1000, "Pixels more between two letters."),
            stored(&Text::line_spacing, "line_spacing", 1, 0, 10, "2 puts lines twice as far apart."),
            stored(&Text::outline, "outline", 0, 0, 64, "Pixels of outline around the letters."),
            stored(&Text::outline_color, "outline_color", color, "#000000", "The colour of that."),
            stored_billboard(&Text::billboard),
        })},
        {.id = TypeId::shape, .name = "shape", .title = "Shape", .help = "A circle, box, line or polygon in plain colour.",
         .placeable = true, .properties = with_common({
            stored(&Figure::shape, "shape", text, "circle", "What it is.").one_of({"circle", "box", "line", "polygon"}),
            stored(&Figure::color, "color", color, "#ffffff", "What fills it."),
            stored(&Figure::radius, "radius", number, 16, "Of a circle, in pixels.").within(0),
            stored(&Figure::width, "width", number, 32, "Of a box, in pixels.").within(0),
            stored(&Figure::height, "height", number, 32, "Of a box, in pixels.").within(0),
            stored(&Figure::points, "points", text, "-16,14 0,-16 16,14", "The corners of a line or polygon: x,y x,y and so on.")
                .in_form(points_form),
            stored(&Figure::thickness, "thickness", number, 2, "Of a line, in pixels.").within(0),
            stored(&Figure::outline, "outline", number, 0, "Pixels of outline along the edge.").within(0),
            stored(&Figure::outline_color, "outline_color", color, "#000000", "The colour of that."),
            stored_blend(&Figure::blend),
        })},
        {.id = TypeId::camera, .name = "camera", .title = "Camera",
         .help = "What the player sees. The first camera that is switched on is used.", .placeable = true,
         .properties = with_common({
            stored(&Camera::width, "width", number, 640, "Of the view, in pixels.").within(1, 8192).whole_number().in_3d(960),
            stored(&Camera::height, "height", number, 360, "Of the view, in pixels.").within(1, 8192).whole_number().in_3d(540),
            stored(&Camera::zoom, "zoom", number, 1, "2 makes everything twice as large.").within(0.001, 1000),
            stored(&Camera::follow, "follow", text, "", "The name of an object that it keeps in the middle."),
            stored(&Camera::lag, "lag", 0, 0, 10, "Roughly the seconds by which it trails that."),
            stored(&Camera::pixel_perfect, "pixel_perfect", boolean, false,
                   "Enlarges the view a whole number of times, and puts everything on its pixels.").only_2d(),
            stored(&Camera::keep_inside, "keep_inside", boolean, false, "Shows nothing beyond the four limits.").only_2d(),
            stored(&Camera::min_x, "min_x", number, -1000, "The limit at the left, in the world.").only_2d(),
            stored(&Camera::min_y, "min_y", number, -1000, "The limit at the top.").only_2d(),
            stored(&Camera::max_x, "max_x", number, 1000, "The limit at the right.").only_2d(),
            stored(&Camera::max_y, "max_y", number, 1000, "The limit at the bottom.").only_2d(),
            stored(&Camera::view, "view", text, "orbit", "How it follows. The player turns an orbit and a first person.")
                .one_of({"orbit", "follow", "first_person", "side"}).only_3d(),
            stored(&Camera::fov, "fov", 45, 1, 170, "The degrees that it sees from the bottom to the top.").only_3d(),
            stored(&Camera::distance, "distance", 12, 0, 1e4, "How far it keeps behind, along the ground.").only_3d(),
            stored(&Camera::rise, "rise", 8, -1e4, 1e4, "How far it keeps above.").only_3d(),
            stored(&Camera::eye_height, "eye_height", 0, -1e4, 1e4, "It looks at, or from, a point this far above the middle.").only_3d(),
            stored(&Camera::swing, "swing", 0, 0, 60, "Roughly the seconds in which it swings in behind. With 0 it never does.").only_3d(),
            stored(&Camera::avoids, "avoids", boolean, true, "Comes nearer where a solid would be in the way.").only_3d(),
            stored(&Camera::lock_cursor, "lock_cursor", boolean, false, "Hides the mouse, which then turns it with no button held.").only_3d(),
            stored(&Camera::tilt, "tilt", 0, -180, 180, "The degrees by which the player has tipped it down.").only_3d().quiet(),
        })},
        {.id = TypeId::layer, .name = "layer", .title = "Layer",
         .help = "A group that scrolls at a pace of its own, or is fixed to the screen.", .placeable = true,
         .properties = with_common({
            stored(&Layer::parallax_x, "parallax_x", 0.5, -100, 100, "1 scrolls sideways with the world, and 0 not at all."),
            stored(&Layer::parallax_y, "parallax_y", 0.5, -100, 100, "The same, up and down."),
            stored(&Layer::repeat_x, "repeat_x", number, 0, "It is drawn again every so many pixels sideways.").within(0),
            stored(&Layer::repeat_y, "repeat_y", number, 0, "The same, up and down.").within(0),
            stored_anchor(&Layer::anchor),
        })},
        {.id = TypeId::cell, .name = "cell", .title = "Cell",
         .help = "A part of a large scene. What lies below it exists only while it is loaded.", .placeable = true,
         .properties = with_common({
            stored(&SceneCell::loaded, "loaded", boolean, true, "Each time that it is loaded, its content starts afresh."),
            stored(&SceneCell::range, "range", number, 0, "If not 0, it is loaded while the camera is this near.").within(0),
        })},
        {.id = TypeId::collider, .name = "collider", .title = "Collider",
         .help = "The shape by which its parent touches other objects.", .placeable = true, .spaces = Spaces::only_2d,
         .properties = with_surface<Collider>(with_common({
            stored(&Collider::shape, "shape", text, "box", "What it is.").one_of({"box", "circle", "polygon"}),
            stored(&Collider::width, "width", number, 32, "Of a box, in pixels.").within(0),
            stored(&Collider::height, "height", number, 32, "Of a box, in pixels.").within(0),
            stored(&Collider::radius, "radius", number, 16, "Of a circle, in pixels.").within(0),
            stored(&Collider::points, "points", text, "-16,16 16,-16 16,16", "The corners of a polygon: x,y x,y and so on.")
                .in_form(points_form),
            stored(&Collider::trigger, "trigger", boolean, false, "Reports touches, but blocks nothing."),
            stored(&Collider::one_way, "one_way", boolean, false, "Blocks only what comes down on it from above."),
        }))},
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
        }, .sections = {Section::frames}, .media_endings = {"png", "jpg", "jpeg", "webp", "gif"}},
        {.id = TypeId::animation, .name = "animation", .title = "Animation",
         .help = "Pictures that a sprite shows one after another.", .properties = {
            Property{"frames_per_second", number, 10, "For the pictures that have no duration of their own."}
                .within(0.01, 1000),
            Property{"playback", text, "loop", "What happens after the last picture."}
                .one_of({"loop", "once", "ping_pong"}),
        }, .sections = {Section::pictures}},
        {.id = TypeId::font, .name = "font", .title = "Font", .help = "A TrueType, OpenType or BMFont file.", .properties = {
            Property{"pages", list, {}, "A BMFont's pictures. With none, they are those that its file names."},
        }, .media_endings = {"ttf", "otf", "fnt"}},
        {.id = TypeId::gridfont, .name = "gridfont", .title = "Grid font", .help = "A picture of letters in equal cells.",
         .properties = {
            Property{"texture", asset, "", "The picture."}.of_type("texture"),
            ranged("cell_width", 8, 1, 1024, "In the picture's pixels.").whole_number(),
            ranged("cell_height", 8, 1, 1024, "In the picture's pixels. At this font size it is drawn 1:1.").whole_number(),
            Property{"characters", text, "", "What the cells show, in reading order. With none, it is ASCII from the space on."},
        }},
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

Property ranged(const char* name, double preset, double least, double most, std::string_view help) {
    return Property{name, Kind::number, preset, help}.within(least, most);
}

Property choice(const char* name, std::vector<std::string_view> choices, std::string_view help) {
    Property property{name, Kind::text, choices.front(), help};
    return std::move(property).one_of(std::move(choices));
}

std::vector<Property> with_common(std::initializer_list<Property> own) {
    std::vector<Property> all(common_properties().begin(), common_properties().end());
    all.insert(all.end(), own);
    return all;
}

std::string_view section_name(Section section) {
    constexpr std::array<std::string_view, section_count> names = {
        "objects", "variables", "nodes", "frames", "pictures", "effects", "modifiers", "tiles", "rows"};
    return names[static_cast<std::size_t>(section)];
}

bool Type::holds(Section section) const {
    return std::ranges::find(sections, section) != sections.end();
}

namespace {

std::vector<Type>& type_table() {
    static std::vector<Type> table = [] {
        std::vector<Type> all(built_in_types);
        all.reserve(max_types);
        for (const auto part : {basic_types, particle_types, scenery_types, skeleton_types, physics_types,
                                ready_made_types, sound_types, tile_types}) {
            for (Type& type : part()) {
                all[static_cast<std::size_t>(type.id)] = std::move(type);
            }
        }
        return all;
    }();
    return table;
}

} // namespace

std::span<const Type> types() {
    return type_table();
}

TypeId add_type(Type type) {
    PINWHEEL_ASSERT(types().size() < max_types);
    type.id = static_cast<TypeId>(types().size());
    return type_table().emplace_back(std::move(type)).id;
}

void add_step_type(TypeId type, StepType step) {
    type_table()[static_cast<std::size_t>(type)].steps.push_back(std::move(step));
}

const Type& type_info(TypeId id) {
    return types()[static_cast<std::size_t>(id)];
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
    if (wanted == any_sound) {
        return type.id == TypeId::sound || type.id == TypeId::synth;
    }
    if (wanted == any_font) {
        return type.id == TypeId::font || type.id == TypeId::gridfont;
    }
    return wanted.empty() ? type.id != TypeId::project : wanted == type.name;
}

std::span<const Property> common_properties() {
    static const std::vector<Property> table = {
        {"enabled", Kind::boolean, true, "When off, it and everything below it is hidden, touches nothing and rests."},
        {"velocity", Kind::vector, {}, "Pixels or metres a second, applied every tick."},
    };
    return table;
}

const std::vector<std::string_view>& object_keys() {
    static const std::vector<std::string_view> keys = {"id",    "name",  "parent", "type",  "asset",         "pos",
                                                       "rot_x", "rot_y", "rot",    "scale", "editor_offset", "tags",
                                                       "props", "edits"};
    return keys;
}

std::span<const Property> placement_properties() {
    static const std::vector<Property> table = {
        {"name", Kind::text, {}, "What logic and tapes call it."},
        {"pos", Kind::vector, {}, "Its centre, from its parent's. In 2D, a higher third number is drawn on top."},
        Property{"rot_x", Kind::number, 0, "Degrees about x, which tip its front down."}.only_3d(),
        Property{"rot_y", Kind::number, 0, "Degrees about y, anticlockwise as seen from above."}.only_3d(),
        {"rot", Kind::number, 0, "Degrees, clockwise. In 3D, about z."},
        {"scale", Kind::vector, Json::array({1, 1}), "Stretches it and everything below it."},
        {"editor_offset", Kind::vector, {}, "Moves it aside in the editor only, to pull apart what lies in a stack."},
    };
    return table;
}

} // namespace pinwheel
