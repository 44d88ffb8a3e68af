// The captures, and the settings that say when one is taken.
#include "editor/profiler/pages.h"
#include "editor/ui/field.h"
#include "editor/ui/layout.h"
#include "editor/ui/number_field.h"

#include <fmt/core.h>

#include <ranges>

namespace pinwheel {
namespace {

/// A row with a button at its end. Returns whether each was clicked.
std::pair<bool, bool> row_with_button(const std::string& text, bool is_selected, std::string_view action,
                                      std::string_view symbol) {
    const WidgetScope scope(text);
    ImGui::PushID(text.c_str());
    const bool acts = icon_button(action, symbol);
    ImGui::SameLine();
    const bool is_chosen = list_row("Row", is_selected);
    paint_text({item_rect().min + Vec2{px(theme::gap), 0}, item_rect().max}, text, theme::text);
    ImGui::PopID();
    return {is_chosen, acts};
}

} // namespace

void draw_captures_page(Profiling& profiling, Desktop& desktop) {
    draw_heading("Captured");
    const std::deque<profiler::Capture>& captures = profiling.profile().captures();
    if (captures.empty()) {
        draw_paragraph("When a metric rises above its trigger, the frames around that are kept here.");
    }
    for (int index = 0; const profiler::Capture& capture : captures | std::views::reverse) {
        ImGui::PushID(index++);
        const auto [is_chosen, saves] =
            row_with_button(capture.title, capture.title == profiling.held_title(), "Save", icon::download);
        if (is_chosen) {
            profiling.show(capture);
        } else if (saves) {
            profiling.save(capture.footage, desktop);
        }
        ImGui::PopID();
    }
    draw_heading("Saved");
    if (profiling.saved_captures().empty()) {
        draw_paragraph("Those that you save are Chrome trace files, in .pinwheel/captures.");
    }
    for (const std::string& name : profiling.saved_captures()) {
        if (const auto [is_chosen, opens] =
                row_with_button(name, name == profiling.held_title(), "Open", icon::folder_open);
            is_chosen || opens) {
            profiling.open_saved(name);
        }
    }
}

void draw_profiler_settings(Profiling& profiling) {
    profiler::Settings& settings = profiling.profile().settings;
    bool is_finished = false;
    draw_heading("Frames");
    for (const auto& [member, property] : profiler::Settings::counts()) {
        draw_field_label(title_of(property.name), property.help);
        const FieldEdit edit = number_field(title_of(property.name), property, static_cast<double>(settings.*member),
                                            property.preset.number(), px(96));
        settings.*member = edit.value ? static_cast<std::size_t>(edit.value->number()) : settings.*member;
        is_finished = is_finished || edit.ended;
    }
    draw_heading("Triggers");
    is_finished =
        std::erase_if(settings.triggers,
                      [](const auto& trigger) {
                          return row_with_button(fmt::format("{} above {}", trigger.first, number_text(trigger.second)),
                                                 false, "Remove", icon::remove)
                              .second;
                      }) > 0 ||
        is_finished;
    draw_paragraph("Under Metrics, choose one to give it a budget or a trigger. In a game, the backtick key shows an "
                   "overlay.");
    if (is_finished) {
        profiling.save_settings();
    }
}

} // namespace pinwheel
