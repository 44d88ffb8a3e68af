#include "editor/values/part_rows.h"

#include "editor/actions/typed_paths.h"
#include "editor/ui/field.h"
#include "editor/ui/icons.h"
#include "editor/ui/widget_record.h"
#include "editor/ui/widgets.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

std::optional<Kind> draw_kind_menu(std::string_view label, bool open, std::span<const Kind> allowed,
                                   std::optional<Kind> current) {
    std::optional<Kind> chosen;
    if (begin_menu_below(label, open)) {
        for (const Kind kind : allowed) {
            if (menu_item({.label = kind_info(kind).title, .symbol = icon_of(kind), .current = kind == current})) {
                chosen = kind;
            }
        }
        ImGui::EndPopup();
    }
    return chosen == current ? std::nullopt : chosen;
}

} // namespace

std::optional<Kind> draw_kind_mark(Kind current, std::span<const Kind> allowed) {
    const bool clicked = icon_button(kind_info(current).title, icon_of(current));
    name_widget("Kind");
    return draw_kind_menu("Kind", clicked, allowed, current);
}

std::optional<Kind> draw_kind_button(std::string_view label, std::span<const Kind> allowed) {
    return draw_kind_menu(label, button(label, icon::add, ButtonStyle::flat), allowed, std::nullopt);
}

std::optional<FieldChange> draw_kind_and_name(const std::string& name, Kind kind, std::span<const Kind> allowed,
                                              float name_width) {
    std::optional<FieldChange> change;
    if (const std::optional<Kind> chosen = draw_kind_mark(kind, allowed)) {
        change = {name, name, *chosen};
    }
    ImGui::SameLine(0, px(2));
    std::string typed = name;
    ImGui::SetNextItemWidth(name_width);
    text_input("Name", typed, "", ImGuiInputTextFlags_AutoSelectAll);
    if (ImGui::IsItemDeactivatedAfterEdit() && !trimmed(typed).empty() && trimmed(typed) != name) {
        change = {name, std::string(trimmed(typed)), kind};
    }
    return change;
}

std::string unused_key(const Json& object, std::string_view stem) {
    std::string key(stem);
    for (int number = 2; object.find(key) != nullptr; ++number) {
        key = fmt::format("{}{}", stem, number);
    }
    return key;
}

FieldEdit draw_part(const Project& project, const Json& part, float width) {
    const Kind kind = kind_of_part(part).value_or(Kind::number);
    const Vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
    FieldEdit edit = draw_field("Value", project, {"value", kind}, untagged(part), {.width = width});
    if (edit.value) {
        edit.value = tagged(kind, std::move(*edit.value));
    }
    // A switch is narrower than the rest, and what follows must still line up.
    ImGui::SameLine(0, 0);
    ImGui::Dummy(to_imgui(Vec2{std::max(corner.x + width - ImGui::GetCursorScreenPos().x, 0.0), 0}));
    return edit;
}

StructEdit draw_struct_field(const Project& project, const Json& structure, std::size_t index, bool in_list) {
    const auto& [name, part] = structure.members()[index];
    const Kind kind = kind_of_part(part).value_or(Kind::number);
    const WidgetScope scope(name);
    StructEdit edit;
    const float room = ImGui::GetContentRegionAvail().x - 2 * (ImGui::GetFrameHeight() + px(2)) - px(4);
    const float name_width = std::min(std::round(room * 0.4F), px(120));
    edit.shape = draw_kind_and_name(name, kind, field_kinds(in_list), name_width);

    ImGui::SameLine(0, px(4));
    edit.values = draw_part(project, part, room - name_width);
    if (edit.values.value) {
        Json whole = structure;
        whole.set(name, std::move(*edit.values.value));
        edit.values.value = std::move(whole);
    }
    if (edit.values.list_to_open) {
        edit.values.list_to_open = name;
    }

    ImGui::SameLine(0, px(2));
    if (icon_button("Remove", icon::close)) {
        edit.shape = FieldChange{name, {}};
    }
    return edit;
}

std::optional<FieldChange> draw_add_field(const Json& structure, bool in_list) {
    const std::optional<Kind> kind = draw_kind_button("Add field", field_kinds(in_list));
    return kind ? std::optional(FieldChange{{}, unused_key(structure, "field"), *kind}) : std::nullopt;
}

} // namespace pinwheel
