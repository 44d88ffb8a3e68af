#include "editor/ui/theme.h"

#include "editor/ui/gui.h"
#include "editor/ui/icons.h"
#include "embedded/code_font.h"
#include "embedded/icons.h"
#include "media/font.h"

#include <array>
#include <cmath>

namespace pinwheel {

namespace theme {

ImU32 backdrop;
ImU32 canvas;
ImU32 panel;
ImU32 popup;
ImU32 control;
ImU32 control_hovered;
ImU32 border;
ImU32 text;
ImU32 muted;
ImU32 faint;
ImU32 accent;
ImU32 accent_hovered;
ImU32 on_accent;
ImU32 hovered;
ImU32 selected;
ImU32 error;
ImU32 warning;
ImU32 good;
ImU32 overridden;

namespace {

Look current_look = Look::dark;

void choose(Look look) {
    current_look = look;
    backdrop = either(0x101218, 0xe2e5ec);
    canvas = either(0x15171e, 0xeef0f5);
    panel = either(0x1b1e27, 0xfafbfd);
    popup = either(0x232733, 0xffffff);
    control = either(0x2b303e, 0xe9ecf2);
    control_hovered = either(0x363c4e, 0xdce1eb);
    border = either(0x3a4052, 0xc6ccd9);
    text = either(0xe6e9f0, 0x1c2230);
    muted = either(0x9aa3b8, 0x525b70);
    faint = either(0x6b748a, 0x7d869a);
    accent = either(0x6ea8ff, 0x2a66d9);
    accent_hovered = either(0x8fbcff, 0x1d52b8);
    on_accent = either(0x0c1526, 0xffffff);
    hovered = faded(text, 0.07);
    selected = faded(accent, look == Look::dark ? 0.22 : 0.15);
    error = either(0xff7b7b, 0xc62f35);
    warning = either(0xffb35c, 0xb4530a);
    good = either(0x6fd6a0, 0x15804d);
    overridden = either(0xf0cf6b, 0x946c00);
}

} // namespace

ImU32 either(std::uint32_t in_dark, std::uint32_t in_light) {
    return rgb(current_look == Look::dark ? in_dark : in_light);
}

} // namespace theme

namespace {

struct FontRecipe {
    FontWeight weight;
    /// The height of a line.
    float size;
    float icon_size;
};

/// In the order of `FontRole`. The two fonts of graphs follow them, and then that of scripts.
constexpr std::array<FontRecipe, 5> font_recipes = {{
    {FontWeight::regular, 16, 18},
    {FontWeight::bold, 16, 18},
    {FontWeight::regular, 14, 14},
    {FontWeight::bold, 28, 28},
    {FontWeight::regular, 32, 36},
}};

/// Latin, Greek and Cyrillic, then punctuation, the euro, arrows and signs of arithmetic.
constexpr std::array<ImWchar, 17> letter_ranges = {0x20,   0x17f,  0x370,  0x45f,  0x1ea0, 0x1ef9,
                                                   0x2010, 0x203a, 0x20ac, 0x20ac, 0x2190, 0x2193,
                                                   0x2212, 0x2265, 0xfffd, 0xfffd, 0};

void add_font(std::string_view file, float size, ImFontConfig config, const ImWchar* ranges) {
    config.FontDataOwnedByAtlas = false;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()), size,
                                               &config, ranges);
}

void load_fonts(float scale, float graph_text) {
    ImFontGlyphRangesBuilder icons;
#define PINWHEEL_ICON_ADD(name, character) icons.AddText(character);
    PINWHEEL_ICONS(PINWHEEL_ICON_ADD)
#undef PINWHEEL_ICON_ADD
    ImVector<ImWchar> icon_ranges;
    icons.BuildRanges(&icon_ranges);

    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    std::vector<FontRecipe> recipes(font_recipes.begin(), font_recipes.end());
    for (const FontWeight weight : {FontWeight::regular, FontWeight::bold}) {
        recipes.push_back({weight, graph_text / scale, graph_text * 1.07F / scale});
    }
    for (const FontRecipe& recipe : recipes) {
        const float size = std::round(recipe.size * scale);
        const float icon_size = std::round(recipe.icon_size * scale);
        ImFontConfig config;
        // Letters land between pixels, which only small ones show.
        config.OversampleH = size < 24 ? 2 : 1;
        config.RasterizerMultiply = 1.15F;
        add_font(built_in_font_file(recipe.weight), size, config, letter_ranges.data());

        // An icon stands on the baseline, which Inter has four fifths down the line; this centres it instead.
        config.MergeMode = config.PixelSnapH = true;
        config.OversampleH = 1;
        config.GlyphOffset.y = std::round((size + icon_size) / 2 - std::ceil(size * 0.8F));
        add_font(embedded_icons().front().content(), icon_size, config, icon_ranges.Data);
    }
    ImFontConfig config;
    config.PixelSnapH = true;
    config.OversampleH = 1;
    config.RasterizerMultiply = 1.15F;
    add_font(embedded_code_font().front().content(), std::round(17.6F * scale), config, letter_ranges.data());
    atlas.Build();
}

void set_colors(ImGuiStyle& style) {
    const auto paint = [&](ImU32 color, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(color);
        }
    };
    paint(theme::text, {ImGuiCol_Text});
    paint(theme::faint, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
    paint(theme::backdrop, {ImGuiCol_WindowBg});
    paint(theme::popup, {ImGuiCol_PopupBg});
    paint(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow});
    paint(theme::border, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab});
    paint(theme::control, {ImGuiCol_FrameBg, ImGuiCol_Button});
    paint(theme::control_hovered,
          {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive});
    paint(theme::hovered, {ImGuiCol_HeaderHovered});
    paint(theme::selected, {ImGuiCol_Header, ImGuiCol_HeaderActive});
    paint(theme::faded(theme::accent, 0.35), {ImGuiCol_TextSelectedBg});
    paint(theme::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_DragDropTarget, ImGuiCol_NavHighlight});
    paint(theme::faded(theme::either(0x101218, 0x8990a1), 0.7), {ImGuiCol_ModalWindowDimBg});
}

} // namespace

float px(float units) {
    return std::round(units * Gui::current().scale());
}

ImFont* font(FontRole role) {
    return ImGui::GetIO().Fonts->Fonts[static_cast<int>(role)];
}

ImFont* graph_font(bool bold) {
    return ImGui::GetIO().Fonts->Fonts[static_cast<int>(font_recipes.size()) + (bold ? 1 : 0)];
}

ImFont* code_font() {
    return ImGui::GetIO().Fonts->Fonts.back();
}

void apply_theme(Look look, float scale, float graph_text) {
    theme::choose(look);
    ImGuiStyle style;
    style.WindowPadding = {theme::gap, theme::gap};
    style.FramePadding = {theme::gap, (theme::row_height - font_recipes.front().size) / 2};
    style.ItemSpacing = {theme::gap, 6};
    style.ItemInnerSpacing = {4, 4};
    style.FrameRounding = style.GrabRounding = theme::rounding;
    style.PopupRounding = style.WindowRounding = theme::rounding + 2;
    style.ScrollbarSize = 10;
    style.ScaleAllSizes(scale);
    style.DisabledAlpha = 0.45F;
    set_colors(style);
    ImGui::GetStyle() = style;
    ImGui::GetIO().MouseDragThreshold = 6 * scale;
    load_fonts(scale, graph_text);
}

} // namespace pinwheel
