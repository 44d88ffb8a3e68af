#include "model/schema/ready_made_types.h"

#include "model/schema/type_table.h"

namespace pinwheel {
namespace {

using enum Kind;

constexpr double fastest = 1e5;
constexpr double longest = 1e6;

Type ready_made(TypeId id, std::string_view name, std::string_view title, std::string_view help,
                std::initializer_list<Property> own, Shelf shelf = Shelf::ready_made) {
    return {.id = id,
            .name = name,
            .title = title,
            .help = help,
            .placeable = true,
            .shelf = shelf,
            .properties = with_common(own)};
}

/// What it remembers from tick to tick.
template <typename Owner>
Property state(double Owner::* member, const char* name, std::string_view help) {
    return stored(member, name, 0, -1e9, 1e9, help).quiet();
}

template <typename Owner>
Property state(bool Owner::* member, const char* name, std::string_view help) {
    return stored(member, name, boolean, false, help).quiet();
}

template <typename Owner>
Property speed(double preset, double metres) {
    return stored(&Owner::speed, "speed", preset, 0, fastest, "Pixels or metres a second.").in_3d(metres);
}

template <typename Owner>
Property acceleration() {
    return stored(&Owner::acceleration, "acceleration", 1600, 0, longest,
                  "The speed that it gains or loses in a second. With 0 it starts and stops at once.")
        .in_3d(60);
}

template <typename Owner>
Property controlled() {
    return stored(&Owner::controlled, "controlled", boolean, true, "Whether the player steers it.");
}

template <typename Owner>
Property facing(const char* preset = "mirror") {
    return stored(&Owner::facing, "facing", text, preset,
                  "How a picture that looks to the right shows where it goes. In 3D, its front turns that way.")
        .one_of({"mirror", "turn", "none"})
        .in_3d("turn");
}

template <typename Owner>
Property target(const char* preset, std::string_view help = "It goes for the nearest object with this name or tag.") {
    return stored(&Owner::target, "target", text, preset, help);
}

template <typename Owner>
Property range() {
    return stored(&Owner::range, "range", 0, 0, longest,
                  "It ignores a target farther away than this, unless this is 0.");
}

template <typename Owner>
Property picture(Symbol Owner::* member, const char* name, std::string_view help) {
    return stored(member, name, asset, "", help).of_type(any_picture).only_2d();
}

template <typename Owner>
Property sound(std::string_view help) {
    return stored(&Owner::sound, "sound", asset, "", help).of_type(any_sound);
}

} // namespace

std::vector<Type> ready_made_types() {
    // clang-format off
    std::vector<Type> all = {
        ready_made(TypeId::platformer, "platformer", "Platformer", "Runs with left and right, and in 3D with up and down too. Jumps, and falls.", {
            speed<Platformer>(160, 8),
            acceleration<Platformer>(),
            stored(&Platformer::jump_height, "jump_height", 72, 0, longest, "With jump held to the top.").in_3d(2.2),
            stored(&Platformer::short_jump, "short_jump", 0.45, 0, 1, "The share of its speed that a jump keeps when let go."),
            stored(&Platformer::air_jumps, "air_jumps", 0, 0, 100, "1 makes a double jump.").whole_number(),
            stored(&Platformer::gravity, "gravity", 1200, 0, longest, "The speed that a fall gains in a second.").in_3d(26),
            stored(&Platformer::max_fall_speed, "max_fall_speed", 600, 0, fastest, "Pixels or metres a second.").in_3d(50),
            stored(&Platformer::coyote_time, "coyote_time", 0.1, 0, 10, "It can still jump so many seconds after a ledge."),
            stored(&Platformer::jump_buffer, "jump_buffer", 0.1, 0, 10, "A jump pressed so many seconds before landing counts."),
            stored(&Platformer::max_slope, "max_slope", 50, 0, 89, "Degrees. It slides down what is steeper."),
            stored(&Platformer::step_height, "step_height", 0.4, 0, 100, "It walks up an edge of so many metres.").only_3d(),
            stored(&Platformer::slide, "slide", 18, 0, longest, "In place of gravity, while it slides.").only_3d(),
            stored(&Platformer::lock_z, "lock_z", boolean, false, "It never moves along z, as in a game that is seen from the side.").only_3d(),
            controlled<Platformer>(),
            facing<Platformer>(),
            picture(&Platformer::idle_animation, "idle_animation", "What its sprite wears while it stands."),
            picture(&Platformer::move_animation, "move_animation", "What its sprite wears while it moves."),
            picture(&Platformer::jump_animation, "jump_animation", "What its sprite wears in the air."),
            sound<Platformer>("Played at each jump."),
            state(&Platformer::speed_x, "speed_x", "How fast it goes to the right now."),
            state(&Platformer::speed_y, "speed_y", "How fast it falls now. Below 0 throws it up."),
            state(&Platformer::speed_z, "speed_z", "How fast it goes along z now.").only_3d(),
            state(&Platformer::sliding, "sliding", "Whether it slides down a slope.").only_3d(),
            state(&Platformer::coyote_left, "coyote_left", "The seconds for which it can still jump."),
            state(&Platformer::buffer_left, "buffer_left", "The seconds for which a jump is still wanted."),
            state(&Platformer::air_jumps_used, "air_jumps_used", "Since it last stood."),
            state(&Platformer::jumping, "jumping", "Whether it rises in a jump that can be cut short."),
        }),
        ready_made(TypeId::top_down, "top_down", "Top-down", "Walks in all directions with left, right, up and down.", {
            speed<TopDown>(140, 7),
            acceleration<TopDown>(),
            controlled<TopDown>(),
            facing<TopDown>(),
            picture(&TopDown::idle_animation, "idle_animation", "What its sprite wears while it stands."),
            picture(&TopDown::move_animation, "move_animation", "What its sprite wears while it moves."),
            state(&TopDown::speed_x, "speed_x", "How fast it goes to the right now."),
            state(&TopDown::speed_y, "speed_y", "How fast it goes down now. In 3D, along z."),
        }),
        ready_made(TypeId::chase, "chase", "Chase", "Goes straight for a target, and slides along walls.", {
            target<Chase>("player"),
            speed<Chase>(80, 5),
            range<Chase>(),
            stored(&Chase::keep_distance, "keep_distance", 0, 0, longest, "It comes no nearer than this."),
            facing<Chase>(),
        }),
        ready_made(TypeId::pathfind, "pathfind", "Find a path", "Goes for a target by the shortest way around solid tiles.", {
            target<Pathfind>("player"),
            speed<Pathfind>(80, 5),
            range<Pathfind>(),
            stored(&Pathfind::diagonal, "diagonal", boolean, true, "Whether it may step across corners that are free."),
            facing<Pathfind>(),
            state(&Pathfind::has_waypoint, "has_waypoint", "Whether it is on its way to a cell."),
            state(&Pathfind::waypoint_x, "waypoint_x", "The middle of that cell, in the world."),
            state(&Pathfind::waypoint_y, "waypoint_y", "The middle of that cell, in the world."),
            state(&Pathfind::wait, "wait", "The seconds until it looks for a way again."),
        }),
        ready_made(TypeId::patrol, "patrol", "Patrol", "Goes to and fro along a line. A solid that does is a moving platform.", {
            stored(&Patrol::points, "points", text, "0,0 96,0", "Its way from where it begins: x,y x,y and so on. In 3D, x,z or x,y,z.")
                .in_form(route_form).in_3d("0,0 6,0"),
            speed<Patrol>(60, 4),
            stored(&Patrol::pause, "pause", 0, 0, longest, "The seconds that it rests at each end."),
            stored(&Patrol::loop, "loop", boolean, false, "Goes from the last point straight to the first."),
            stored(&Patrol::walks, "walks", boolean, false, "Walks to each point, and solids stop it. If not, it glides through anything."),
            facing<Patrol>(),
            state(&Patrol::progress, "progress", "How far it has come in this round. For one that walks, how many points."),
            state(&Patrol::wait, "wait", "The seconds of rest that are left."),
            state(&Patrol::has_home, "has_home", "Whether it has begun to walk."),
            state(&Patrol::home_x, "home_x", "Where it began, in the world."),
            state(&Patrol::home_y, "home_y", "The same along y, or in 3D along z."),
        }),
        ready_made(TypeId::spin, "spin", "Spin", "Turns round and round.", {
            stored(&Spin::speed, "speed", 90, -fastest, fastest, "Degrees a second, clockwise. In 3D, about y."),
        }),
        ready_made(TypeId::bob, "bob", "Bob", "Floats up and down.", {
            stored(&Bob::height, "height", 4, 0, longest, "How far it goes each way.").in_3d(0.3),
            stored(&Bob::speed, "speed", 1, 0, 30, "Rounds a second."),
            state(&Bob::progress, "progress", "How far it has come in this round, from 0 to 1."),
        }),
        ready_made(TypeId::shoot, "shoot", "Shoot", "Fires bullets, by itself or when the player says.", {
            stored(&Shoot::bullet, "bullet", asset, "", "What it fires. With none, it is a dot with the tag bullet.")
                .of_type(any_placeable),
            stored(&Shoot::fire_on, "fire_on", text, "", "It fires while this action is held."),
            stored(&Shoot::automatic, "automatic", boolean, true, "With no such action, whether it fires by itself, and not only when logic says."),
            stored(&Shoot::interval, "interval", 1, 0, longest, "The seconds between two shots."),
            speed<Shoot>(300, 20),
            stored(&Shoot::lifetime, "lifetime", 2, 0.01, longest, "The seconds that a bullet lasts."),
            target<Shoot>("", "It aims at the nearest object with this name or tag. With none, it fires where it faces."),
            range<Shoot>(),
            stored(&Shoot::direction, "direction", 0, -360, 360, "Degrees, clockwise, that it fires beside its aim."),
            sound<Shoot>("Played at each shot."),
            state(&Shoot::heading, "heading", "Where it last aimed, in degrees."),
            state(&Shoot::wait, "wait", "The seconds until it can fire again."),
        }),
        ready_made(TypeId::lifetime, "lifetime", "Lifetime", "Destroys its parent after a while.", {
            stored(&Lifetime::lifetime, "lifetime", 2, 0, longest, "The seconds that are left."),
            stored(&Lifetime::fade, "fade", boolean, false, "Fades its parent out on the way."),
        }),
        ready_made(TypeId::health, "health", "Health", "Lets its parent take damage before it dies.", {
            stored(&Health::hp, "hp", 3, 0, 1e9, "The health that is left."),
            stored(&Health::max_hp, "max_hp", 0, 0, 1e9, "Healing stops at this, unless it is 0."),
            stored(&Health::recovery, "recovery", 0.8, 0, longest, "The seconds after damage in which it takes no more."),
            stored(&Health::at_zero, "at_zero", text, "destroy", "What happens when none is left.")
                .one_of({"destroy", "lose", "restart", "nothing"}),
            stored(&Health::blinks, "blinks", boolean, true, "Whether its parent blinks while it recovers."),
            sound<Health>("Played at each damage."),
            state(&Health::dead, "dead", "Whether it has run out."),
            state(&Health::wait, "wait", "The seconds of recovery that are left."),
        }),
        ready_made(TypeId::button, "button", "Button", "Does something when its parent is clicked or tapped.", {
            stored(&PushButton::action, "action", text, "message", "What a click does.")
                .one_of({"message", "load_scene", "push_scene", "pop_scene", "restart"}),
            stored(&PushButton::message, "message", text, "clicked", "Sent to all at each click, with its parent as the sender."),
            stored(&PushButton::scene, "scene", asset, "", "The one to load or push.").of_type("scene"),
            stored(&PushButton::grow, "grow", 1.08, 0.1, 10, "How much larger it is under the pointer."),
            sound<PushButton>("Played at each click."),
            state(&PushButton::hovered, "hovered", "Whether the pointer is on it."),
            state(&PushButton::pressed, "pressed", "Whether the pointer holds it."),
        }),
        ready_made(TypeId::draggable, "draggable", "Draggable", "Lets the player drag its parent.", {
            stored(&Draggable::axis, "axis", text, "both", "Which way it can go. In 3D it keeps its height, and y means z.").one_of({"both", "x", "y"}),
            stored(&Draggable::snap, "snap", 0, 0, longest, "It is dropped on a grid of this size, unless that is 0."),
            state(&Draggable::pressed, "pressed", "Whether the pointer holds it."),
            state(&Draggable::grip_x, "grip_x", "Where it is held, from its middle."),
            state(&Draggable::grip_y, "grip_y", "Where it is held, from its middle."),
        }),
        ready_made(TypeId::screen_edge, "screen_edge", "Screen edge", "Wraps its parent around the screen, or keeps it there.", {
            stored(&ScreenEdge::action, "action", text, "wrap", "What happens at the edge of the camera's view.")
                .one_of({"wrap", "keep", "destroy"}),
            state(&ScreenEdge::seen, "seen", "Whether it has been in view. Until then it is not destroyed."),
        }),
        ready_made(TypeId::rule, "rule", "Rule", "What happens when two things hit, or the last of a kind is gone.", {
            stored(&Rule::when, "when", text, "hit", "Whether `me` hits `other`, or no `other` is left.").one_of({"hit", "cleared"}),
            stored(&Rule::me, "me", text, "player", "A name or tag."),
            stored(&Rule::other, "other", text, "item", "A name or tag, also of a tile. With none, it is the rule's parent."),
            stored(&Rule::action, "action", text, "collect", "Damage is to `me`. Collect, kill and hurt act on `other`.")
                .one_of({"collect", "kill", "damage", "hurt", "win", "lose", "score", "next_level", "nothing"}),
            stored(&Rule::amount, "amount", 1, -1e9, 1e9, "The points of a collect or score, or the health that is lost."),
            stored(&Rule::repeat, "repeat", boolean, false, "Fires in every tick of a touch, and not only as that begins."),
            stored(&Rule::once, "once", boolean, false, "Switches itself off after the first time."),
            stored(&Rule::needs_health, "needs_health", boolean, false, "Leaves alone what has no Health, which damage would destroy.").quiet(),
            sound<Rule>("Played each time."),
            state(&Rule::seen, "seen", "Whether there has been an `other`."),
        }, Shelf::rules),
        ready_made(TypeId::scoreboard, "scoreboard", "Scoreboard", "Shows the score, health, and how the game ended.", {
            stored(&Scoreboard::score_text, "score_text", text, "Score", "Stands before the score. With none, that is not shown."),
            stored(&Scoreboard::health_text, "health_text", text, "Health", "The same for the target's health."),
            target<Scoreboard>("player", "The name or tag of the object whose health is shown."),
            stored(&Scoreboard::win_text, "win_text", text, "You win!", "Shown when the game is won."),
            stored(&Scoreboard::lose_text, "lose_text", text, "Game over", "Shown when the game is lost."),
            stored(&Scoreboard::restarts, "restarts", boolean, true, "Whether jump, action or a click then starts it again."),
            state(&Scoreboard::wait, "wait", "The seconds since the game ended."),
        }, Shelf::rules),
    };
    // clang-format on
    for (Type& type : all) {
        type.spaces = type.id == TypeId::pathfind || type.id == TypeId::screen_edge ? Spaces::only_2d : Spaces::both;
    }
    return all;
}

} // namespace pinwheel
