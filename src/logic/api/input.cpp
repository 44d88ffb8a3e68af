#include "logic/api/table.h"
#include "sim/scenes.h"
#include "sim/view.h"

namespace pinwheel::api {
namespace {

double axis(const Call& call, std::size_t negative, std::size_t positive) {
    const std::vector<Input::ActionState>& actions = call.world.input.actions;
    return actions[positive].value.x - actions[negative].value.x;
}

void rebind(Call& call, std::size_t index, Symbol spellings) {
    World& world = call.world;
    Action action = world.actions[index];
    action.unbind();
    std::string text;
    for (const std::string_view spelling : words_of(call.text(spellings))) {
        call.require(action.bind(spelling));
        text.append(text.empty() ? "" : " ").append(spelling);
    }
    const Result<bool> changed =
        call.error.empty() ? world.saved.set(rebinding_name(action.name),
                                             text.empty() ? std::nullopt : std::optional(Part{Kind::text, 0, text}))
                           : false;
    if (!changed) {
        call.error = changed.problem().message;
    } else if (*changed) {
        ++world.saves;
        call.cost += 5000;
        world.refresh_actions();
        // The key that has just been chosen is probably still down.
        world.input.actions[index].is_live = false;
    }
}

constexpr auto take_out = [](Call& call, std::size_t context) {
    std::erase_if(call.world.input.contexts, [&](const Input::PushedContext& pushed) {
        return pushed.context.name == call.world.contexts[context].name;
    });
};

void add_contexts(Table& table) {
    table
        .action("push_context", "Push input context",
                "Lets the actions of a context count from the next tick, until it is popped or this scene closes.")
        .bound_as("input.push_context")
        .set_by({text("context")})
        .derives(pick_contexts)
        .calls(Reach::ordered, [](Call& call, std::size_t context) {
            take_out(call, context);
            call.world.input.contexts.push_back({call.world.contexts[context], call.world.acting});
        });
    table.action("pop_context", "Pop input context", "Takes a context off the stack, if it is there.")
        .bound_as("input.pop_context")
        .set_by({text("context")})
        .derives(pick_contexts)
        .calls(Reach::ordered, take_out);
}

void add_bindings(Table& table) {
    table.value("bindings", "Bindings", "What an action is bound to now, with spaces between.")
        .bound_as("input.bindings")
        .set_by({text("action", "jump")})
        .gives({text("bindings")})
        .derives(pick_actions)
        .calls(Reach::still, [](Call& call, std::size_t action) {
            std::string all;
            for (const std::string& spelling : call.world.actions[action].spellings) {
                all.append(all.empty() ? "" : " ").append(spelling);
            }
            return call.make_text(all);
        });
    table
        .action("rebind", "Rebind",
                "Gives an action other bindings, with spaces between, and saves them. With none it gets the project's "
                "back.")
        .bound_as("input.rebind")
        .set_by({text("action", "jump")})
        .takes({text("bindings").optional()})
        .derives(pick_actions)
        .calls(Reach::ordered,
               [](Call& call, std::size_t action, Symbol spellings) { rebind(call, action, spellings); });
    table
        .value("last_pressed", "Last pressed",
               "The key, button or way of a stick that went down in this tick, as Rebind takes it; else empty.")
        .bound_as("input.last_pressed")
        .gives({text("control")})
        .calls(Reach::still, [](Call& call) {
            const std::optional<Control>& control = call.world.input.last_pressed;
            return control ? call.make_text(control_name(*control)) : Symbol::empty;
        });
}

} // namespace

void add_input(Table& table) {
    table.begin(Category::input);

    table
        .value("axis_input", "Axis input", "The direction of the arrow keys, WASD or a stick. A diagonal is no faster.")
        .bound_as("input.direction")
        .set_by({text("left", "left"), text("right", "right"), text("up", "up"), text("down", "down")})
        .gives({number("x"), number("y")})
        .derives(pick_actions)
        .calls(Reach::still, [](Call& call, std::size_t left, std::size_t right, std::size_t up, std::size_t down) {
            const Vec2 held{axis(call, left, right), axis(call, up, down)};
            // Only a diagonal is shortened, so that an action's own scale counts along its axis.
            const double excess =
                held.x != 0 && held.y != 0
                    ? std::max(length(held) / std::max({std::abs(held.x), std::abs(held.y), 1.0}), 1.0)
                    : 1;
            return std::tuple(held.x / excess, held.y / excess);
        });

    table
        .value("axis", "Axis",
               "-1 while one action is held, 1 while the other is, and 0 for both or neither. A stick gives what lies "
               "between.")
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

    table
        .value("action_value", "Action value",
               "Where a vector action points, and how strong an action is, from 0 to 1 unless it is scaled.")
        .bound_as("input.vector", {"x", "y"}, "Where a vector action points.")
        .bound_as("input.strength", {"strength"}, "How far an action's trigger or stick is pushed: 1 for a key.")
        .set_by({text("action", "jump")})
        .gives({number("x"), number("y"), number("strength")})
        .derives(pick_actions)
        .calls(Reach::still, [](Call& call, std::size_t action) {
            const Vec2 value = call.world.input.actions[action].value;
            return std::tuple(value.x, value.y, call.world.actions[action].is_vector ? length(value) : value.x);
        });

    table
        .action("take_press", "Take buffered press",
                "Whether an action was pressed within the last seconds. Each press can be taken once.")
        .bound_as("input.take_press")
        .set_by({text("action", "jump")})
        .takes({number("seconds", 0.1)})
        .gives({boolean("pressed")})
        .derives(pick_actions)
        .calls(Reach::ordered, [](Call& call, std::size_t action, double seconds) {
            std::uint32_t& buffered = call.world.input.actions[action].buffered;
            const bool is_fresh = buffered > 0 && buffered - 1 <= std::round(seconds * ticks_per_second);
            buffered = is_fresh ? 0 : buffered;
            return is_fresh;
        });
    add_contexts(table);
    add_bindings(table);

    table.value("key_is_down", "Key is down", "Whether a key is held.")
        .bound_as("input.key_down")
        .set_by({key_setting()})
        .gives({boolean("down")})
        .calls(Reach::still,
               [](Call& call, std::size_t key) { return call.world.input.key(key_names()[key].key).down; });

    table
        .value("pointer", "Pointer",
               "Where the mouse, a pen or the first finger is in the world, and whether its button is held.")
        .bound_as("input.pointer")
        .gives({number("x"), number("y"), boolean("down")})
        .calls(Reach::still, [](Call& call) {
            const Vec2 at = in_scene(call.world, call.world.acting, call.world.input.pointer);
            return std::tuple(at.x, at.y, call.world.input.pointer_button.down);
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
