// What goes its way whatever happens: patrol, spin and bob. And what the screen's edge does to it.

#include "base/trig.h"
#include "model/schema/text_forms.h"
#include "sim/hierarchy.h"
#include "sim/lens.h"
#include "sim/lifecycle.h"
#include "sim/ready/acting.h"
#include "sim/ready/ready_made.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

/// A patrol's way, from its first point round to that again.
class Round {
public:
    Round(std::vector<Vec3> points, bool loops) : points_(std::move(points)) {
        const std::size_t count = points_.size();
        for (std::size_t back = count; back > 1; --back) {
            if (!loops || back == 2) {
                points_.push_back(points_[back - 2]);
            }
        }
        for (std::size_t index = 1; index < points_.size(); ++index) {
            whole_ += length(points_[index] - points_[index - 1]);
        }
    }

    double whole() const { return whole_; }
    /// The last is the first again.
    std::span<const Vec3> points() const { return points_; }

    Vec3 at(double progress) const {
        for (std::size_t index = 1; index < points_.size(); ++index) {
            const Vec3 leg = points_[index] - points_[index - 1];
            if (progress < length(leg)) {
                return points_[index - 1] + leg * (progress / length(leg));
            }
            progress -= length(leg);
        }
        return points_.front();
    }

private:
    std::vector<Vec3> points_;
    double whole_ = 0;
};

void walk_round(Patrol& self, const Actor& actor, const Round& round) {
    if (!std::exchange(self.has_home, true)) {
        self.home_x = actor.place().x;
        self.home_y = actor.place().y;
    }
    const std::size_t legs = round.points().size() - 1;
    const std::size_t index = static_cast<std::size_t>(std::max(self.progress, 0.0)) % legs;
    const Vec2 goal = Vec2{self.home_x, self.home_y} + actor.on_map(round.points()[index]);
    actor.face(self.facing, goal - actor.place());
    if (actor.approach(goal, self.speed * tick_seconds)) {
        self.progress = static_cast<double>((index + 1) % legs);
        self.wait = index == 0 || (!self.loop && index == legs / 2) ? self.pause : 0;
    }
}

void run_patrol(Patrol& self, const Actor& actor) {
    if (self.walks) {
        actor.settle();
    }
    if (self.wait > 0) {
        count_down(self.wait);
        return;
    }
    const Round round(read_route(actor.world().symbols.text(self.points), actor.is_3d()), self.loop);
    if (round.whole() <= 0) {
        return;
    }
    if (self.walks) {
        walk_round(self, actor, round);
        return;
    }
    const double before = std::clamp(self.progress, 0.0, round.whole());
    const double end = !self.loop && before < round.whole() / 2 ? round.whole() / 2 : round.whole();
    double after = before + self.speed * tick_seconds;
    if (self.pause > 0 && after >= end - 1e-9) {
        after = end;
        self.wait = self.pause;
    }
    self.progress = std::fmod(after, round.whole());
    const Vec3 step = round.at(self.progress) - round.at(before);
    actor.shift(step);
    // A platform that turned would throw its riders about.
    actor.face(actor.is_3d() ? Facing::none : self.facing, step.xy());
}

void run_bob(Bob& self, const Actor& actor) {
    const auto height = [&] { return self.height * trig::direction(360 * self.progress).y; };
    const double before = height();
    self.progress = std::fmod(self.progress + self.speed * tick_seconds, 1);
    actor.lift(height() - before);
}

/// How far something that reaches from `low` to `high` must go along one axis, for a view from `first` to `last`.
double correction(EdgeAction action, double low, double high, double first, double last) {
    if (action == EdgeAction::keep) {
        return low < first ? first - low : std::min(last - high, 0.0);
    }
    const double lap = last - first + high - low;
    return high < first || low > last ? -std::floor((high - first) / lap) * lap : 0;
}

void run_screen_edge(ScreenEdge& self, const Actor& actor, const Rect& view) {
    const Rect own = actor.outline();
    const Vec2 step{correction(self.action, own.min.x, own.max.x, view.min.x, view.max.x),
                    correction(self.action, own.min.y, own.max.y, view.min.y, view.max.y)};
    if (step == Vec2()) {
        self.seen = true;
    } else if (self.action == EdgeAction::wrap) {
        actor.jump_to(actor.place() + step);
    } else if (self.action == EdgeAction::keep) {
        const Vec2 local = parent_space(actor.world(), actor.object()).inverse().direction(step);
        actor.shift({local.x, local.y, 0});
    } else if (self.seen) {
        destroy(actor.world(), actor.object());
    }
}

} // namespace

void run_motions(World& world) {
    run_each<Patrol>(world, run_patrol);
    run_each<Spin>(world, [](const Spin& self, const Actor& actor) { actor.turn(self.speed * tick_seconds); });
    run_each<Bob>(world, run_bob);
}

void run_screen_edges(World& world) {
    std::array<std::optional<Rect>, max_levels> views;
    run_each<ScreenEdge>(world, [&](ScreenEdge& self, const Actor& actor) {
        std::optional<Rect>& view = views[world.acting];
        if (!view) {
            view = lens_of(world, world.acting).upright_frame();
        }
        if (!actor.is_3d()) {
            run_screen_edge(self, actor, *view);
        }
    });
}

} // namespace pinwheel
