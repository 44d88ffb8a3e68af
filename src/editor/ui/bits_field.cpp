#include "editor/ui/bits_field.h"

#include "editor/ui/layout.h"

#include <bit>

namespace pinwheel {

FieldEdit bits_field(std::string_view label, const Property& property, double value, float width) {
    constexpr int columns = 8;
    const WidgetScope scope(label);
    const auto bits = static_cast<unsigned>(value);
    const auto count = static_cast<int>(std::bit_width(static_cast<unsigned>(property.max)));
    const float gap = px(2);
    const ImVec2 size{std::floor((width + gap) / columns) - gap, px(19)};
    FieldEdit edit;
    ImGui::BeginGroup();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
    for (int bit = 0; bit < count; ++bit) {
        const std::string name = std::to_string(bit + 1);
        const unsigned mask = 1U << static_cast<unsigned>(bit);
        const bool is_on = (bits & mask) != 0;
        if (bit % columns != 0) {
            ImGui::SameLine();
        }
        if (ImGui::InvisibleButton(name.c_str(), size)) {
            edit = FieldEdit::at_once(static_cast<double>(ImGui::GetIO().KeyShift ? mask : bits ^ mask));
        }
        name_widget(name);
        paint_box(item_rect(), is_on                    ? theme::accent
                               : ImGui::IsItemHovered() ? theme::control_hovered
                                                        : theme::control);
        ImGui::PushFont(font(FontRole::small));
        paint_text(item_rect(), name, is_on ? theme::on_accent : theme::muted, 0.5);
        ImGui::PopFont();
        tooltip(name + (is_on ? " is on" : " is off") + ". With Shift, a click leaves only this one on.");
    }
    ImGui::PopStyleVar();
    ImGui::EndGroup();
    return edit;
}

} // namespace pinwheel
