#include "model/timeline.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

/// Three times 0.1 s is a hair more than 18 ticks in doubles, and must not last for 19.
constexpr double slack = 1e-7;

} // namespace

const Property& duration_property() {
    static const Property seconds =
        Property{"seconds", Kind::number, 0.1, "How long this frame is shown, in seconds."}.within(0.001, 3600);
    return seconds;
}

double duration_of(const Asset& animation, const Json& picture) {
    const Json& own = picture[duration_property().name];
    return duration_property().accepts(own) ? own.number() : 1 / animation.value("frames_per_second").number();
}

Timeline::Timeline(const Asset& animation) : repeats_(animation.value("playback").text() != "once") {
    std::vector<double> durations;
    const auto add_step = [&](std::size_t picture) { steps_.push_back({length() + durations[picture], picture}); };
    for (const Json& picture : animation.records(Section::pictures)) {
        durations.push_back(duration_of(animation, picture));
        add_step(durations.size() - 1);
    }
    if (animation.value("playback").text() == "ping_pong") {
        for (std::size_t from_end = 2; from_end < durations.size(); ++from_end) {
            add_step(durations.size() - from_end);
        }
    }
}

bool Timeline::is_over(double seconds) const {
    return !repeats_ && !empty() && seconds + slack >= length();
}

std::size_t Timeline::picture_at(double seconds) const {
    const double moment = repeats_ ? std::fmod(seconds + slack, length()) : seconds + slack;
    const auto step = std::ranges::upper_bound(steps_, moment, {}, &Step::end);
    return step == steps_.end() ? steps_.back().picture : step->picture;
}

std::size_t Timeline::preview_at(double seconds) const {
    constexpr double rest = 0.5;
    return picture_at(repeats_ ? seconds : std::fmod(seconds, length() + rest));
}

} // namespace pinwheel
