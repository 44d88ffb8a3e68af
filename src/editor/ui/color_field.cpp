#include "editor/ui/color_field.h"

#include "editor/ui/layout.h"

#include <cmath>

namespace pinwheel {
namespace {

struct Palette {
    std::string_view name;
    std::array<std::uint32_t, 10> colors;
};

// clang-format off
constexpr auto palettes = std::to_array<Palette>({
    {"Bright", {0xf5455c, 0xff7a33, 0xffc93c, 0xa4e03c, 0x2fcf7a, 0x1fd1d1, 0x3d9bff, 0x6a5cff, 0xb85cff, 0xff5cb8}},
    {"Pastel", {0xffb3b8, 0xffcba4, 0xffeaa7, 0xd6f0a8, 0xb2ebc8, 0xaee8e8, 0xb3d4ff, 0xc6c0ff, 0xe0bfff, 0xffc4e3}},
    {"Earth",  {0x3b2a22, 0x6b4430, 0xa5653a, 0xd39a55, 0xecd3a0, 0xb5b865, 0x71924a, 0x3d6645, 0x4f7f88, 0x93b5bd}},
    {"Night",  {0x0b0d1a, 0x151a33, 0x20294d, 0x2f3d6b, 0x47578f, 0x2a1a40, 0x4d2659, 0x80356b, 0xc2566e, 0xf2a65e}},
    {"Greys",  {0x000000, 0x1c1e24, 0x33363f, 0x4d515c, 0x696e7a, 0x878c99, 0xa6abb6, 0xc4c8d1, 0xe2e4ea, 0xffffff}},
});
// clang-format on

constexpr float picker_width = 220;

bool swatch(const char* id, Color color, float side) {
    constexpr ImGuiColorEditFlags flags =
        ImGuiColorEditFlags_AlphaPreviewHalf | ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop;
    return ImGui::ColorButton(id, ImGui::ColorConvertU32ToFloat4(to_imgui(color)), flags, {side, side});
}

FieldEdit color_edit(std::optional<Color> changed) {
    return {ImGui::IsItemActivated(), changed ? std::optional<Json>(color_text(*changed)) : std::nullopt,
            ImGui::IsItemDeactivated()};
}

FieldEdit draw_picker(Color color) {
    ImVec4 channels = ImGui::ColorConvertU32ToFloat4(to_imgui(color));
    ImGui::SetNextItemWidth(px(picker_width));
    const bool changed = ImGui::ColorPicker4("##picker", &channels.x,
                                             ImGuiColorEditFlags_AlphaBar | ImGuiColorEditFlags_NoInputs |
                                                 ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoOptions);
    name_widget("Picker");
    const auto byte = [](float part) { return static_cast<std::uint8_t>(std::lround(part * 255)); };
    return color_edit(changed
                          ? std::optional(Color{byte(channels.x), byte(channels.y), byte(channels.z), byte(channels.w)})
                          : std::nullopt);
}

/// A colour from one keeps the alpha.
FieldEdit draw_palettes(std::uint8_t alpha) {
    FieldEdit edit;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(2), px(2)});
    for (const auto& [name, colors] : palettes) {
        for (const std::uint32_t& bits : colors) {
            if (&bits != colors.data()) {
                ImGui::SameLine();
            }
            const std::string text = color_text(Color::unpack(bits << 8 | 0xffU));
            if (swatch(text.c_str(), Color::unpack(bits << 8 | 0xffU),
                       std::floor((px(picker_width) + px(2)) / static_cast<float>(colors.size())) - px(2))) {
                edit = FieldEdit::at_once(color_text(Color::unpack(bits << 8 | alpha)));
            }
            name_widget(text);
            tooltip(name, text);
        }
    }
    ImGui::PopStyleVar();
    return edit;
}

} // namespace

FieldEdit color_field(std::string_view label, Color color, float width) {
    FieldEdit edit;
    {
        const WidgetScope scope(label);
        const bool clicked = swatch("##swatch", color, ImGui::GetFrameHeight());
        name_widget("Swatch");
        if (begin_menu_below("Swatch", clicked)) {
            edit = draw_picker(color);
            edit.merge(draw_palettes(color.a));
            ImGui::EndPopup();
        }
    }
    ImGui::SameLine(0, px(4));
    std::string text = color_text(color);
    ImGui::SetNextItemWidth(width - ImGui::GetFrameHeight() - px(4));
    const bool changed = text_input(label, text, "", ImGuiInputTextFlags_AutoSelectAll);
    edit.merge(color_edit(changed ? read_color(text) : std::nullopt));
    return edit;
}

} // namespace pinwheel
