#include "logic/api/table.h"
#include "sim/view.h"

#include <numbers>

namespace pinwheel::api {
namespace {

double axis(const Call& call, std::size_t negative, std::size_t positive) {
    const std::vector<Input::ActionState>& actions = call.world.input.actions;
    return to_slot(actions[positive].button.down) - to_slot(actions[negative].button.down);
}

} // namespace

void add_input(Table& table) {
    table.begin(Category::input);

    table.value("axis_input", "Axis input", "The direction of the arrow keys or WASD. A diagonal is no faster.")
        .bound_as("input.direction")
        .set_by({text("left", "left"), text("right", "right"), text("up", "up"), text("down", "down")})
        .gives({number("x"), number("y")})
        .derives(pick_actions)
        .calls(Reach::still, [](Call& call, std::size_t left, std::size_t right, std::size_t up, std::size_t down) {
            const Vec2 held{axis(call, left, right), axis(call, up, down)};
            const double length = held.x != 0 && held.y != 0 ? std::numbers::sqrt2 : 1;
            return std::tuple(held.x / length, held.y / length);
        });

    table.value("axis", "Axis", "-1 while one action is held, 1 while the other is, and 0 for both or neither.")
        .bound_as("input.axis")
        .set_by({text("negative", "left"), text("positive", "right")})
        .gives({number("value")})
        .derives(pick_actions)
        .calls(Reach::still,
               [](Call& call, std::size_t negative, std::size_t positive) { return axis(call, negative, positive); });

    table.value("action_is_down", "Action is down", "Whether an action such as jump is held.")
        .bound_as("input.down")
        .set_by({text("action", "jump")})
        .gives({boolean("down")})
        .derives(pick_actions)
        .calls(Reach::still,
               [](Call& call, std::size_t action) { return call.world.input.actions[action].button.down; });

    table.value("action_edges", "Action began or ended", "Whether an action was pressed, or let go, in this tick.")
        .bound_as("input.pressed", {"pressed"}, "Whether an action began in this tick.")
        .bound_as("input.released", {"released"}, "Whether an action was let go in this tick.")
        .set_by({text("action", "jump")})
        .gives({boolean("pressed"), boolean("released")})
        .derives(pick_actions)
        .calls(Reach::still, [](Call& call, std::size_t action) {
            const Button& button = call.world.input.actions[action].button;
            return std::tuple(button.pressed, button.released);
        });

    table.value("key_is_down", "Key is down", "Whether a key is held.")
        .bound_as("input.key_down")
        .set_by({key_setting()})
        .gives({boolean("down")})
        .calls(Reach::still,
               [](Call& call, std::size_t key) { return call.world.input.key(key_names()[key].key).down; });

    table.value("pointer", "Pointer", "Where the mouse is in the world, and whether its button is held.")
        .bound_as("input.pointer")
        .gives({number("x"), number("y"), boolean("down")})
        .calls(Reach::still, [](Call& call) {
            const Input& input = call.world.input;
            return std::tuple(input.pointer.x, input.pointer.y, input.pointer_button.down);
        });

    table.value("is_hovered", "Is hovered", "Whether the pointer is on an object.")
        .bound_as("object:is_hovered")
        .takes({object()})
        .gives({boolean("result")})
        .calls(Reach::places, [](Call& call, Entity target) {
            return call.world.entities.alive(target) && is_hit(call.world, target, call.world.input.pointer);
        });
}

} // namespace pinwheel::api
