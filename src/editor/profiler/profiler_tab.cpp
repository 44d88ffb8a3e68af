#include "editor/profiler/profiler_tab.h"

#include "editor/profiler/pages.h"
#include "editor/ui/layout.h"

namespace pinwheel {
namespace {

std::string_view source_of(Session& session, const Profiling& profiling) {
    return !profiling.held_title().empty()     ? profiling.held_title()
           : profiling.is_attached()           ? "The attached game"
           : session.running_game() != nullptr ? "The editor's game"
           : profiling.shown().frames.empty()  ? "No game is running"
                                               : "The last game";
}

} // namespace

void ProfilerTab::draw_header(Session& session, Desktop& desktop) {
    Profiling& profiling = profiling_;
    if (button("Measure", icon::timer, profiling.is_measuring ? ButtonStyle::selected : ButtonStyle::normal)) {
        profiling.is_measuring = !profiling.is_measuring;
    }
    tooltip("Measure the editor's game, whichever tab shows. While this is off it costs nothing.");
    ImGui::SameLine();
    if (desktop.storage() == nullptr) {
        if (button(profiling.is_attached() ? "Detach" : "Attach",
                   profiling.is_attached() ? icon::unlink : icon::link)) {
            profiling.is_attached() ? profiling.detach() : profiling.attach();
        }
        tooltip("Watch a `pinwheel play` of this project");
        ImGui::SameLine();
    }
    if (!profiling.held_title().empty()) {
        if (button("Live", icon::play, ButtonStyle::primary)) {
            profiling.follow_game();
        }
        tooltip("Follow the game again");
        ImGui::SameLine();
    }
    const float buttons = 3 * ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().ItemSpacing.x;
    ImGui::Dummy(
        {std::max(ImGui::GetContentRegionAvail().x - buttons - px(theme::gap), 1.0F), ImGui::GetFrameHeight()});
    paint_text(item_rect(), source_of(session, profiling), theme::muted);
    name_widget(source_of(session, profiling));
    align_right(buttons);
    ImGui::BeginDisabled(profiling.profile().history().frames.empty());
    if (icon_button("Capture", icon::camera)) {
        profiling.profile().capture_now();
        page_ = Page::captures;
    }
    ImGui::EndDisabled();
    ImGui::SameLine();
    ImGui::BeginDisabled(profiling.shown().frames.empty());
    if (icon_button("Save as Chrome trace", icon::download)) {
        profiling.save(profiling.shown(), desktop);
    }
    ImGui::SameLine();
    if (icon_button("Clear the history", icon::sweep)) {
        profiling.clear();
    }
    ImGui::EndDisabled();
}

void ProfilerTab::draw_page_buttons() {
    constexpr auto titles = std::to_array<std::string_view>(
        {"Timeline", "Behaviors", "Metrics", "Events", "World", "Captures", "Settings"});
    for (std::size_t index = 0; index < titles.size(); ++index) {
        const auto page = static_cast<Page>(index);
        if (index > 0) {
            ImGui::SameLine(0, px(2));
        }
        if (button(titles[index], {}, page == page_ ? ButtonStyle::selected : ButtonStyle::flat)) {
            page_ = page;
            search_.clear();
            profiling_.list_saved_captures();
        }
    }
}

void ProfilerTab::draw(Session& session, Desktop& desktop) {
    const WidgetScope scope("Profiler");
    profiling_.is_measuring = !std::exchange(has_been_shown_, true) || profiling_.is_measuring;
    draw_header(session, desktop);
    const bool has_frames = !profiling_.shown().frames.empty();
    draw_frame_graph(profiling_, profiling_.shown().find(graphed_).value_or(profiler::whole_frame));
    draw_page_buttons();
    const Rect area = remaining_rect();
    const Region region("page", area);
    if (!has_frames && page_ < Page::captures) {
        draw_empty_state(area, icon::timer, "Nothing has been measured",
                         profiling_.is_measuring ? "Press Play, or attach to a game that is running."
                                                 : "Switch Measure on, and press Play.");
        return;
    }
    switch (page_) {
    case Page::timeline: draw_timeline_page(profiling_); break;
    case Page::behaviors: draw_behaviors_page(profiling_, session); break;
    case Page::metrics: draw_metrics_page(profiling_, search_, graphed_); break;
    case Page::events: draw_events_page(profiling_, search_); break;
    case Page::world: draw_world_page(profiling_); break;
    case Page::captures: draw_captures_page(profiling_, desktop); break;
    case Page::settings: draw_profiler_settings(profiling_); break;
    }
}

} // namespace pinwheel
