#include "profiler/screen/overlay.h"

#include "base/files.h"
#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

namespace pinwheel::profiler {
namespace {

constexpr std::size_t shown_frames = 120;
constexpr Color plain{232, 235, 242};
constexpr Color quiet{160, 168, 184};
constexpr Color alarm{255, 122, 110};

struct Line {
    std::string left;
    std::string right{};
    Color color = plain;
};

/// Without their spans and events.
Footage latest_of(const Footage& history) {
    Footage latest{history.metrics, {}};
    for (const Frame& frame : history.frames | std::views::reverse | std::views::take(shown_frames)) {
        latest.frames.push_front({frame.tick, frame.start, frame.values});
    }
    return latest;
}

Line line_for(const Footage& footage, std::size_t index) {
    const Metric& metric = footage.metrics[index];
    const double value = metric.kind == MetricKind::gauge ? footage.frames.back().value(index) : footage.mean(index);
    const bool is_over = metric.budget > 0 && value > metric.budget;
    return {std::string(metric.topic == Topic::behavior ? file_name(metric.name) : metric.name),
            (is_over ? "over budget  " : "") + amount_text(value, metric.unit), is_over ? alarm : plain};
}

void add_costliest(std::vector<Line>& lines, const Footage& footage, Topic topic, const char* heading,
                   const Json& behaviors) {
    constexpr double many = 100;
    const std::vector<std::size_t> costliest = footage.costliest(topic);
    if (!costliest.empty()) {
        lines.push_back({heading, "", color_of(topic)});
    }
    for (const std::size_t metric : costliest | std::views::take(3)) {
        lines.push_back(line_for(footage, metric));
        const auto is_it = [&](const Json& behavior) {
            return behavior["asset"].text() == footage.metrics[metric].name;
        };
        const auto behavior = std::ranges::find_if(behaviors.items(), is_it);
        if (behavior == behaviors.items().end() || (*behavior)["instances"].number() < many) {
            continue;
        }
        // The last handler is the one that runs most often.
        if (const auto handlers = (*behavior)["handlers"].items();
            !handlers.empty() && handlers.back().find("one_at_a_time") != nullptr) {
            lines.push_back({"   runs one at a time:", "", quiet});
            lines.push_back({"   " + std::string(handlers.back()["one_at_a_time"].text()), "", quiet});
        }
    }
}

std::vector<Line> lines_for(const Footage& footage, const Json& behaviors) {
    std::vector<Line> lines;
    add_costliest(lines, footage, Topic::system, "Systems", behaviors);
    add_costliest(lines, footage, Topic::behavior, "Behaviors", behaviors);
    add_costliest(lines, footage, Topic::render, "Drawing", behaviors);
    lines.push_back({"Counts", "", color_of(Topic::world)});
    constexpr std::size_t most_lines = 22;
    for (std::size_t index = 0; const Metric& metric : footage.metrics) {
        const bool is_key_figure =
            metric.kind != MetricKind::timer &&
            (metric.name == "entities" || metric.name == "particles" || metric.name == "draw calls");
        if (lines.size() < most_lines && (metric.topic == Topic::game || (is_key_figure && footage.mean(index) > 0))) {
            lines.push_back(line_for(footage, index));
        }
        ++index;
    }
    return lines;
}

/// In units of the overlay, from its corner.
class Sheet {
public:
    static constexpr double width = 2 * shown_frames + 60;
    static constexpr double line_height = 16;

    Sheet(TextPainter& text, DrawList& list, double scale) : text_(text), list_(list), scale_(scale) {}

    void box(const Rect& area, Color color) {
        list_.add_in_pixels({.origin = at(area.center())}, area.size() * scale_, {color});
    }

    void line(double top, Line line) {
        TextStyle style{.size = 12 * scale_, .color = line.color, .align = TextAlign::right};
        const double middle = top + line_height / 2;
        text_.add_in_pixels(list_, {.origin = at({width, middle})}, line.right, style);
        const double room = (width - 6) * scale_ - text_.bounds(line.right, style).size().x;
        style.align = TextAlign::left;
        std::string shown = line.left;
        while (!line.left.empty() && text_.bounds(shown, style).size().x > room) {
            line.left.resize(line.left.size() - std::min<std::size_t>(line.left.size(), 3));
            shown = valid_utf8(line.left) + "…";
        }
        text_.add_in_pixels(list_, {.origin = at({0, middle})}, shown, style);
    }

private:
    Vec2 at(Vec2 point) const { return list_.view().viewport.rect().min + (point + Vec2{16, 14}) * scale_; }

    TextPainter& text_;
    DrawList& list_;
    double scale_;
};

void paint_graph(Sheet& sheet, const Rect& area, const Footage& footage, const Summary& summary) {
    const double budget = footage.metrics[whole_frame].budget;
    const double top = summary.top();
    const double step = area.size().x / shown_frames;
    sheet.box(area, {255, 255, 255, 16});
    for (double x = area.max.x; const Frame& frame : footage.frames | std::views::reverse) {
        const double value = frame.value(whole_frame);
        sheet.box({{x - step, area.max.y - area.size().y * std::min(value / top, 1.0)}, {x, area.max.y}},
                  budget > 0 && value > budget ? alarm : color_of(Topic::frame));
        x -= step;
    }
    if (budget > 0 && budget < top) {
        const double y = area.max.y - area.size().y * budget / top;
        sheet.box({{area.min.x, y - 0.5}, {area.max.x, y + 0.5}}, plain);
    }
}

} // namespace

Color color_of(Topic topic) {
    constexpr std::array<std::uint32_t, topic_names.size()> colors = {0x8fa6d8ff, 0x6fb3ffff, 0x5fd39aff,
                                                                      0xffb861ff, 0xc9a2ffff, 0xf08fcfff};
    return Color::unpack(colors[static_cast<std::size_t>(topic)]);
}

void paint_overlay(TextPainter& text, DrawList& list, const Footage& history, const Json& behaviors) {
    const Footage footage = latest_of(history);
    const std::vector<Line> lines = footage.frames.empty() ? std::vector<Line>() : lines_for(footage, behaviors);
    constexpr double graph_height = 44;
    const double graph_top = 2 * Sheet::line_height + 2;
    const double lines_top = graph_top + graph_height + 4;
    const double height = lines_top + Sheet::line_height * static_cast<double>(lines.size());
    const double room = list.view().viewport.rect().size().y;
    Sheet sheet(text, list, std::min(std::max(room / 720, 1.0), room / (height + 28)));
    sheet.box({{-8, -6}, {Sheet::width + 8, height + 6}}, {16, 18, 24, 242});
    if (footage.frames.empty()) {
        sheet.line(0, {"No frame has been measured yet."});
        return;
    }
    const Summary summary = footage.summary(whole_frame);
    const double seconds = (footage.frames.back().start - footage.frames.front().start) / 1000;
    const double rate = seconds > 0 ? static_cast<double>(footage.frames.size() - 1) / seconds : 0;
    sheet.line(0, {amount_text(summary.mean, "ms") + " a frame", fmt::format("{:.0f} frames a second", rate)});
    sheet.line(Sheet::line_height,
               {"95% within " + amount_text(summary.p95, "ms"), "worst " + amount_text(summary.most, "ms"), quiet});
    paint_graph(sheet, {{0, graph_top}, {Sheet::width, graph_top + graph_height}}, footage, summary);
    for (double top = lines_top; const Line& line : lines) {
        sheet.line(top, line);
        top += Sheet::line_height;
    }
}

} // namespace pinwheel::profiler
