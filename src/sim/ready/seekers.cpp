// What goes for a target: straight, or around walls.

#include "sim/ready/acting.h"
#include "sim/ready/ready_made.h"
#include "sim/tiles/paths.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// How long a path is trusted, and how long it rests where there is none.
constexpr double seconds_between_searches = 0.5;

void run_chase(const Chase& self, const Actor& actor, Vec2 target) {
    const Vec2 way = target - actor.place();
    actor.face(self.facing, way);
    if (const double spare = length(way) - self.keep_distance; spare > 0) {
        actor.approach(target, std::min(spare, self.speed * tick_seconds));
    }
}

void look_for_way(Pathfind& self, const Actor& actor, Vec2 target) {
    const std::optional<std::vector<Vec2>> path =
        find_path(actor.world(), actor.world().acting, actor.place(), target, self.diagonal).points;
    self.has_waypoint = path.has_value();
    self.wait = seconds_between_searches;
    if (path) {
        self.waypoint_x = path->front().x;
        self.waypoint_y = path->front().y;
        // The last stretch goes for the target itself, which moves.
        self.wait = path->size() == 1 ? 0 : self.wait;
    }
}

void run_pathfind(Pathfind& self, const Actor& actor, Vec2 target) {
    if (count_down(self.wait)) {
        look_for_way(self, actor, target);
    }
    // What is left of the tick's way at one waypoint goes towards the next.
    double left = self.speed * tick_seconds;
    for (int legs = 0; legs < 8 && self.has_waypoint && left > 0; ++legs) {
        const Vec2 waypoint{self.waypoint_x, self.waypoint_y};
        const Vec2 way = waypoint - actor.place();
        actor.face(self.facing, way);
        if (!actor.approach(waypoint, left) || waypoint == target) {
            return;
        }
        left -= length(way);
        look_for_way(self, actor, target);
    }
}

} // namespace

void run_seekers(World& world) {
    Targets targets;
    run_each<Chase>(world, [&](const Chase& self, const Actor& actor) {
        if (const std::optional<Vec3> target = targets.nearest(actor, self.target, self.range)) {
            run_chase(self, actor, actor.on_map(*target));
        }
        actor.settle();
    });
    run_each<Pathfind>(world, [&](Pathfind& self, const Actor& actor) {
        if (const std::optional<Vec3> target = targets.nearest(actor, self.target, self.range)) {
            run_pathfind(self, actor, actor.on_map(*target));
        }
    });
}

} // namespace pinwheel
