#include "player/peek.h"

#include "player/report.h"

#include <fmt/core.h>

namespace pinwheel {

std::vector<std::string> peek_lines(const Json& report, std::span<const std::string> properties) {
    const std::string_view activity = report["activity"].text();
    std::vector<std::string> lines = {
        activity == "editing"
            ? fmt::format("No game is playing. The editor shows {}.", report["scene"].text())
            : fmt::format("{} is {} in {}: tick {}, {}, score {}", report["scene"].text(), activity,
                          report["from"].text() == "editor" ? "the editor" : "its window", json_line(report["frames"]),
                          report["state"].text(), json_line(report["score"]))};
    for (const Json& probe : report["probes"].items()) {
        lines.push_back(probe_line(probe, properties));
    }
    if (report["left_out"].is_number()) {
        lines.push_back(json_line(report["left_out"]) + " more objects match, and are left out.");
    }
    return lines;
}

} // namespace pinwheel
