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
    Round(std::vector<Vec2> points, bool loops) : points_(std::move(points)) {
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

    Vec2 at(double progress) const {
        for (std::size_t index = 1; index < points_.size(); ++index) {
            const Vec2 leg = points_[index] - points_[index - 1];
            if (progress < length(leg)) {
                return points_[index - 1] + leg * (progress / length(leg));
            }
            progress -= length(leg);
        }
        return points_.front();
    }

private:
    std::vector<Vec2> points_;
    double whole_ = 0;
};

void run_patrol(Patrol& self, const Actor& actor) {
    if (self.wait > 0) {
        count_down(self.wait);
        return;
    }
    const Round round(read_points(actor.world().symbols.text(self.points)), self.loop);
    if (round.whole() <= 0) {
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
    const Vec2 step = round.at(self.progress) - round.at(before);
    actor.shift(step);
    actor.face(self.facing, step);
}

void run_bob(Bob& self, const Actor& actor) {
    const auto height = [&] { return self.height * trig::direction(360 * self.progress).y; };
    const double before = height();
    self.progress = std::fmod(self.progress + self.speed * tick_seconds, 1);
    actor.shift({0, before - height()});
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
        actor.shift(parent_space(actor.world(), actor.object()).inverse().direction(step));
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
        run_screen_edge(self, actor, *view);
    });
}

} // namespace pinwheel
