#include "profiler/footage.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace pinwheel::profiler {
namespace {

/// To a tenth of a microsecond, which is all that the clock knows and keeps the text short.
double to_the_clock(double milliseconds) {
    return std::round(milliseconds * 1e4) / 1e4;
}

Json frame_json(const Footage& footage, const Frame& frame) {
    Json values = Json::array();
    for (std::size_t metric = 0; const double value : frame.values) {
        values.push(footage.metrics[metric++].kind == MetricKind::timer ? to_the_clock(value) : value);
    }
    Json spans = Json::array();
    for (const Span& span : frame.spans) {
        spans.push(Json::array({span.metric, span.depth, to_the_clock(span.start), to_the_clock(span.length)}));
    }
    Json events = Json::array();
    for (const Happening& event : frame.events) {
        events.push(Json::array({event.what, event.subject, event.times}));
    }
    Json json = Json::object({{"tick", frame.tick}, {"start", to_the_clock(frame.start)}});
    json.set("values", std::move(values));
    json.set("spans", std::move(spans));
    json.set("events", std::move(events));
    return json;
}

template <typename Enum>
Enum called(std::span<const std::string_view> names, const Json& name) {
    return static_cast<Enum>(std::ranges::find(names.first(names.size() - 1), name.text()) - names.begin());
}

Frame read_frame(const Json& json, std::size_t metrics) {
    const auto within = [](const Json& number, double most) { return std::clamp(number.number(), 0.0, most); };
    constexpr double longest = 1e12;
    Frame frame{static_cast<std::int64_t>(within(json["tick"], longest)), within(json["start"], longest)};
    for (const Json& value : json["values"].items() | std::views::take(metrics)) {
        frame.values.push_back(value.number());
    }
    for (const Json& span : json["spans"].items()) {
        if (const auto metric = static_cast<std::size_t>(within(span.item(0), 1e9)); metric < metrics) {
            frame.spans.push_back({metric, static_cast<int>(within(span.item(1), 100)), within(span.item(2), longest),
                                   within(span.item(3), longest)});
        }
    }
    for (const Json& event : json["events"].items()) {
        frame.events.push_back({std::string(event.item(0).text()), std::string(event.item(1).text()),
                                static_cast<int>(within(event.item(2), 1e9))});
    }
    return frame;
}

} // namespace

std::optional<std::size_t> Footage::find(std::string_view key) const {
    const auto found = std::ranges::find(metrics, key, &Metric::key);
    return found != metrics.end() ? std::optional<std::size_t>(found - metrics.begin()) : std::nullopt;
}

double Footage::mean(std::size_t metric) const {
    double sum = 0;
    double count = 0;
    for (const Frame& frame : frames) {
        sum += frame.value(metric);
        count += metric < frame.values.size() ? 1 : 0;
    }
    return sum / std::max(count, 1.0);
}

Summary Footage::summary(std::size_t metric) const {
    std::vector<double> values;
    for (const Frame& frame : frames) {
        if (metric < frame.values.size()) {
            values.push_back(frame.values[metric]);
        }
    }
    if (values.empty()) {
        return {};
    }
    const double last = values.back();
    const double budget = metrics[metric].budget;
    std::ranges::sort(values);
    const auto percentile = [&](std::size_t percent) { return values[(values.size() * percent + 99) / 100 - 1]; };
    const auto over = budget > 0 ? values.end() - std::ranges::upper_bound(values, budget) : 0;
    return {last,           values.front(), values.back(),  mean(metric),
            percentile(50), percentile(95), percentile(99), static_cast<std::size_t>(over)};
}

std::vector<std::size_t> Footage::costliest(Topic topic) const {
    std::vector<std::pair<double, std::size_t>> costs;
    for (std::size_t metric = 0; metric < metrics.size(); ++metric) {
        if (metrics[metric].topic == topic && metrics[metric].kind == MetricKind::timer) {
            costs.emplace_back(-mean(metric), metric);
        }
    }
    std::ranges::sort(costs);
    const auto indices = costs | std::views::values;
    return {indices.begin(), indices.end()};
}

std::string amount_text(double amount, std::string_view unit) {
    const double size = std::abs(amount);
    if (unit == "ms" && size < 0.1) {
        return size < 1e-3 ? amount_text(std::round(amount * 1e6), "ns") : amount_text(amount * 1e3, "µs");
    }
    const bool is_whole = amount == std::round(amount) && unit != "ms" && unit != "µs";
    const int decimals = is_whole || size >= 100 ? 0 : size >= 10 || unit == "µs" ? 1 : size >= 1 ? 2 : 3;
    return (size < 1e12 ? fmt::format("{:.{}f}", amount, decimals) : fmt::format("{:.3g}", amount)) +
           (unit.empty() ? "" : " ") + std::string(unit);
}

Json to_json(const Footage& footage, std::size_t first_metric, std::size_t first_frame) {
    Json metrics = Json::array();
    for (const Metric& metric : footage.metrics | std::views::drop(first_metric)) {
        metrics.push(Json::object({{"topic", name_of(metric.topic)},
                                   {"name", metric.name},
                                   {"kind", kind_names[static_cast<std::size_t>(metric.kind)]},
                                   {"unit", metric.unit},
                                   {"budget", metric.budget}}));
    }
    Json frames = Json::array();
    for (const Frame& frame : footage.frames | std::views::drop(first_frame)) {
        frames.push(frame_json(footage, frame));
    }
    Json json = Json::object();
    json.set("metrics", std::move(metrics));
    json.set("frames", std::move(frames));
    return json;
}

void append_json(Footage& footage, const Json& json) {
    for (const Json& metric : json["metrics"].items()) {
        footage.metrics.push_back({called<Topic>(topic_names, metric["topic"]), std::string(metric["name"].text()),
                                   called<MetricKind>(kind_names, metric["kind"]), std::string(metric["unit"].text()),
                                   metric["budget"].number()});
    }
    for (const Json& frame : footage.metrics.empty() ? std::span<const Json>() : json["frames"].items()) {
        footage.frames.push_back(read_frame(frame, footage.metrics.size()));
    }
}

} // namespace pinwheel::profiler
