#include "render/scenery/daylight.h"

#include "base/trig.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// From 0 at `from` to 1 at `to`.
double eased(double value, double from, double to) {
    const double share = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

Vec3 between(Vec3 from, Vec3 to, double share) {
    return from + (to - from) * share;
}

Vec3 times(Vec3 a, Vec3 b) {
    return {a.x * b.x, a.y * b.y, a.z * b.z};
}

Vec3 channels_of(Color color) {
    return Vec3{1.0 * color.r, 1.0 * color.g, 1.0 * color.b} / 255;
}

Vec3 way_to_sun(const Environment& environment) {
    constexpr double lean = 32;
    const Vec2 arc = trig::direction((environment.time_of_day - 6) * 15);
    return Affine3::of({}, {lean, environment.sun_heading, 0}).direction({arc.x, arc.y, 0});
}

} // namespace

// At the default hour, the sun and the sky add up to 1 on what faces up.
void light_by_day(const Environment& environment, SceneryFrame& frame) {
    const Vec3 sun = way_to_sun(environment);
    const double day = eased(sun.y, -0.22, 0.2);
    const double dusk = eased(sun.y, -0.25, -0.02) * (1 - eased(sun.y, 0.02, 0.35));
    const double brightness = environment.brightness;

    // Both fade to nothing at the horizon, where one takes over from the other.
    const Vec3 sunlight = between({1.3, 0.62, 0.3}, {0.9, 0.86, 0.78}, eased(sun.y, 0.05, 0.5)) * eased(sun.y, 0, 0.1);
    const Vec3 moonlight = Vec3{0.1, 0.13, 0.21} * eased(-sun.y, 0, 0.2);
    frame.to_light = to_floats(sun.y >= 0 ? sun : -sun, 0);
    frame.light = to_floats((sunlight + moonlight) * brightness, 0);
    const Vec3 above = between({0.04, 0.055, 0.11}, {0.34, 0.37, 0.43}, day) + Vec3{0.1, 0.03, 0.01} * dusk;
    frame.light_above = to_floats(above * brightness, 0);
    frame.light_below = to_floats(times(above, {0.85, 0.72, 0.52}) * brightness, 0);

    const auto at_this_hour = [&](Color by_day, Vec3 by_night, Vec3 at_dusk) {
        const Vec3 own = channels_of(by_day);
        const Vec3 now = between(times(own, by_night), own, day);
        return between(now, at_dusk * std::max({own.x, own.y, own.z}), dusk * 0.7) * std::sqrt(brightness);
    };
    const Vec3 horizon = at_this_hour(environment.sky_bottom, {0.1, 0.13, 0.22}, {1.08, 0.6, 0.36});
    frame.zenith =
        to_floats(at_this_hour(environment.sky_top, {0.06, 0.07, 0.12}, {0.26, 0.3, 0.58}), environment.sky ? 1 : 0);
    frame.horizon = to_floats(horizon, 0);
    frame.fog = to_floats(horizon, environment.fog);
    frame.sun_and_stars = to_floats(sun, environment.stars >= 0 ? environment.stars : eased(-sun.y, 0.02, 0.25));
}

void light_under(const Water& water, SceneryFrame& frame) {
    const double light = std::min(std::sqrt(frame.light_above[2] * 2.0), 1.0);
    frame.fog = to_floats(channels_of(water.color) * light, frame.fog[3] + 0.12 * water.color.a / 255);
    frame.texels_and_counts[3] = 1;
}

} // namespace pinwheel
