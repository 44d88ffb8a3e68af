#include "editor/panels/property_row.h"

#include "editor/pictures/fit_button.h"
#include "editor/ui/layout.h"
#include "model/outline.h"

namespace pinwheel {
namespace {

constexpr float button_side = 19;

std::string label_of(const Property& property, bool is_3d) {
    if (is_placement(property) && property.name == "pos") {
        return "Position";
    }
    if (is_placement(property) && property.name.starts_with("rot")) {
        return !is_3d ? "Rotation" : property.name == "rot" ? "Roll" : property.name == "rot_x" ? "Pitch" : "Yaw";
    }
    return title_of(property.name);
}

std::optional<std::size_t> draw_choice(std::string_view name, std::string_view symbol,
                                       std::span<const std::string_view> titles) {
    if (titles.empty()) {
        return std::nullopt;
    }
    ImGui::SameLine(0, 0);
    push_id(name);
    const bool clicked = ImGui::InvisibleButton("choice", {px(button_side), ImGui::GetFrameHeight()});
    ImGui::PopID();
    name_widget(name);
    const Rect box = item_rect();
    paint_box(box, ImGui::IsItemHovered() ? theme::hovered : 0);
    ImGui::PushFont(font(FontRole::small));
    paint_text(box, symbol, theme::overridden, 0.5);
    ImGui::PopFont();
    if (titles.size() == 1) {
        tooltip(titles.front());
        return clicked ? std::optional<std::size_t>(0) : std::nullopt;
    }
    tooltip(std::string(name) + " to…");
    const Vec2 tip{box.center().x, box.max.y - px(1)};
    ImGui::GetWindowDrawList()->AddTriangleFilled(
        to_imgui(tip + Vec2{-px(3), -px(3)}), to_imgui(tip + Vec2{px(3), -px(3)}), to_imgui(tip), theme::overridden);
    std::optional<std::size_t> chosen;
    if (begin_menu_below(name, clicked)) {
        for (std::size_t i = 0; i < titles.size(); ++i) {
            chosen = menu_item({titles[i], symbol}) ? i : chosen;
        }
        ImGui::EndPopup();
    }
    return chosen;
}

void draw_label_column(const std::string& label, const Property& property, const PropertyRow& row, RowEdit& edit) {
    const WidgetScope scope(label);
    const int buttons = (row.resets.empty() ? 0 : 1) + (row.applies.empty() ? 0 : 1);
    ImGui::Dummy({label_column_width() - px(button_side) * static_cast<float>(buttons), ImGui::GetFrameHeight()});
    Rect box = item_rect();
    if (row.mixed) {
        paint_text(cut_right(box, px(14)), "≠", theme::text, 0.5);
        name_widget("Mixed");
    }
    // Variables have no help, and their names are a user's words.
    {
        std::optional<UserWords> may_be_cut;
        if (property.help.empty() || buttons > 0 || row.mixed) {
            may_be_cut.emplace();
        }
        paint_label(box, label, buttons > 0 ? theme::overridden : theme::muted);
    }
    tooltip(row.mixed                          ? "The selected objects differ in this. A change reaches them all."
            : text_width(label) > box.size().x ? label + ". " + std::string(property.help)
                                               : std::string(property.help));
    edit.reset = draw_choice("Reset", icon::reset, row.resets);
    edit.apply = draw_choice("Apply", icon::apply, row.applies);
    ImGui::SameLine(0, px(2));
}

} // namespace

RowEdit draw_property_row(const Project& project, const Property& property, const Json& value, const PropertyRow& row) {
    const std::string label = label_of(property, row.is_3d);
    RowEdit edit;
    // Two properties may share a label: a variable called "scale", say.
    ImGui::PushID(is_placement(property) ? 1 : 0);
    draw_label_column(label, property, row, edit);

    const bool is_width = property.name == "width";
    const bool fits = (is_width || property.name == "height") && offers_fit(project, row.texture, row.size, is_width);
    const FieldLayout layout{.width = fits ? ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(4) : 0,
                             .with_z = row.is_3d || (is_placement(property) && property.name == "pos"),
                             .multiline = &property == find_property(type_info(TypeId::text).properties, "text"),
                             .in_metres = row.is_3d};
    const bool is_scale = row.is_3d && is_placement(property) && property.name == "scale";
    edit.field = draw_field(label, project, property, is_scale ? to_json(to_scale(value)) : value, layout);
    if (is_scale && edit.field.value) {
        edit.field.value = scale_to_json(to_scale(*edit.field.value));
    }
    if (fits) {
        const WidgetScope scope(label);
        ImGui::SameLine(0, px(4));
        edit.fit = draw_fit_button(project, row.texture, row.size, is_width);
    }
    ImGui::PopID();
    return edit;
}

} // namespace pinwheel
