// The graph of all frames, and the timeline of one.
#include "editor/profiler/pages.h"
#include "editor/ui/layout.h"
#include "profiler/screen/overlay.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

using profiler::amount_text;
using profiler::Footage;

void fill(const Rect& box, ImU32 color) {
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(box.min), to_imgui(box.max), color);
}

/// The whole frame is stacked from its logic, the rest of its ticks, and its drawing.
std::array<std::pair<Topic, double>, 3> layers_of(const Footage& footage, const profiler::Frame& frame) {
    std::array<std::pair<Topic, double>, 3> layers = {
        {{Topic::system, frame.value(profiler::whole_frame)}, {Topic::behavior, 0}, {Topic::render, 0}}};
    for (std::size_t index = 0; index < frame.values.size(); ++index) {
        const profiler::Metric& metric = footage.metrics[index];
        for (auto& [topic, time] : std::span(layers).subspan(1)) {
            if (metric.topic == topic && metric.kind == profiler::MetricKind::timer) {
                time += frame.values[index];
                layers[0].second -= frame.values[index];
            }
        }
    }
    return layers;
}

void paint_legend(Rect line, const Footage& footage, std::size_t metric, const profiler::Summary& summary) {
    const profiler::Metric& shown = footage.metrics[metric];
    ImGui::PushFont(font(FontRole::small));
    if (metric == profiler::whole_frame) {
        for (const auto& [topic, name] : {std::pair(Topic::render, "Drawing"), std::pair(Topic::behavior, "Behaviors"),
                                          std::pair(Topic::system, "Systems")}) {
            paint_text(cut_right(line, text_width(name) + px(theme::gap)), name, theme::muted);
            fill(Rect::around(cut_right(line, px(14)).center(), {px(8), px(8)}), to_imgui(profiler::color_of(topic)));
        }
    }
    const std::string over = summary.over_budget == 0 ? "" : fmt::format(" · {} over budget", summary.over_budget);
    paint_text(line,
               fmt::format("{} · mean {} · 95% {} · max {}{}", shown.name, amount_text(summary.mean, shown.unit),
                           amount_text(summary.p95, {}), amount_text(summary.most, {}), over),
               theme::muted);
    ImGui::PopFont();
}

void draw_lanes(const Footage& footage, const profiler::Frame& frame) {
    const int deepest = frame.spans.empty() ? 0 : std::ranges::max(frame.spans, {}, &profiler::Span::depth).depth;
    const double lane = px(22);
    ImGui::InvisibleButton("lanes", {ImGui::GetContentRegionAvail().x, static_cast<float>(lane * (deepest + 1))});
    name_widget("Spans");
    const Rect area = item_rect();
    const bool is_hovered = ImGui::IsItemHovered();
    const double scale = area.size().x / std::max(frame.value(profiler::whole_frame), 1e-6);
    for (const profiler::Span& span : frame.spans) {
        const profiler::Metric& metric = footage.metrics[span.metric];
        const Vec2 corner = area.min + Vec2{std::min(span.start * scale, area.size().x), span.depth * lane};
        const Rect box{corner,
                       {std::min(corner.x + std::max(span.length * scale - 1, 1.0), area.max.x), corner.y + lane - 1}};
        fill(box, to_imgui(profiler::color_of(metric.topic)));
        if (box.size().x > px(28)) {
            paint_text({box.min + Vec2{px(4), 0}, box.max}, metric.name, theme::rgb(0x14161c));
        }
        if (is_hovered && box.contains({ImGui::GetMousePos().x, ImGui::GetMousePos().y})) {
            ImGui::SetTooltip("%s", (metric.name + "  " + amount_text(span.length, "ms")).c_str());
        }
    }
}

} // namespace

void draw_frame_graph(Profiling& profiling, std::size_t metric) {
    const Footage& footage = profiling.shown();
    ImGui::InvisibleButton("frames", {ImGui::GetContentRegionAvail().x, px(96)});
    name_widget("Frame graph");
    Rect area = item_rect();
    const Rect legend = cut_top(area, px(20));
    paint_box(area, theme::canvas);
    if (footage.frames.empty()) {
        return;
    }
    const profiler::Summary summary = footage.summary(metric);
    const double budget = footage.metrics[metric].budget;
    paint_legend(legend, footage, metric, summary);
    area = inset(area, px(4));

    const std::size_t count = footage.frames.size();
    const double step = area.size().x / static_cast<double>(std::max<std::size_t>(count, 60));
    const double left = area.max.x - step * static_cast<double>(count);
    const double top = summary.top();
    const auto height = [&](double value) { return area.max.y - area.size().y * std::clamp(value / top, 0.0, 1.0); };
    for (double x = left; const profiler::Frame& frame : footage.frames) {
        const auto bar = [&](double from, double to, ImU32 color) {
            fill({{x, height(to)}, {x + std::max(step - (step > 4 ? 1 : 0), 1.0), height(from)}}, color);
        };
        if (metric == profiler::whole_frame) {
            for (double sum = 0; const auto& [topic, time] : layers_of(footage, frame)) {
                bar(sum, sum + time, to_imgui(profiler::color_of(topic)));
                sum += time;
            }
        } else {
            bar(0, frame.value(metric), to_imgui(profiler::color_of(footage.metrics[metric].topic)));
        }
        if (budget > 0 && frame.value(metric) > budget) {
            bar(top * 0.92, top, theme::error);
        }
        x += step;
    }
    if (budget > 0 && budget < top) {
        fill({{area.min.x, height(budget)}, {area.max.x, height(budget) + 1}}, theme::error);
    }
    if (!profiling.held_title().empty()) {
        const double x = left + step * (static_cast<double>(profiling.chosen_frame()) + 0.5);
        fill({{x - 1, area.min.y}, {x + 1, area.max.y}}, theme::text);
    }
    const auto pointed = static_cast<std::size_t>(
        std::clamp((ImGui::GetMousePos().x - left) / step, 0.0, static_cast<double>(count - 1)));
    tooltip(fmt::format("Tick {}: {}", footage.frames[pointed].tick,
                        amount_text(footage.frames[pointed].value(metric), footage.metrics[metric].unit)));
    if (ImGui::IsItemActive()) {
        profiling.choose_frame(pointed);
    }
}

void draw_timeline_page(Profiling& profiling) {
    const Footage& footage = profiling.shown();
    const profiler::Frame& frame = footage.frames[profiling.chosen_frame()];
    const double whole = frame.value(profiler::whole_frame);
    draw_label(fmt::format("Tick {} · {}", frame.tick, amount_text(whole, "ms")), theme::text, FontRole::strong);
    draw_lanes(footage, frame);

    std::vector<std::size_t> timers;
    for (std::size_t index = 1; index < frame.values.size(); ++index) {
        if (footage.metrics[index].kind == profiler::MetricKind::timer) {
            timers.push_back(index);
        }
    }
    // By their means while the game runs, or the rows would never stand still.
    std::vector<double> costs(frame.values);
    for (const std::size_t timer : profiling.held_title().empty() ? timers : std::vector<std::size_t>()) {
        costs[timer] = footage.mean(timer);
    }
    std::ranges::stable_sort(timers, std::greater(), [&](std::size_t timer) { return costs[timer]; });
    draw_headings("Timer", {"This frame", "Share", "Mean"});
    draw_rows(timers.size(), [&](std::size_t row) {
        const profiler::Metric& metric = footage.metrics[timers[row]];
        const double time = frame.values[timers[row]];
        list_row(metric.key(), false);
        Rect rest = paint_figures(item_rect(),
                                  {amount_text(time, "ms"), fmt::format("{:.0f}%", whole > 0 ? 100 * time / whole : 0),
                                   amount_text(footage.mean(timers[row]), "ms")},
                                  theme::muted);
        fill(Rect::around(cut_left(rest, px(20)).center(), {px(8), px(8)}), to_imgui(profiler::color_of(metric.topic)));
        paint_text(rest, metric.key(), theme::text);
    });
}

} // namespace pinwheel
