// The pages that are lists of figures: behaviours, metrics and events.
#include "editor/profiler/pages.h"
#include "editor/ui/layout.h"
#include "editor/ui/number_field.h"
#include "profiler/profile_report.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

namespace pinwheel {
namespace {

void draw_behavior(Session& session, const profiler::Footage& footage, std::size_t metric, const Json& surveyed) {
    const std::string& asset = footage.metrics[metric].name;
    const profiler::Summary summary = footage.summary(metric);
    const double instances = surveyed["instances"].number();
    if (list_row(asset, false)) {
        session.go_to({.message = {}, .file = asset});
    }
    const auto time = [](double milliseconds) { return profiler::amount_text(milliseconds, "ms"); };
    Rect rest = paint_figures(item_rect(),
                              {instances > 0 ? number_text(instances) : "", time(summary.mean), time(summary.most),
                               instances > 0 ? time(summary.mean / instances) : ""},
                              theme::muted);
    paint_text(cut_left(rest, rest.size().y), asset.ends_with(script_ending) ? icon::script : icon::behavior,
               theme::muted, 0.5);
    paint_text(rest, asset, theme::text);

    std::vector<std::string> lines = profiler::pace_lines(surveyed);
    if (lines.empty() && !surveyed["handlers"].items().empty()) {
        lines.emplace_back("runs in blocks");
    }
    ImGui::Indent(ImGui::GetFrameHeight());
    ImGui::PushFont(font(FontRole::small));
    for (const std::string& line : lines) {
        draw_paragraph(line);
        name_widget(asset + '/' + line);
    }
    ImGui::PopFont();
    ImGui::Unindent(ImGui::GetFrameHeight());
}

void draw_limits(Profiling& profiling, const profiler::Metric& metric) {
    const Property limit = Property{"limit", Kind::number}.within(0);
    const std::string key = metric.key();
    auto& triggers = profiling.profile().settings.triggers;
    const auto trigger = triggers.find(key);
    draw_label("Budget", theme::muted);
    tooltip("Frames above it are counted and marked. 0 is none.");
    ImGui::SameLine();
    const FieldEdit budget = number_field("Budget", limit, metric.budget, 1, px(72));
    ImGui::SameLine();
    draw_label("Capture above", theme::muted);
    tooltip("The frames around a rise above it are kept under Captures. 0 is never.");
    ImGui::SameLine();
    const FieldEdit above =
        number_field("Capture above", limit, trigger != triggers.end() ? trigger->second : 0, 1, px(72));
    if (budget.value) {
        profiling.set_budget(key, budget.value->number());
    }
    if (above.value) {
        triggers[key] = above.value->number();
        std::erase_if(triggers, [](const auto& entry) { return entry.second == 0; });
    }
    if (budget.ended || above.ended) {
        profiling.save_settings();
    }
}

} // namespace

Rect paint_figures(Rect row, std::initializer_list<std::string> cells, ImU32 color, float width) {
    cut_right(row, px(theme::gap));
    for (const std::string& cell : std::span(cells) | std::views::reverse) {
        paint_text(cut_right(row, px(width)), cell, color, 1);
    }
    return row;
}

void draw_headings(std::string_view first, std::initializer_list<std::string> others, float width) {
    ImGui::PushFont(font(FontRole::small));
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetFontSize()});
    Rect rest = paint_figures(item_rect(), others, theme::faint, width);
    cut_left(rest, px(theme::gap));
    paint_text(rest, first, theme::faint);
    ImGui::PopFont();
}

void draw_behaviors_page(Profiling& profiling, Session& session) {
    const std::vector<std::size_t> costliest = profiling.shown().costliest(Topic::behavior);
    if (costliest.empty()) {
        draw_label("No graph or script has run. The ready-made behaviors are one system.", theme::faint);
        return;
    }
    draw_headings("Graph or script", {"Instances", "Mean", "Max", "Each"});
    const std::span<const Json> surveyed = profiling.survey()["behaviors"].items();
    for (const std::size_t metric : costliest) {
        const auto found = std::ranges::find(surveyed, profiling.shown().metrics[metric].name,
                                             [](const Json& behavior) { return behavior["asset"].text(); });
        ImGui::PushID(static_cast<int>(metric));
        draw_behavior(session, profiling.shown(), metric, found != surveyed.end() ? *found : Json());
        ImGui::PopID();
    }
}

void draw_metrics_page(Profiling& profiling, std::string& search, std::string& graphed) {
    const profiler::Footage& footage = profiling.shown();
    const std::size_t chosen = footage.find(graphed).value_or(profiler::whole_frame);
    search_box(search, "Search metrics", px(180));
    ImGui::SameLine();
    draw_limits(profiling, footage.metrics[chosen]);
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < footage.metrics.size(); ++index) {
        if (matches_search(footage.metrics[index].key(), search)) {
            found.push_back(index);
        }
    }
    std::ranges::stable_sort(found, {}, [&](std::size_t index) { return footage.metrics[index].topic; });
    constexpr float column = 52;
    const Region list("list", remaining_rect());
    draw_headings("Metric", {"Last", "Min", "Mean", "50%", "95%", "99%", "Max"}, column);
    draw_rows(found.size(), [&](std::size_t row) {
        const profiler::Metric& metric = footage.metrics[found[row]];
        const profiler::Summary summary = footage.summary(found[row]);
        if (list_row(metric.key(), found[row] == chosen)) {
            graphed = metric.key();
        }
        const auto bare = [](double amount) { return profiler::amount_text(amount, {}); };
        Rect rest = paint_figures(item_rect(),
                                  {bare(summary.last), bare(summary.least), bare(summary.mean), bare(summary.p50),
                                   bare(summary.p95), bare(summary.p99), bare(summary.most)},
                                  theme::muted, column);
        const Rect symbol = cut_left(rest, summary.over_budget > 0 ? rest.size().y : px(theme::gap));
        paint_text(symbol, summary.over_budget > 0 ? icon::warning : "", theme::warning, 0.5);
        paint_text(rest, metric.unit.empty() ? metric.key() : fmt::format("{}, {}", metric.key(), metric.unit),
                   theme::text);
    });
}

void draw_events_page(Profiling& profiling, std::string& search) {
    search_box(search, "Search events");
    struct Row {
        std::size_t frame;
        std::string text;
    };
    std::vector<Row> rows;
    const profiler::Footage& footage = profiling.shown();
    for (std::size_t frame = footage.frames.size(); frame-- > 0 && rows.size() < 2000;) {
        for (const profiler::Happening& event : footage.frames[frame].events | std::views::reverse) {
            std::string text =
                event.what + ' ' + event.subject + (event.times > 1 ? fmt::format("  ×{}", event.times) : "");
            if (matches_search(text, search)) {
                rows.push_back({frame, std::move(text)});
            }
        }
    }
    const Region list("list", remaining_rect());
    if (rows.empty()) {
        draw_label("What is made, destroyed, sent or logged appears here, the latest first.", theme::faint);
    }
    draw_rows(rows.size(), [&](std::size_t index) {
        const Row& row = rows[index];
        if (list_row(row.text, !profiling.held_title().empty() && row.frame == profiling.chosen_frame())) {
            profiling.choose_frame(row.frame);
        }
        Rect rest = item_rect();
        paint_text(cut_left(rest, px(64)), std::to_string(footage.frames[row.frame].tick), theme::faint, 1);
        cut_left(rest, px(theme::padding));
        paint_text(rest, row.text, theme::text);
    });
}

} // namespace pinwheel
