// What a running world stores for the ready-made behaviours and for rules. All that they remember is a property, so it
// is hashed, saved and open to logic.
#pragma once

#include "model/schema/types.h"

namespace pinwheel {

/// How a mover shows which way it goes.
enum class Facing : std::uint8_t { mirror, turn, none };

struct Platformer {
    double speed;
    double acceleration;
    double jump_height;
    double short_jump;
    double air_jumps;
    double gravity;
    double max_fall_speed;
    double coyote_time;
    double jump_buffer;
    double max_slope;
    double step_height;
    double slide;
    bool lock_z;
    bool controlled;
    Facing facing;
    Symbol idle_animation;
    Symbol move_animation;
    Symbol jump_animation;
    Symbol sound;
    double speed_x;
    double speed_y;
    double speed_z;
    double coyote_left;
    double buffer_left;
    double air_jumps_used;
    bool jumping;
    bool sliding;
    // No properties: whether the jump that is wanted is the player's; the slot of what it stood on a tick ago, and
    // where that was then.
    bool was_pressed;
    double floor;
    double floor_x;
    double floor_y;
};

struct TopDown {
    double speed;
    double acceleration;
    bool controlled;
    Facing facing;
    Symbol idle_animation;
    Symbol move_animation;
    double speed_x;
    double speed_y;
};

struct Chase {
    Symbol target;
    Facing facing;
    double speed;
    double range;
    double keep_distance;
};

struct Pathfind {
    Symbol target;
    Facing facing;
    bool diagonal;
    bool has_waypoint;
    double speed;
    double range;
    double waypoint_x;
    double waypoint_y;
    double wait;
};

struct Patrol {
    Symbol points;
    Facing facing;
    bool loop;
    bool walks;
    bool has_home;
    double speed;
    double pause;
    double progress;
    double wait;
    double home_x;
    double home_y;
};

struct Spin {
    double speed;
};

struct Bob {
    double height;
    double speed;
    double progress;
};

struct Shoot {
    Symbol bullet;
    Symbol target;
    Symbol fire_on;
    bool automatic;
    Symbol sound;
    double interval;
    double speed;
    double lifetime;
    double range;
    double direction;
    double heading;
    double wait;
};

struct Lifetime {
    double lifetime;
    bool fade;
};

enum class Death : std::uint8_t { destroy, lose, restart, nothing };

struct Health {
    double hp;
    double max_hp;
    double recovery;
    Death at_zero;
    bool blinks;
    bool dead;
    Symbol sound;
    double wait;
    /// No property: what its parent had before it began to blink.
    std::uint8_t alpha;
    bool is_dimmed;
};

enum class ButtonAction : std::uint8_t { message, load_scene, push_scene, pop_scene, restart };

/// Of the type `button`.
struct PushButton {
    ButtonAction action;
    bool hovered;
    bool pressed;
    Symbol message;
    Symbol scene;
    Symbol sound;
    double grow;
};

enum class DragAxis : std::uint8_t { both, x, y };

struct Draggable {
    DragAxis axis;
    bool pressed;
    double snap;
    double grip_x;
    double grip_y;
};

enum class EdgeAction : std::uint8_t { wrap, keep, destroy };

struct ScreenEdge {
    EdgeAction action;
    bool seen;
};

enum class RuleTrigger : std::uint8_t { hit, cleared };
enum class RuleAction : std::uint8_t { collect, kill, damage, hurt, win, lose, score, next_level, nothing };

struct Rule {
    RuleTrigger when;
    RuleAction action;
    bool repeat;
    bool once;
    bool needs_health;
    bool seen;
    Symbol me;
    Symbol other;
    Symbol sound;
    double amount;
    // No properties: the slot of the `other` that was last seen, and its cell if it is a tile. That is looked at first.
    double witness;
    std::int32_t witness_column;
    std::int32_t witness_row;
};

struct Scoreboard {
    Symbol score_text;
    Symbol health_text;
    Symbol target;
    Symbol win_text;
    Symbol lose_text;
    bool restarts;
    double wait;
    /// No property: the slot of the health that it last showed.
    double health;
};

} // namespace pinwheel
