#include "editor/play/timeline_bar.h"

#include "editor/panels/command_widgets.h"
#include "editor/ui/layout.h"
#include "player/screen/live_play.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

void draw_track(Session& session, const Recording& recording, float width) {
    ImGui::InvisibleButton("track", {std::max(width, 1.0F), ImGui::GetFrameHeight()});
    name_widget("Ticks");
    const Rect box = item_rect();
    const double left = box.min.x + px(8);
    const double span = std::max(box.size().x - px(16), 1.0);
    const double length = std::max(recording.length(), 1);
    if (ImGui::IsItemActive()) {
        const auto frame =
            static_cast<int>(std::round(std::clamp((ImGui::GetMousePos().x - left) / span, 0.0, 1.0) * length));
        if (ImGui::IsItemActivated() || frame != recording.frame()) {
            session.seek(frame);
        }
    } else {
        tooltip("Drag to go back through the play. Resume plays on from there.");
    }
    const double middle = box.center().y;
    const auto x_of = [&](int frame) { return std::round(left + span * frame / length); };
    paint_box({{left, middle - px(2)}, {left + span, middle + px(2)}}, theme::border);
    paint_box({{left, middle - px(2)}, {x_of(recording.frame()), middle + px(2)}}, theme::accent);
    double last_mark = 0;
    for (const Tape::Edit& edit : recording.edits()) {
        if (const double x = x_of(edit.frame - 1); std::exchange(last_mark, x) != x) {
            paint_box({{x - 1, middle - px(7)}, {x + 1, middle + px(7)}}, theme::overridden);
        }
    }
    ImGui::GetWindowDrawList()->AddCircleFilled(to_imgui(Vec2{x_of(recording.frame()), middle}), px(6),
                                                ImGui::IsItemHovered() ? theme::accent_hovered : theme::accent);
}

void draw_transport(Workbench& bench, LivePlay& play) {
    for (const char* title : {"Step back", play.paused() ? "Resume" : "Pause", "Step"}) {
        command_icon(bench, title);
        ImGui::SameLine(0, 0);
    }
    command_switch(bench, "Slow motion", play.speed() < 1);
    if (play.speed() < 1) {
        ImGui::SameLine(0, px(4));
        draw_label(fmt::format("1/{}", 1 / play.speed()), theme::muted);
    }
    ImGui::SameLine();
    const Recording& recording = play.recording();
    // As wide as it will be for a while, so that the track does not tremble.
    const float count_width =
        text_width("Tick " + std::string(std::max<std::size_t>(std::to_string(recording.length()).size(), 4), '0'));
    draw_track(bench.session, recording, ImGui::GetContentRegionAvail().x - count_width - px(theme::gap));
    ImGui::SameLine(0, px(4));
    const std::string count = fmt::format("Tick {}", recording.frame());
    draw_label(count, theme::muted);
    name_widget(count);
}

void draw_uses(Workbench& bench, const Recording& recording) {
    command_button(bench, "Replay with my change");
    ImGui::SameLine();
    command_button(bench, "Keep as test…");
    if (recording.frame() < recording.length()) {
        ImGui::SameLine();
        const UserWords may_be_cut;
        draw_label(
            fmt::format("Resume drops the {} after this one.", counted(recording.length() - recording.frame(), "tick")),
            theme::muted);
    }
}

} // namespace

void draw_timeline_bar(Workbench& bench, Rect& area) {
    LivePlay* play = bench.session.live_play();
    const Tab tab = bench.session.tab();
    const bool shows_world = tab == Tab::game || tab == Tab::scene;
    if (play == nullptr || (!shows_world && tab != Tab::behavior && tab != Tab::script && tab != Tab::profiler)) {
        return;
    }
    const double row = ImGui::GetFrameHeightWithSpacing();
    Rect strip = cut_bottom(area, shows_world ? 2 * row : row);
    cut_top(strip, ImGui::GetStyle().ItemSpacing.y);
    const Region region("timeline", strip, 0, 0, no_scrolling);
    const WidgetScope scope("Timeline");
    draw_transport(bench, *play);
    if (shows_world) {
        draw_uses(bench, play->recording());
    }
}

} // namespace pinwheel
