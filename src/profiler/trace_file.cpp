#include "profiler/trace_file.h"

#include <fmt/core.h>

namespace pinwheel::profiler {
namespace {

constexpr int trace_format = 1;

/// `rest` is its other members. The format counts in microseconds.
void add_event(std::string& text, char phase, std::string_view name, std::string_view category, double milliseconds,
               std::string_view rest) {
    text += fmt::format(R"(,{}{{"ph": "{}", "name": {}, "cat": "{}", "pid": 1, "tid": 1, "ts": {:.3f}, {}}})", '\n',
                        phase, json_line(name), category, milliseconds * 1000, rest);
}

void add_frame_events(std::string& text, const Footage& footage, const Frame& frame, const Frame* before) {
    // A viewer takes a span that rounding makes end after its parent for a mistake.
    const auto length = [](double milliseconds, int depth) {
        return fmt::format(R"("dur": {:.3f})", std::max(milliseconds * 1000 - 0.002 * depth, 0.0));
    };
    add_event(text, 'X', "frame", "frame", frame.start,
              fmt::format(R"({}, "args": {{"tick": {}}})", length(frame.value(whole_frame), 0), frame.tick));
    for (const Span& span : frame.spans) {
        const Metric& metric = footage.metrics[span.metric];
        add_event(text, 'X', metric.name, name_of(metric.topic), frame.start + span.start,
                  length(span.length, span.depth + 1));
    }
    for (std::size_t index = 0; index < frame.values.size(); ++index) {
        const Metric& metric = footage.metrics[index];
        if (metric.kind != MetricKind::timer &&
            (before == nullptr || index >= before->values.size() || before->values[index] != frame.values[index])) {
            add_event(text, 'C', metric.name, name_of(metric.topic), frame.start,
                      fmt::format(R"("args": {{"value": {}}})", json_line(frame.values[index])));
        }
    }
    for (const Happening& event : frame.events) {
        add_event(
            text, 'i', event.what, "event", frame.start,
            fmt::format(R"("s": "t", "args": {{"subject": {}, "times": {}}})", json_line(event.subject), event.times));
    }
}

} // namespace

std::string trace_text(const Footage& footage) {
    std::string text = R"({"displayTimeUnit": "ms", "traceEvents": [)"
                       "\n"
                       R"({"ph": "M", "name": "process_name", "pid": 1, "tid": 1, "args": {"name": "Pinwheel"}})";
    const Frame* before = nullptr;
    for (const Frame& frame : footage.frames) {
        add_frame_events(text, footage, frame, std::exchange(before, &frame));
    }
    Json own = to_json(footage);
    own.set("format", trace_format);
    return text + "\n], \"pinwheel\": " + json_line(own) + "}\n";
}

Result<Footage> read_trace(std::string_view text, std::string_view file) {
    const Result<Json> json = parse_json(text, file);
    if (!json) {
        return json.problem();
    }
    const Json& own = (*json)["pinwheel"];
    if (own["format"].number() > trace_format) {
        return Problem{"this trace is from a newer Pinwheel", std::string(file)};
    }
    Footage footage;
    append_json(footage, own);
    if (footage.frames.empty()) {
        return Problem{"expected a trace that Pinwheel wrote, with a frame at least", std::string(file)};
    }
    return footage;
}

} // namespace pinwheel::profiler
