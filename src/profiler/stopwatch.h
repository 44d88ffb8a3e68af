#pragma once

#include "base/text.h"
#include "profiler/footage.h"

#include <unordered_map>

namespace pinwheel::profiler {

/// In milliseconds, from any moment.
using Clock = std::function<double()>;
double steady_milliseconds();

/// Turns what the engine reports into frames.
class Stopwatch final : public Meter {
public:
    // Past these a frame's timers still add up, and all else is dropped.
    static constexpr std::size_t max_metrics = 1000;
    static constexpr std::size_t max_spans = 1000;
    static constexpr std::size_t max_events = 50;

    explicit Stopwatch(Clock clock = steady_milliseconds);

    void begin(const Measure& timer) override;
    void end() override;
    void count(const Measure& counter, double amount) override;
    void gauge(const Measure& gauge, double value) override;
    void note(std::string_view what, std::string_view subject) override;

    /// All since the last call. The time between its outermost timers was not the game's, and is cut out.
    Frame take_frame(std::int64_t tick);
    /// It only grows.
    const std::vector<Metric>& metrics() const { return metrics_; }

private:
    struct Open {
        std::optional<std::size_t> metric;
        std::optional<std::size_t> span;
        double began;
    };

    std::optional<std::size_t> metric_for(const Measure& measure, MetricKind kind);

    Clock clock_;
    double origin_;
    std::vector<Metric> metrics_;
    std::array<std::unordered_map<std::string, std::size_t, TextHash, std::equal_to<>>, topic_names.size()> indices_;
    Frame frame_;
    std::vector<Open> open_;
    /// What to take from the clock for a span's start.
    double offset_ = 0;
    int events_left_out_ = 0;
};

} // namespace pinwheel::profiler
