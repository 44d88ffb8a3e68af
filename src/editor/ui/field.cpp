#include "editor/ui/field.h"

#include "editor/ui/asset_drag.h"
#include "editor/ui/widgets.h"

#include <fmt/core.h>
#include <imgui_internal.h>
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

void merge(FieldEdit& whole, FieldEdit part) {
    whole.began = whole.began || part.began;
    whole.ended = whole.ended || part.ended;
    if (part.value) {
        whole.value = std::move(part.value);
    }
}

/// As few as show the number, but three at most.
int decimals_of(double number) {
    int decimals = 0;
    for (; decimals < 3 && std::abs(number - std::round(number)) > 1e-9; ++decimals) {
        number *= 10;
    }
    return decimals;
}

FieldEdit number_field(std::string_view label, const Property& property, double number, double preset, float width) {
    // What starts at about 1 is a factor, and wants finer steps than a length does.
    const bool fine = !property.whole && preset != 0 && std::abs(preset) <= 1;
    push_id(label);
    const bool scrubbing = ImGui::GetActiveID() == ImGui::GetID("##number") &&
                           ImGui::IsMouseDragging(ImGuiMouseButton_Left, ImGui::GetIO().MouseDragThreshold / 2);
    // ImGui rounds a scrubbed number to the decimals of its format.
    const int scrub_decimals = (fine ? 2 : 0) + (ImGui::GetIO().KeyAlt && !property.whole ? 1 : 0);
    const std::string format = fmt::format("%.{}f", scrubbing ? scrub_decimals : decimals_of(number));
    ImGui::SetNextItemWidth(width);
    const bool changed = ImGui::DragScalar("##number", ImGuiDataType_Double, &number, (fine ? 1 : 100) / px(100),
                                           nullptr, nullptr, format.c_str());
    ImGui::PopID();
    name_widget(label);
    if (ImGui::IsItemHovered() && !ImGui::TempInputIsActive(ImGui::GetItemID())) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    }
    number = std::clamp(property.whole ? std::round(number) : number, property.min, property.max);
    // Adding zero turns -0 into 0.
    return item_edit(changed && std::isfinite(number), number + 0.0);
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
        FieldEdit part = number_field(names[i], {}, *parts[i], property.default_value().item(i).number(), width);
        tooltip(i == 2 ? "Z: what is higher is drawn on top" : names[i]);
        if (part.value) {
            *parts[i] = part.value->number();
            part.value = to_json(vector);
        }
        merge(whole, std::move(part));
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

FieldEdit color_field(std::string_view label, Color color, float width) {
    FieldEdit edit;
    {
        const WidgetScope scope(label);
        ImVec4 channels = ImGui::ColorConvertU32ToFloat4(to_imgui(color));
        const bool clicked = ImGui::ColorButton("##swatch", channels,
                                                ImGuiColorEditFlags_AlphaPreviewHalf | ImGuiColorEditFlags_NoTooltip |
                                                    ImGuiColorEditFlags_NoDragDrop);
        name_widget("Swatch");
        if (begin_menu_below("Swatch", clicked)) {
            ImGui::SetNextItemWidth(px(220));
            const bool changed =
                ImGui::ColorPicker4("##picker", &channels.x,
                                    ImGuiColorEditFlags_AlphaBar | ImGuiColorEditFlags_NoInputs |
                                        ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoOptions);
            name_widget("Picker");
            const auto byte = [](float part) { return static_cast<std::uint8_t>(std::lround(part * 255)); };
            edit = item_edit(changed,
                             color_text({byte(channels.x), byte(channels.y), byte(channels.z), byte(channels.w)}));
            ImGui::EndPopup();
        }
    }
    ImGui::SameLine(0, px(4));
    FieldEdit typed = text_field(label, color_text(color), {width - ImGui::GetFrameHeight() - px(4)});
    if (typed.value) {
        const std::string text(typed.value->text());
        const std::optional<Color> parsed = parse_color(text.starts_with('#') ? text : '#' + text);
        typed.value = parsed ? std::optional<Json>(color_text(*parsed)) : std::nullopt;
    }
    merge(edit, std::move(typed));
    return edit;
}

struct Option {
    std::string value;
    std::string label;
    std::string_view symbol{};
};

/// The inside of a dropdown. Enter takes the first option that the search leaves.
FieldEdit pick(std::span<const Option> options, std::string_view current, bool searchable) {
    const std::string search = searchable ? search_input("Search") : "";
    FieldEdit edit;
    bool any = false;
    for (const Option& option : options) {
        if (!matches_search(option.label, search)) {
            continue;
        }
        push_id(option.value);
        const bool entered = !std::exchange(any, true) && !search.empty() && ImGui::IsKeyPressed(ImGuiKey_Enter);
        if (menu_item({.label = option.label, .symbol = option.symbol, .current = option.value == current}) ||
            entered) {
            edit = FieldEdit::at_once(option.value);
            ImGui::CloseCurrentPopup();
        }
        ImGui::PopID();
    }
    if (!any) {
        draw_label("Nothing matches", theme::muted);
    }
    return edit;
}

FieldEdit pick_choice(const Property& property, std::string_view current) {
    std::vector<Option> options;
    for (const std::string_view choice : property.choices) {
        options.push_back({std::string(choice), title_of(choice)});
    }
    return pick(options, current, options.size() > 10);
}

FieldEdit choice_field(std::string_view label, const Property& property, std::string_view current, float width) {
    if (!begin_dropdown(label, title_of(current), {}, width)) {
        return {};
    }
    FieldEdit edit = pick_choice(property, current);
    ImGui::EndPopup();
    return edit;
}

std::vector<Option> asset_options(const Project& project, const Property& property) {
    std::vector<Option> options = {{"", "None", icon::blocked}};
    for (const auto& [path, asset] : project.assets) {
        if (is_wanted(*asset.type, property.asset_type)) {
            options.push_back({path, std::string(asset.name()), icon_of(asset.type->id)});
            for (const Json& frame : asset.records(Section::frames)) {
                options.push_back({fmt::format("{}#{}", path, id_of(frame)),
                                   fmt::format("{} / {}", asset.name(), id_of(frame)), icon::grid});
            }
        }
    }
    return options;
}

FieldEdit asset_field(std::string_view label, const Project& project, const Property& property,
                      std::string_view current, float width) {
    const auto [path, frame] = split_reference(current);
    Option shown{"", "None"};
    if (const Asset* asset = project.find(path)) {
        shown = {"", fmt::format("{}{}{}", asset->name(), frame.empty() ? "" : " / ", frame), icon_of(asset->type->id)};
    } else if (!current.empty()) {
        shown = {"", fmt::format("Missing: {}", current), icon::warning};
    }
    if (begin_dropdown(label, shown.label, shown.symbol, width)) {
        FieldEdit edit = pick(asset_options(project, property), current, true);
        ImGui::EndPopup();
        return edit;
    }
    const Asset* dragged = dragged_asset(project);
    const Drop drop =
        dragged != nullptr && is_wanted(*dragged->type, property.asset_type) ? accept_asset_drag() : Drop::none;
    if (drop == Drop::hovering) {
        paint_box(item_rect(), theme::selected);
    }
    return drop == Drop::dropped ? FieldEdit::at_once(dragged->path) : FieldEdit();
}

} // namespace

FieldEdit draw_field(std::string_view label, const Project& project, const Property& property, const Json& value,
                     const FieldLayout& layout) {
    FieldLayout sized = layout;
    sized.width = layout.width > 0 ? layout.width : ImGui::GetContentRegionAvail().x;
    switch (property.kind) {
    case Kind::number:
        return number_field(label, property, value.number(), property.default_value().number(), sized.width);
    case Kind::boolean: return boolean_field(label, value.boolean());
    case Kind::text:
        return property.choices.empty() ? text_field(label, std::string(value.text()), sized)
                                        : choice_field(label, property, value.text(), sized.width);
    case Kind::color: return color_field(label, parse_color(value.text()).value_or(Color()), sized.width);
    case Kind::vector: return vector_field(label, property, to_vector(value), sized);
    case Kind::asset: return asset_field(label, project, property, value.text(), sized.width);
    case Kind::list:
    case Kind::structure:
    case Kind::object: draw_label("Set while playing", theme::faint); break;
    }
    return {};
}

FieldEdit draw_popup_field(std::string_view label, const Project& project, const Property& property, const Json& value,
                           float width) {
    if (property.kind == Kind::asset) {
        return pick(asset_options(project, property), value.text(), true);
    }
    if (!property.choices.empty()) {
        return pick_choice(property, value.text());
    }
    if (ImGui::IsWindowAppearing() && (property.kind == Kind::number || property.kind == Kind::text)) {
        ImGui::SetKeyboardFocusHere();
    }
    return draw_field(label, project, property, value, {.width = width});
}

bool draw_field_label(std::string_view label, std::string_view help, bool overridden) {
    const float column = std::clamp(std::round(ImGui::GetContentRegionAvail().x * 0.36F), px(72), px(140));
    const float reset_width = overridden ? ImGui::GetFrameHeight() : 0;
    ImGui::Dummy({column - reset_width, ImGui::GetFrameHeight()});
    paint_text(item_rect(), label, overridden ? theme::overridden : theme::muted);
    tooltip(help);
    bool reset = false;
    if (overridden) {
        const WidgetScope scope(label);
        ImGui::SameLine(0, 0);
        reset = icon_button("Reset", icon::reset);
    }
    ImGui::SameLine(0, px(2));
    return reset;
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
