// The devices themselves, for where an action will not do.

#include "logic/api/table.h"
#include "sim/lens.h"

namespace pinwheel::api {
namespace {

constexpr auto spaces = std::to_array<std::string_view>({"world", "ui", "view", "screen"});

/// From one of `spaces` to the pixels of the acting scene's view.
Affine to_ui(const World& world, std::size_t space) {
    const Lens lens = lens_of(world, world.acting);
    const Lens lowest = lens_of(world);
    const Lens window{.size = world.input.screen != Vec2() ? world.input.screen : lowest.size};
    const Entity camera = active_camera(world);
    Affine shown = fitted_view(lowest, window);
    if (camera && world.get<Camera>(camera).pixel_perfect && shown.x_axis.x >= 1) {
        const double scale = std::floor(shown.x_axis.x);
        shown = {{scale, 0}, {0, scale}, (window.size - lowest.size * scale) / 2};
    }
    const std::array ways = {lens.to_world().inverse(), Affine(), Affine{{lens.size.x, 0}, {0, lens.size.y}},
                             (shown * fitted_view(lens, lowest)).inverse()};
    return ways[space];
}

} // namespace

void add_devices(Table& table) {
    table
        .value("control", "Control",
               "How far a key, button, trigger or gesture is pressed, from 0 to 1, by its name in a binding.")
        .bound_as("input.control")
        .takes({text("name", "PadRT"), number("pad", 0, "From 1. With 0 it is any.").optional()})
        .gives({number("strength")})
        .calls(Reach::still, [](Call& call, Symbol name, double pad) {
            call.cost += 200;
            const Result<std::vector<ActionBinding>> read = read_binding(call.text(name));
            if (!read || read->front().size() != 1) {
                call.error = read ? in_quotes(call.text(name)) + " is a composite; bind a vector action to it"
                                  : read.problem().message;
                return 0.0;
            }
            double weakest = 1;
            for (const Control& control : read->front().front()) {
                weakest = std::min(weakest, call.world.input.strength(
                                                control, static_cast<std::size_t>(kept_within(pad, 0, max_pads + 1))));
            }
            return weakest;
        });

    table
        .value("pad", "Gamepad",
               "Whether a gamepad is plugged in, and where its sticks are, with no dead zone. They count from 1.")
        .bound_as("input.pad")
        .takes({number("pad", 1)})
        .gives({boolean("connected"), number("left_x"), number("left_y"), number("right_x"), number("right_y")})
        .calls(Reach::still, [](Call& call, double number) {
            const Input::Pad pad = number >= 1 && number <= max_pads
                                       ? call.world.input.pads[static_cast<std::size_t>(number) - 1]
                                       : Input::Pad();
            const double* axes = &pad.values[pad_button_count];
            return std::tuple(pad.is_connected, axes[0], axes[1], axes[2], axes[3]);
        });

    table
        .value("wheel", "Wheel",
               "The notches that the mouse's wheel has turned in this tick: to the right, and away from the player.")
        .bound_as("input.wheel")
        .gives({number("x"), number("y")})
        .calls(Reach::still, [](Call& call) { return std::tuple(call.world.input.wheel.x, call.world.input.wheel.y); });

    table
        .value("touch", "Touch",
               "How many fingers are down, and where in the world one is. They count from 1, and a held mouse is one.")
        .bound_as("input.touch_count", {"count"}, "How many fingers are down. A held mouse is one.")
        .bound_as("input.touch", {"x", "y", "id"},
                  "Where a finger is in the world, and a number that stays its own. They count from 1.")
        .takes({number("finger", 1)})
        .gives({number("count"), number("x"), number("y"), number("id")})
        .calls(Reach::places, [](Call& call, double number) {
            const std::span<const Finger> fingers = call.world.input.touches.fingers();
            const auto count = static_cast<double>(fingers.size());
            if (!(number >= 1 && number <= count)) {
                return std::tuple(count, 0.0, 0.0, 0.0);
            }
            const Finger& finger = fingers[static_cast<std::size_t>(number) - 1];
            const Vec2 at = in_scene(call.world, call.world.acting, lens_of(call.world).to_world().point(finger.at));
            return std::tuple(count, at.x, at.y, finger.id == Input::mouse_finger ? -1.0 : finger.id);
        });

    table
        .value("pen", "Pen",
               "How hard a pen is pressed, from 0 to 1, and its tilt in degrees. Its place is the pointer's.")
        .bound_as("input.pen")
        .gives({number("pressure"), number("tilt_x"), number("tilt_y")})
        .calls(Reach::still, [](Call& call) {
            const Input& input = call.world.input;
            return std::tuple(input.pen_pressure, input.pen_tilt.x, input.pen_tilt.y);
        });

    table
        .action("text_entry", "Text entry",
                "While it is on, what is typed comes as On text, through an input method if the player has one.")
        .bound_as("input.text_entry")
        .takes({boolean("on", true).optional()})
        .calls(Reach::ordered, [](Call& call, bool on) { call.world.input.takes_text = on; });

    table.value("composing", "Composing text", "What an input method shows while the player is still choosing it.")
        .bound_as("input.composing")
        .gives({text("text")})
        .calls(Reach::still, [](Call& call) { return call.make_text(call.world.input.composing); });

    table
        .value("convert_point", "Convert point",
               "From one space to another: the world, the view's own pixels (ui), 0 to 1 across the view, or the "
               "window's pixels.")
        .set_by({text("source", "screen").one_of(names_of(spaces)), text("target", "world").one_of(names_of(spaces))})
        .takes({number("x"), number("y")})
        .gives({number("x"), number("y")})
        .calls(Reach::places, [](Call& call, std::size_t from, std::size_t to, double x, double y) {
            call.cost += 100;
            const Vec2 point = to_ui(call.world, to).inverse().point(to_ui(call.world, from).point({x, y}));
            return std::tuple(point.x, point.y);
        });
}

} // namespace pinwheel::api
