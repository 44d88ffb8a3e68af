// The game's tables, and the entities of one.
#include "editor/profiler/pages.h"
#include "editor/ui/layout.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

std::string title_of_table(const Json& table) {
    std::string title;
    for (const Json& component : table["components"].items()) {
        title.append(title.empty() ? "" : " + ").append(component.text());
    }
    return title;
}

std::size_t whole_of(const Json& number) {
    return static_cast<std::size_t>(std::clamp(number.number(), 0.0, 1e9));
}

void draw_values(const Json& values, const std::string& prefix = {}) {
    for (const auto& [key, value] : values.members()) {
        if (!value.members().empty()) {
            draw_values(value, key == "props" ? prefix : prefix + key + '.');
        } else {
            draw_paragraph(fmt::format("{}{}  {}", prefix, key, json_line(value)));
        }
    }
}

void draw_entities(Profiling& profiling, std::size_t rows) {
    const profiler::Page page = profiling.page();
    constexpr std::size_t step = profiler::Page::rows;
    ImGui::BeginDisabled(page.first == 0);
    if (icon_button("Earlier rows", icon::previous)) {
        profiling.turn_to({page.table, page.first - step});
    }
    ImGui::EndDisabled();
    ImGui::SameLine();
    ImGui::BeginDisabled(page.first + step >= rows);
    if (icon_button("Later rows", icon::next)) {
        profiling.turn_to({page.table, page.first + step});
    }
    ImGui::EndDisabled();
    ImGui::SameLine();
    draw_label(fmt::format("{} to {} of {}", std::min(page.first + 1, rows), std::min(page.first + step, rows), rows),
               theme::muted);
    const Region list("list", remaining_rect());
    for (const Json& entity : profiling.survey()["entities"].items()) {
        const std::string handle(entity["handle"].text());
        const std::string_view name = entity["name"].text();
        ImGui::PushID(handle.c_str());
        bool& is_open = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("open"));
        is_open = is_open != list_row(name.empty() ? handle : name, is_open);
        Rect rest = paint_figures(item_rect(), {handle}, theme::faint);
        paint_text(cut_left(rest, rest.size().y), is_open ? icon::chevron_down : icon::chevron_right, theme::muted,
                   0.5);
        paint_text(rest, name.empty() ? "Entity" : name, theme::text);
        if (is_open) {
            ImGui::Indent(ImGui::GetFrameHeight());
            draw_values(entity["values"]);
            ImGui::Unindent(ImGui::GetFrameHeight());
        }
        ImGui::PopID();
    }
}

} // namespace

void draw_world_page(Profiling& profiling) {
    const std::span<const Json> tables = profiling.survey()["tables"].items();
    Rect area = remaining_rect();
    std::optional<std::size_t> chosen_rows;
    {
        const Region region("tables", cut_left(area, std::floor(area.size().x / 2)));
        draw_headings("Table", {"Rows", "kB"}, 56);
        draw_rows(tables.size(), [&](std::size_t row) {
            const Json& table = tables[row];
            if (list_row(title_of_table(table), whole_of(table["number"]) == profiling.page().table)) {
                profiling.turn_to({whole_of(table["number"])});
            }
            Rect rest = paint_figures(
                item_rect(), {json_line(table["rows"]), profiler::amount_text(table["bytes"].number() / 1000, {})},
                theme::muted, 56);
            cut_left(rest, px(theme::gap));
            paint_text(rest, title_of_table(table), theme::text);
        });
    }
    for (const Json& table : tables) {
        chosen_rows = whole_of(table["number"]) == profiling.page().table ? whole_of(table["rows"]) : chosen_rows;
    }
    cut_left(area, px(theme::gap));
    const Region region("entities", area, 0, 0, no_scrolling);
    if (chosen_rows) {
        draw_entities(profiling, *chosen_rows);
    } else {
        draw_paragraph("A table holds the entities that have the same components. Choose one to see them.");
    }
}

} // namespace pinwheel
