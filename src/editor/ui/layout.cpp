#include "editor/ui/layout.h"

#include "editor/ui/gui.h"

#include <imgui_internal.h>

#include <algorithm>

namespace pinwheel {

Region::Region(const char* id, const Rect& area, float padding, ImU32 background, ImGuiWindowFlags flags) {
    ImGui::SetCursorScreenPos(to_imgui(area.min));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding, padding});
    ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, px(theme::rounding + 2));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, background);
    // To ImGui, a size that is not positive means the rest of the window.
    ImGui::BeginChild(id, to_imgui(Vec2{std::max(area.size().x, 1.0), std::max(area.size().y, 1.0)}),
                      ImGuiChildFlags_AlwaysUseWindowPadding, flags);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar(2);
}

Region::~Region() {
    // Which is also what two fingers do on a touch screen.
    if (ImGui::IsMouseDown(ImGuiMouseButton_Middle) && !ImGui::IsMouseClicked(ImGuiMouseButton_Middle) &&
        ImGui::GetScrollMaxY() > 0 && ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows)) {
        ImGui::SetScrollY(ImGui::GetScrollY() - ImGui::GetIO().MouseDelta.y);
    }
    ImGui::EndChild();
}

Rect cut_top(Rect& area, double height) {
    const Rect strip{area.min, {area.max.x, area.min.y + height}};
    area.min.y = strip.max.y;
    return strip;
}

Rect cut_bottom(Rect& area, double height) {
    const Rect strip{{area.min.x, area.max.y - height}, area.max};
    area.max.y = strip.min.y;
    return strip;
}

Rect cut_left(Rect& area, double width) {
    const Rect strip{area.min, {area.min.x + width, area.max.y}};
    area.min.x = strip.max.x;
    return strip;
}

Rect cut_right(Rect& area, double width) {
    const Rect strip{{area.max.x - width, area.min.y}, area.max};
    area.max.x = strip.min.x;
    return strip;
}

Rect inset(const Rect& area, double margin) {
    return {area.min + Vec2{margin, margin}, area.max - Vec2{margin, margin}};
}

void splitter(std::string_view label, const Rect& gap, Vec2 growth, float& size) {
    ImGui::SetCursorScreenPos(to_imgui(gap.min));
    push_id(label);
    ImGui::InvisibleButton("splitter", to_imgui(Vec2{std::max(gap.size().x, 1.0), std::max(gap.size().y, 1.0)}));
    ImGui::PopID();
    name_widget(label);
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(growth.x != 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
        paint_box(inset(gap, px(2)), theme::accent);
    }
    if (ImGui::IsItemActive() && ImGui::IsMousePosValid()) {
        size += static_cast<float>(dot(from_imgui(ImGui::GetMousePos()) - gap.center(), growth)) * 100 / px(100);
    }
}

bool list_row(std::string_view label, bool selected) {
    const bool clicked =
        ImGui::InvisibleButton("row", {std::max(ImGui::GetContentRegionAvail().x, 1.0F), ImGui::GetFrameHeight()});
    name_widget(label);
    paint_box(item_rect(), selected ? theme::selected : ImGui::IsItemHovered() ? theme::hovered : 0);
    return clicked;
}

void paint_deviation_mark(const Rect& box, const std::string& row) {
    ImGui::GetWindowDrawList()->AddCircleFilled(to_imgui(box.center() + Vec2{px(2), 0}), px(3), theme::overridden);
    name_area(row + "/Changed", box);
}

void scroll_to_row(std::size_t row) {
    const float top = static_cast<float>(row) * ImGui::GetFrameHeight();
    const float least = top + ImGui::GetFrameHeight() - ImGui::GetWindowHeight();
    ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), least), top));
}

bool list_has_keyboard() {
    // The Enter that ends typing in a field is that field's.
    const bool field_has_it = ImGui::IsAnyItemActive() || ImGui::GetCurrentContext()->ActiveIdPreviousFrame != 0;
    return ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows) && !field_has_it && !Gui::current().game_has_keys &&
           !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

ListKey pressed_list_key() {
    if (!list_has_keyboard() || ImGui::GetIO().KeyCtrl) {
        return ListKey::none;
    }
    for (const auto& [key, meaning] :
         {std::pair(ImGuiKey_UpArrow, ListKey::up), std::pair(ImGuiKey_DownArrow, ListKey::down),
          std::pair(ImGuiKey_LeftArrow, ListKey::left), std::pair(ImGuiKey_RightArrow, ListKey::right),
          std::pair(ImGuiKey_Enter, ListKey::enter)}) {
        if (ImGui::IsKeyPressed(key, meaning != ListKey::enter)) {
            return meaning;
        }
    }
    return ListKey::none;
}

bool search_box(std::string& search, const char* hint, float width) {
    const bool clearable = !search.empty();
    const float whole = width > 0 ? width : ImGui::GetContentRegionAvail().x;
    const Vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
    const float side = ImGui::GetFrameHeight();
    paint_box({corner, corner + Vec2{whole, side}}, theme::control);
    paint_text({corner, corner + Vec2{side, side}}, icon::search, theme::faint, 0.7);
    ImGui::Dummy({side - px(6), side});
    ImGui::SameLine(0, 0);
    ImGui::SetNextItemWidth(std::max(whole - ImGui::GetItemRectSize().x - (clearable ? side : 0), 1.0F));
    ImGui::PushStyleColor(ImGuiCol_FrameBg, 0);
    bool changed = text_input("Search", search, hint, ImGuiInputTextFlags_EscapeClearsAll);
    ImGui::PopStyleColor();
    if (clearable) {
        const WidgetScope scope("Search");
        ImGui::SameLine(0, 0);
        if (icon_button("Clear", icon::close)) {
            search.clear();
            changed = true;
        }
    }
    return changed;
}

void draw_note(std::string_view symbol, ImU32 color, std::string_view text) {
    ImGui::BeginGroup();
    ImGui::Dummy({text_width(symbol), ImGui::GetFontSize()});
    paint_text(item_rect(), symbol, color);
    ImGui::SameLine();
    draw_paragraph(text, color);
    ImGui::EndGroup();
    name_widget(text);
}

} // namespace pinwheel
