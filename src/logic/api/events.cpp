#include "logic/api/table.h"
#include "logic/compiler/lowering.h"
#include "sim/scenes.h"

namespace pinwheel::api {

void add_events(Table& table) {
    constexpr double hour = 3'600'000;
    const Property repeat_after =
        number("repeat_after", 0, "Milliseconds until holding it fires again. With 0 it never does.")
            .within(0, hour)
            .whole_number()
            .quiet();
    const Property repeat_interval =
        number("repeat_interval", 0, "Milliseconds between those repeats. With 0 it is every tick.")
            .within(0, hour)
            .whole_number()
            .quiet();

    const Property dt = number("dt", 0, "The seconds that a tick lasts.");
    const auto evaluate_dt = [](Lowering& node, std::size_t) { return node.code().constant(tick_seconds); };

    table.begin(Category::events);

    table.event(Event::start, "on_start", "On start", "Once, in the first tick in which the behavior is switched on.");

    table.event(Event::update, "on_update", "On update", "Every tick: 60 times a second.")
        .gives({dt})
        .evaluates(evaluate_dt);
    table.event(Event::action_pressed, "on_action_pressed", "On action pressed", "When an action such as jump begins.")
        .set_by({text("action", "jump"), repeat_after, repeat_interval})
        .derives(pick_actions);

    table.event(Event::action_released, "on_action_released", "On action released", "When an action is let go.")
        .set_by({text("action", "jump")})
        .derives(pick_actions);

    table.event(Event::key_down, "on_key_down", "On key down", "When a key is pressed.")
        .set_by({key_setting(), repeat_after, repeat_interval});
    table.event(Event::key_held, "on_key_held", "On key held", "Every tick in which a key is down.")
        .set_by({key_setting()})
        .gives({dt})
        .evaluates(evaluate_dt);

    table.event(Event::key_up, "on_key_up", "On key up", "When a key is let go.").set_by({key_setting()});

    table
        .event(Event::click, "on_click", "On click",
               "When the pointer is pressed on the owner; anywhere, if the behavior has no parent.")
        .gives({number("x"), number("y")});

    table.event(Event::timer, "on_timer", "On timer", "Again and again, counted from the behavior's start.")
        .in_lua("game.every(seconds, callback)")
        .set_by({number("seconds", 1).within(0.001)});

    table
        .event(Event::animation_finished, "on_animation_finished", "On animation finished",
               "When an animation or a model's clip that plays once ends: on the owner or below it; anywhere, if the "
               "behavior has no parent.")
        .set_by({asset("animation", "animation", "If given, only this animation counts.")})
        .gives({object()});

    table
        .event(Event::message, "on_message", "On message",
               "When a message of this name arrives. A value of another kind arrives as nothing.")
        .set_by({text("name", "hit")})
        .gives({number("value"), object("sender")})
        .generic({"value"});
    table
        .event(Event::gesture, "on_gesture", "On gesture",
               "When fingers, or the mouse, make a gesture. x and y are in the world.")
        .set_by({text("gesture", "tap").one_of(names_of(gesture_names))})
        .gives({number("x"), number("y"),
                number("dx", 0, "How far a drag or pan went in this tick, or a swipe in all, in the view's pixels."),
                number("dy"),
                number("amount", 0,
                       "The factor of a pinch or the degrees of a rotation, in this tick; a swipe's speed.")});
    table.event(Event::pad, "on_pad", "On gamepad", "When a gamepad is plugged in or out. They count from 1.")
        .gives({number("pad"), boolean("connected")});
    table.event(Event::text, "on_text", "On text", "When something is typed, while Text entry is on.")
        .gives({text("text")});
    table
        .event(Event::scene, "on_scene", "On scene",
               "When the behavior's scene opens or closes, or another is pushed onto it or popped off.")
        .set_by({text("change", "enter").one_of(names_of(scene_changes))});
    table.event(Event::cell, "on_cell", "On cell", "When a cell has been loaded or unloaded.")
        .set_by({text("name", "", "If given, only the cell with this name counts.")})
        .gives({object("cell"), boolean("loaded")});
    table.event(Event::sound_finished, "on_sound_finished", "On sound finished", "When a sound has played to its end.")
        .set_by({asset("sound", any_sound, "If given, only this sound counts.")})
        .gives({number("voice")});
    table
        .event(Event::timer_done, "on_timer_done", "On timer done",
               "When a timer that was started in this scene runs out.")
        .set_by({text("name", "timer")});
    table
        .event(Event::global_changed, "on_global_changed", "On global changed",
               "When a global variable has got another value. One of another kind arrives as nothing.")
        .set_by({text("name", "lives")})
        .gives({number("value")})
        .generic({"value"});
    const auto collision = [&](Event event, std::string_view name, std::string_view title, std::string_view help) {
        table.event(event, name, title, help)
            .set_by({text("tag", "", "If given, only objects with this tag count.")})
            .gives({object("other"), object("other_collider"), object("collider")});
    };
    collision(Event::collision_enter, "on_collision_enter", "On collision enter",
              "When a collider of the owner begins to overlap another.");
    collision(Event::collision_stay, "on_collision_stay", "On collision stay",
              "Every further tick in which they overlap.");
    collision(Event::collision_exit, "on_collision_exit", "On collision exit",
              "When they part, or the other is switched off or destroyed.");
}

} // namespace pinwheel::api
