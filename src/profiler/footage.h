// What a profiler has measured, as plain data. Times are in milliseconds.
#pragma once

#include "base/json.h"
#include "base/meter.h"

#include <algorithm>
#include <array>
#include <deque>

namespace pinwheel::profiler {

constexpr auto topic_names =
    std::to_array<std::string_view>({"frame", "system", "behavior", "render", "world", "game"});

constexpr std::string_view name_of(Topic topic) {
    return topic_names[static_cast<std::size_t>(topic)];
}

enum class MetricKind : std::uint8_t { timer, counter, gauge };
constexpr auto kind_names = std::to_array<std::string_view>({"timer", "counter", "gauge"});

struct Metric {
    Topic topic;
    std::string name;
    MetricKind kind;
    std::string unit{};
    /// 0 for none.
    double budget = 0;

    /// Such as `system/velocity`.
    std::string key() const { return std::string(name_of(topic)) + '/' + name; }
};

/// The sum of a frame's outermost timers is always the first metric.
constexpr std::size_t whole_frame = 0;

/// One run of a timer.
struct Span {
    std::size_t metric;
    int depth;
    /// From the frame's start.
    double start;
    double length;
};

struct Happening {
    std::string what;
    std::string subject;
    /// In a row.
    int times = 1;
};

struct Frame {
    /// The last that has run.
    std::int64_t tick = 0;
    /// From the profiler's start.
    double start = 0;
    /// By metric; those that were first used later are missing.
    std::vector<double> values{};
    /// In order of their starts.
    std::vector<Span> spans{};
    std::vector<Happening> events{};

    double value(std::size_t metric) const { return metric < values.size() ? values[metric] : 0; }
};

/// The percentiles are by nearest rank, and so are values that occurred.
struct Summary {
    double last = 0;
    double least = 0;
    double most = 0;
    double mean = 0;
    double p50 = 0;
    double p95 = 0;
    double p99 = 0;
    /// The frames above the budget.
    std::size_t over_budget = 0;

    /// For a graph. A lone spike goes beyond it, or it would flatten all else.
    double top() const { return std::max(p95 > 0 ? std::min(most, 3 * p95) : most, 1e-6); }
};

struct Footage {
    std::vector<Metric> metrics;
    std::deque<Frame> frames;

    std::optional<std::size_t> find(std::string_view key) const;
    /// Of the frames since the metric was first used.
    Summary summary(std::size_t metric) const;
    double mean(std::size_t metric) const;
    /// The topic's timers, from the highest mean down.
    std::vector<std::size_t> costliest(Topic topic) const;
};

/// With three digits or so, and its unit.
std::string amount_text(double amount, std::string_view unit);

/// The frames from `first_frame` on, and the metrics from `first_metric` on.
Json to_json(const Footage& footage, std::size_t first_metric = 0, std::size_t first_frame = 0);
/// Appends what `to_json` gave. What is malformed in it is left out.
void append_json(Footage& footage, const Json& json);

} // namespace pinwheel::profiler
