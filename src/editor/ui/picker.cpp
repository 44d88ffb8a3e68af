#include "editor/ui/picker.h"

#include "base/text.h"
#include "editor/ui/layout.h"

#include <algorithm>

namespace pinwheel {
namespace {

constexpr std::size_t most_rows = 10;

/// Those that start with the search come first, and before them one that is nothing else.
std::vector<const Option*> matches_among(std::span<const Option> options, const std::string& search) {
    const std::string lower = lower_case(search);
    std::array<std::vector<const Option*>, 3> ranks;
    for (const Option& option : options) {
        if (search.empty()) {
            ranks[0].push_back(&option);
        } else if (matches_search(option.label, search)) {
            const std::string label = lower_case(option.label);
            ranks[label == lower ? 0 : label.starts_with(lower) ? 1 : 2].push_back(&option);
        }
    }
    ranks[0].insert(ranks[0].end(), ranks[1].begin(), ranks[1].end());
    ranks[0].insert(ranks[0].end(), ranks[2].begin(), ranks[2].end());
    return std::move(ranks[0]);
}

void paint_option(const Option& option, bool is_current) {
    Rect row = item_rect();
    cut_left(row, px(theme::gap));
    cut_right(row, px(theme::gap));
    if (!option.symbol.empty()) {
        paint_text(cut_left(row, px(24)), option.symbol, theme::muted);
    }
    if (is_current) {
        paint_text(cut_right(row, px(24)), icon::check, theme::accent, 1);
    }
    const double note_width = std::min<double>(text_width(option.note) + px(theme::gap), row.size().x / 2);
    paint_text(cut_right(row, note_width), option.note, theme::faint, 1);
    paint_text(row, option.label, theme::text);
}

} // namespace

const Option* pick_option(std::span<const Option> options, std::string_view current, const char* hint) {
    const bool appearing = ImGui::IsWindowAppearing();
    const float width = std::max(px(280), ImGui::GetContentRegionAvail().x);
    const std::string search = search_input(hint);
    const bool searched = ImGui::IsItemEdited();
    const std::vector<const Option*> found = matches_among(options, search);
    if (found.empty()) {
        draw_label("Nothing matches", theme::muted);
        name_widget("Nothing matches");
        return nullptr;
    }

    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID highlight_id = ImGui::GetID("highlight");
    const int count = static_cast<int>(found.size());
    int highlight = searched ? 0 : storage.GetInt(highlight_id);
    if (appearing) {
        highlight = static_cast<int>(std::ranges::find(found, current, &Option::value) - found.begin()) % count;
    }
    const int step =
        (ImGui::IsKeyPressed(ImGuiKey_DownArrow) ? 1 : 0) - (ImGui::IsKeyPressed(ImGuiKey_UpArrow) ? 1 : 0);
    highlight = std::clamp(highlight + step, 0, count - 1);
    storage.SetInt(highlight_id, highlight);

    const Option* chosen = !appearing && ImGui::IsKeyPressed(ImGuiKey_Enter, false) ? found[highlight] : nullptr;
    {
        const Vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
        const double height = static_cast<double>(std::min(found.size(), most_rows)) * ImGui::GetFrameHeight();
        const Region list("options", {corner, corner + Vec2{width, height}});
        if (appearing || searched || step != 0) {
            scroll_to_row(highlight);
        }
        draw_rows(found.size(), [&](std::size_t row) {
            if (list_row(found[row]->label, static_cast<int>(row) == highlight)) {
                chosen = found[row];
            }
            paint_option(*found[row], found[row]->value == current);
        });
    }
    if (chosen != nullptr) {
        ImGui::CloseCurrentPopup();
    }
    return chosen;
}

} // namespace pinwheel
