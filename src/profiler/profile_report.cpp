#include "profiler/profile_report.h"

#include "profiler/survey.h"

#include <fmt/core.h>

namespace pinwheel::profiler {

Json profile_report(const Footage& footage, const Game& game) {
    Json metrics = Json::array();
    for (std::size_t index = 0; const Metric& metric : footage.metrics) {
        const Summary summary = footage.summary(index++);
        metrics.push(Json::object({{"name", metric.key()},
                                   {"kind", kind_names[static_cast<std::size_t>(metric.kind)]},
                                   {"unit", metric.unit},
                                   {"min", summary.least},
                                   {"mean", summary.mean},
                                   {"p50", summary.p50},
                                   {"p95", summary.p95},
                                   {"p99", summary.p99},
                                   {"max", summary.most},
                                   {"budget", metric.budget},
                                   {"over_budget", summary.over_budget}}));
    }
    Json behaviors = survey_behaviors(game);
    for (Json& behavior : behaviors.items()) {
        const auto metric = footage.find("behavior/" + std::string(behavior["asset"].text()));
        behavior.set("mean", metric ? footage.mean(*metric) : 0);
    }
    return Json::object({{"frames", footage.frames.size()}, {"metrics", metrics}, {"behaviors", behaviors}});
}

std::vector<std::string> pace_lines(const Json& behavior) {
    std::vector<std::string> lines;
    for (const Json& handler : behavior["handlers"].items()) {
        if (const Json* why = handler.find("one_at_a_time")) {
            lines.push_back(fmt::format("{} runs one at a time: {}", in_quotes(handler["node"].text()), why->text()));
        }
    }
    return lines;
}

std::vector<std::string> profile_lines(const Json& report) {
    constexpr auto columns = std::to_array<std::string_view>({"mean", "p95", "max"});
    const auto row = [](std::string_view name, std::span<const std::string> cells) {
        return fmt::format("{:>12}{:>12}{:>12}  {}", cells[0], cells[1], cells[2], name);
    };
    std::vector<std::string> lines = {
        row("over " + counted(static_cast<std::size_t>(report["frames"].number()), "tick"),
            std::vector<std::string>(columns.begin(), columns.end()))};
    const double least = report["metrics"].item(whole_frame)["mean"].number() / 100;
    Json metrics = report["metrics"];
    std::ranges::stable_sort(metrics.items(), {}, [](const Json& metric) {
        const std::string_view name = metric["name"].text();
        const bool is_timer = metric["kind"].text() == "timer";
        return std::tuple(std::ranges::find(topic_names, name.substr(0, name.find('/'))), !is_timer,
                          is_timer ? -metric["mean"].number() : 0);
    });
    for (const Json& metric : metrics.items()) {
        const bool is_worth_a_line =
            metric["kind"].text() == "timer" ? metric["mean"].number() >= least : metric["max"].number() != 0;
        std::vector<std::string> cells;
        for (const std::string_view column : columns) {
            cells.push_back(amount_text(metric[column].number(), metric["unit"].text()));
        }
        const auto over = static_cast<std::size_t>(metric["over_budget"].number());
        if (metric["name"].text() != "frame/frame" && (is_worth_a_line || over > 0)) {
            lines.push_back(row(metric["name"].text(), cells) +
                            (over > 0 ? ", over its budget in " + counted(over, "tick") : ""));
        }
    }
    for (const Json& behavior : report["behaviors"].items()) {
        // Of one instance there is nothing to say.
        for (const std::string& line :
             behavior["instances"].number() > 1 ? pace_lines(behavior) : std::vector<std::string>()) {
            lines.push_back(fmt::format("{}: {}", behavior["asset"].text(), line));
        }
    }
    return lines;
}

} // namespace pinwheel::profiler
