#include "editor/graph/canvas/palette_popup.h"

#include "editor/graph/canvas/graph_style.h"
#include "editor/ui/widgets.h"

#include <algorithm>

namespace pinwheel {

void PalettePopup::open(std::vector<PaletteEntry> entries, Vec2 pixel) {
    found_ = entries_ = std::move(entries);
    query_.clear();
    current_ = 0;
    pixel_ = pixel;
    opening_ = open_ = scroll_to_current_ = true;
}

std::optional<Json> PalettePopup::draw() {
    const WidgetScope scope("Palette");
    if (std::exchange(opening_, false)) {
        ImGui::OpenPopup("palette");
    }
    const Vec2 screen = from_imgui(ImGui::GetIO().DisplaySize);
    const Vec2 size{px(300), std::min<double>(px(420), screen.y)};
    ImGui::SetNextWindowSize(to_imgui(size));
    ImGui::SetNextWindowPos(
        to_imgui(Vec2{std::min(pixel_.x, screen.x - size.x), std::min(pixel_.y, screen.y - size.y)}));
    open_ = ImGui::BeginPopup("palette", ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollbar);
    if (!open_) {
        return std::nullopt;
    }

    draw_search();
    const bool clicked = draw_rows();
    std::optional<Json> picked;
    if (!found_.empty()) {
        ImGui::Separator();
        ImGui::PushFont(font(FontRole::small));
        draw_paragraph(found_[current_].help);
        ImGui::PopFont();
        if (clicked || ImGui::IsKeyPressed(ImGuiKey_Enter, false)) {
            picked = found_[current_].record;
        }
    }
    if (picked || ImGui::IsKeyPressed(ImGuiKey_Escape)) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
    return picked;
}

void PalettePopup::draw_search() {
    // Typing always searches, whatever was clicked or pressed last.
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (text_input("Search", query_, "Search nodes")) {
        found_ = search_palette(entries_, query_);
        current_ = 0;
        scroll_to_current_ = true;
    }
    const bool down = ImGui::IsKeyPressed(ImGuiKey_DownArrow);
    if (!found_.empty() && (down || ImGui::IsKeyPressed(ImGuiKey_UpArrow))) {
        current_ = (current_ + (down ? 1 : found_.size() - 1)) % found_.size();
        scroll_to_current_ = true;
    }
}

bool PalettePopup::draw_rows() {
    constexpr float help_height = 52;
    bool clicked = false;
    ImGui::BeginChild("rows", {0, -px(help_height)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (std::size_t i = 0; i < found_.size(); ++i) {
        if (query_.empty() && (i == 0 || found_[i].group != found_[i - 1].group)) {
            draw_label(found_[i].group, theme::muted, FontRole::small);
        }
        clicked = draw_row(i) || clicked;
    }
    if (found_.empty()) {
        draw_label("No node matches", theme::muted);
        name_widget("No node matches");
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    return clicked;
}

bool PalettePopup::draw_row(std::size_t index) {
    const PaletteEntry& entry = found_[index];
    ImGui::PushID(static_cast<int>(index));
    const bool clicked = ImGui::InvisibleButton("row", {ImGui::GetContentRegionAvail().x, px(26)});
    ImGui::PopID();
    name_widget(entry.title);
    // A pointer that merely rests on the list does not fight the arrow keys.
    if (clicked || (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
                    from_imgui(ImGui::GetIO().MouseDelta) != Vec2())) {
        current_ = index;
    }
    if (index == current_) {
        paint_box(item_rect(), theme::selected);
        if (std::exchange(scroll_to_current_, false)) {
            ImGui::SetScrollHereY();
        }
    }
    const NodeStyle style = style_of(entry.function);
    Rect box{item_rect().min + Vec2{px(theme::gap), 0}, item_rect().max - Vec2{px(theme::gap), 0}};
    paint_text(box, style.symbol, style.color);
    box.min.x += px(26);
    if (!query_.empty()) {
        paint_text(box, entry.group, theme::faint, 1);
        box.max.x -= text_width(entry.group) + px(theme::gap);
    }
    paint_text(box, entry.title, theme::text);
    return clicked;
}

} // namespace pinwheel
