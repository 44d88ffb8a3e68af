#include "editor/ui/field.h"

#include "editor/ui/asset_field.h"
#include "editor/ui/bits_field.h"
#include "editor/ui/color_field.h"
#include "editor/ui/layout.h"
#include "editor/ui/number_field.h"
#include "model/schema/compounds.h"
#include "model/schema/text_forms.h"

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

/// What happened to the widget that was drawn last.
FieldEdit item_edit(bool changed, Json value) {
    return {ImGui::IsItemActivated(), changed ? std::optional(std::move(value)) : std::nullopt,
            ImGui::IsItemDeactivated()};
}

FieldEdit vector_field(std::string_view label, const Property& property, Vec3 vector, const FieldLayout& layout) {
    const WidgetScope scope(label);
    const std::array<double*, 3> parts = {&vector.x, &vector.y, &vector.z};
    constexpr std::array<std::string_view, 3> names = {"X", "Y", "Z"};
    const int count = layout.with_z ? 3 : 2;
    const float width = std::floor((layout.width + px(4)) / static_cast<float>(count)) - px(4);
    FieldEdit whole;
    for (int i = 0; i < count; ++i) {
        if (i > 0) {
            ImGui::SameLine(0, px(4));
        }
        FieldEdit part = number_field(names[i], {}, *parts[i],
                                      layout.in_metres ? 1 : property.default_value().item(i).number(), width);
        tooltip(i == 2 && !layout.in_metres ? "Z: what is higher is drawn on top" : names[i]);
        if (part.value) {
            *parts[i] = part.value->number();
            part.value = to_json(vector);
        }
        whole.merge(std::move(part));
    }
    return whole;
}

FieldEdit boolean_field(std::string_view label, bool on) {
    push_id(label);
    const bool clicked = ImGui::InvisibleButton("switch", {ImGui::GetFontSize() * 2, ImGui::GetFrameHeight()});
    ImGui::PopID();
    name_widget(label);
    const double radius = ImGui::GetFontSize() * 0.56;
    const Rect track = Rect::around(item_rect().center(), {item_rect().size().x, 2 * radius});
    const Vec2 knob{on ? track.max.x - radius : track.min.x + radius, track.center().y};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(to_imgui(track.min), to_imgui(track.max), ImGui::GetColorU32(on ? theme::accent : theme::border),
                       static_cast<float>(radius));
    list.AddCircleFilled(to_imgui(knob), static_cast<float>(radius * 0.7),
                         ImGui::GetColorU32(on ? theme::on_accent : theme::muted));
    return clicked ? FieldEdit::at_once(!on) : FieldEdit();
}

FieldEdit text_field(std::string_view label, std::string text, const FieldLayout& layout) {
    bool changed = false;
    if (layout.multiline) {
        push_id(label);
        const float height = ImGui::GetFrameHeight() + 2 * ImGui::GetFontSize();
        changed = ImGui::InputTextMultiline("##lines", &text, {layout.width, height});
        ImGui::PopID();
        name_widget(label);
    } else {
        ImGui::SetNextItemWidth(layout.width);
        changed = text_input(label, text, "", ImGuiInputTextFlags_AutoSelectAll);
    }
    return item_edit(changed, std::move(text));
}

/// What does not read as it should is passed over, as it is on the way to what does.
FieldEdit form_field(std::string_view label, const Property& property, std::string text, const FieldLayout& layout) {
    FieldEdit edit = text_field(label, std::move(text), layout);
    tooltip("Expected " + std::string(property.form->expected));
    if (edit.value && !property.accepts(*edit.value)) {
        edit.value.reset();
    }
    return edit;
}

FieldEdit pick_choice(const Property& property, std::string_view current) {
    std::vector<Option> options;
    for (const std::string_view choice : property.choices) {
        options.push_back({std::string(choice), title_of(choice)});
    }
    const Option* chosen = nullptr;
    if (options.size() > 10) {
        chosen = pick_option(options, current);
    } else {
        for (const Option& option : options) {
            chosen = menu_item({.label = option.label, .current = option.value == current}) ? &option : chosen;
        }
    }
    return chosen != nullptr ? FieldEdit::at_once(chosen->value) : FieldEdit();
}

FieldEdit choice_field(std::string_view label, const Property& property, std::string_view current, float width) {
    if (!begin_dropdown(label, title_of(current), {}, width)) {
        return {};
    }
    FieldEdit edit = pick_choice(property, current);
    ImGui::EndPopup();
    return edit;
}

FieldEdit list_field(std::string_view label, const Json& list, float width) {
    push_id(label);
    const bool clicked = button(counted(list.items().size(), "item"), icon::list, ButtonStyle::normal, width);
    ImGui::PopID();
    name_widget(label);
    tooltip("Edit in the List tab");
    return {.list_to_open = clicked ? std::optional<std::string>("") : std::nullopt};
}

/// Each field gets a row of its own, below the current one.
FieldEdit struct_field(std::string_view label, const Project& project, const Property& property, const Json& value) {
    Json whole = completed(property, value);
    draw_label(counted(whole.members().size(), "field"), theme::faint);
    const WidgetScope scope(label);
    FieldEdit edit;
    for (Property& field : fields_of(whole)) {
        const UserWords name;
        ImGui::Dummy({px(theme::padding), 0});
        ImGui::SameLine(0, 0);
        ImGui::Dummy({label_column_width() - px(theme::padding), ImGui::GetFrameHeight()});
        paint_label(item_rect(), title_of(field.name), theme::muted);
        ImGui::SameLine(0, px(2));
        // Without its preset, which would change the size of a scrub's steps in the middle of the scrub.
        const Json shown = std::exchange(field.preset, {});
        FieldEdit part = draw_field(title_of(field.name), project, field, shown);
        if (part.value) {
            whole.set(field.name, tagged(field.kind, std::move(*part.value)));
            part.value = whole;
        }
        edit.list_to_open = part.list_to_open ? field.name : edit.list_to_open;
        edit.merge(std::move(part));
    }
    return edit;
}

} // namespace

void paint_label(Rect box, std::string_view label, ImU32 color) {
    if (text_width(label) <= box.size().x) {
        paint_text(box, label, color);
        return;
    }
    ImGui::PushFont(font(FontRole::small));
    std::size_t space = label.rfind(' ');
    while (space != std::string_view::npos && space > 0 && text_width(label.substr(0, space)) > box.size().x) {
        space = label.rfind(' ', space - 1);
    }
    if (text_width(label) > box.size().x && space != std::string_view::npos) {
        paint_caption(cut_top(box, box.size().y / 2), label.substr(0, space), color);
        label.remove_prefix(space + 1);
    }
    paint_caption(box, label, color);
    ImGui::PopFont();
}

FieldEdit draw_field(std::string_view label, const Project& project, const Property& property, const Json& value,
                     const FieldLayout& layout) {
    FieldLayout sized = layout;
    sized.width = layout.width > 0 ? layout.width : ImGui::GetContentRegionAvail().x;
    switch (property.kind) {
    case Kind::number:
        if (property.is_bits) {
            return bits_field(label, property, value.number(), sized.width);
        }

        return number_field(label, property, value.number(), property.default_in(layout.in_metres).number(),
                            sized.width);
    case Kind::boolean: return boolean_field(label, value.boolean());
    case Kind::text:
        if (property.form != nullptr) {
            return form_field(label, property, std::string(value.text()), sized);
        }
        return property.choices.empty() ? text_field(label, std::string(value.text()), sized)
                                        : choice_field(label, property, value.text(), sized.width);
    case Kind::color: return color_field(label, parse_color(value.text()).value_or(Color()), sized.width);
    case Kind::vector: return vector_field(label, property, to_vector(value), sized);
    case Kind::asset: return asset_field(label, project, property, value.text(), sized.width);
    case Kind::list: return list_field(label, value, sized.width);
    case Kind::structure: return struct_field(label, project, property, value);
    case Kind::object: draw_label("Set while playing", theme::faint); break;
    }
    return {};
}

FieldEdit draw_popup_field(std::string_view label, const Project& project, const Property& property, const Json& value,
                           float width) {
    if (property.kind == Kind::asset) {
        return pick_asset(project, property, value.text());
    }
    if (property.kind == Kind::list) {
        return {.ended = true, .list_to_open = ""};
    }
    if (!property.choices.empty()) {
        return pick_choice(property, value.text());
    }
    if (ImGui::IsWindowAppearing() && (property.kind == Kind::number || property.kind == Kind::text)) {
        ImGui::SetKeyboardFocusHere();
    }
    return draw_field(label, project, property, value, {.width = width});
}

float label_column_width() {
    return std::clamp(std::round((ImGui::GetWindowWidth() - 2 * px(theme::padding)) * 0.42F), px(96), px(140));
}

void draw_field_label(std::string_view label, std::string_view help) {
    ImGui::Dummy({label_column_width(), ImGui::GetFrameHeight()});
    paint_label(item_rect(), label, theme::muted);
    tooltip(help);
    ImGui::SameLine(0, px(2));
}

std::string title_of(std::string_view name) {
    std::string title(name);
    std::ranges::replace(title, '_', ' ');
    if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') {
        title[0] = static_cast<char>(title[0] - 'a' + 'A');
    }
    return title;
}

} // namespace pinwheel
