#include "profiler/stopwatch.h"

#include "sim/tick.h"

#include <chrono>

namespace pinwheel::profiler {

double steady_milliseconds() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

Stopwatch::Stopwatch(Clock clock) : clock_(std::move(clock)), origin_(clock_()) {
    metric_for({Topic::frame, "frame", {}, 1000 * tick_seconds}, MetricKind::timer);
    metric_for({Topic::frame, "tick", {}, 500 * tick_seconds}, MetricKind::timer);
}

std::optional<std::size_t> Stopwatch::metric_for(const Measure& measure, MetricKind kind) {
    auto& indices = indices_[static_cast<std::size_t>(measure.topic)];
    if (const auto known = indices.find(measure.name); known != indices.end()) {
        return metrics_[known->second].kind == kind ? std::optional(known->second) : std::nullopt;
    }
    if (metrics_.size() == max_metrics) {
        return std::nullopt;
    }
    indices.emplace(measure.name, metrics_.size());
    // A path may be long, and its end is what tells it from others.
    metrics_.push_back({measure.topic,
                        measure.topic == Topic::behavior ? std::string(measure.name) : shortened(measure.name), kind,
                        kind == MetricKind::timer ? "ms" : shortened(measure.unit),
                        std::isfinite(measure.budget) ? measure.budget : 0});
    frame_.values.push_back(0);
    return metrics_.size() - 1;
}

void Stopwatch::begin(const Measure& timer) {
    Open open{metric_for(timer, MetricKind::timer), std::nullopt, clock_()};
    std::vector<Span>& spans = frame_.spans;
    const auto depth = static_cast<int>(open_.size());
    if (depth == 0) {
        frame_.start = spans.empty() ? open.began - origin_ : frame_.start;
        offset_ = open.began - frame_.values[whole_frame];
    }
    // A behaviour that hears of a thousand collisions in a row is one span.
    if (depth > 0 && !spans.empty() && spans.back().metric == open.metric && spans.back().depth == depth) {
        open.span = spans.size() - 1;
    } else if (open.metric && spans.size() < max_spans) {
        open.span = spans.size();
        spans.push_back({*open.metric, depth, open.began - offset_, 0});
    }
    open_.push_back(open);
}

void Stopwatch::end() {
    const double now = clock_();
    const Open open = open_.back();
    open_.pop_back();
    if (open.metric && std::ranges::count(open_, open.metric, &Open::metric) == 0) {
        frame_.values[*open.metric] += now - open.began;
    }
    if (open.span) {
        frame_.spans[*open.span].length = now - offset_ - frame_.spans[*open.span].start;
    }
    frame_.values[whole_frame] += open_.empty() ? now - open.began : 0;
}

void Stopwatch::count(const Measure& counter, double amount) {
    if (const auto metric = metric_for(counter, MetricKind::counter);
        metric && std::isfinite(frame_.values[*metric] + amount)) {
        frame_.values[*metric] += amount;
    }
}

void Stopwatch::gauge(const Measure& gauge, double value) {
    if (const auto metric = metric_for(gauge, MetricKind::gauge); metric && std::isfinite(value)) {
        frame_.values[*metric] = value;
    }
}

void Stopwatch::note(std::string_view what, std::string_view subject) {
    constexpr std::size_t longest = 300;
    std::vector<Happening>& events = frame_.events;
    if (!events.empty() && events.back().what == what && events.back().subject == subject) {
        ++events.back().times;
    } else if (events.size() < max_events) {
        events.push_back({std::string(what), valid_utf8(subject.substr(0, longest))});
    } else {
        ++events_left_out_;
    }
}

Frame Stopwatch::take_frame(std::int64_t tick) {
    if (events_left_out_ > 0) {
        frame_.events.push_back({"left out", "more events", std::exchange(events_left_out_, 0)});
    }
    Frame next{.start = clock_() - origin_, .values = frame_.values};
    for (std::size_t metric = 0; metric < metrics_.size(); ++metric) {
        next.values[metric] = metrics_[metric].kind == MetricKind::gauge ? next.values[metric] : 0;
    }
    next.spans.reserve(frame_.spans.size());
    for (Open& open : open_) {
        open.span.reset(); // It lies in the frame that is given away.
    }
    frame_.tick = tick;
    return std::exchange(frame_, std::move(next));
}

} // namespace pinwheel::profiler
