// The editor's look: its colours, sizes and fonts. Whatever is scaled reads the current `Gui`.
#pragma once

#include "base/color.h"
#include "editor/ui/appearance.h"

#include <imgui.h>

namespace pinwheel {

constexpr ImU32 to_imgui(Color color) {
    return IM_COL32(color.r, color.g, color.b, color.a);
}

namespace theme {

constexpr ImU32 rgb(std::uint32_t bits) {
    return to_imgui(Color::unpack(bits << 8 | 0xff));
}

constexpr ImU32 faded(ImU32 color, double opacity) {
    return (color & ~IM_COL32_A_MASK) | static_cast<ImU32>(opacity * 255) << IM_COL32_A_SHIFT;
}

// The colours of the current look. Only `apply_theme` changes them, and never within a frame.

// Surfaces, from the back to the front.
extern ImU32 backdrop;
extern ImU32 canvas;
extern ImU32 panel;
extern ImU32 popup;
extern ImU32 control;
extern ImU32 control_hovered;
extern ImU32 border;

extern ImU32 text;
extern ImU32 muted;
extern ImU32 faint;

extern ImU32 accent;
extern ImU32 accent_hovered;
extern ImU32 on_accent;
/// Laid over a row or a flat button.
extern ImU32 hovered;
extern ImU32 selected;

// These have a meaning, which an icon or a word must carry as well.
extern ImU32 error;
extern ImU32 warning;
extern ImU32 good;
extern ImU32 overridden;

/// For a colour that only one panel has: the one that suits the current look.
ImU32 either(std::uint32_t in_dark, std::uint32_t in_light);

// In units of the interface: pass them through `px`.
constexpr float gap = 8;
constexpr float padding = 12;
constexpr float rounding = 6;
constexpr float row_height = 28;

} // namespace theme

/// Units of the interface in whole pixels, at the display's scale.
float px(float units);

/// `large` is for big icons.
enum class FontRole : std::uint8_t { body, strong, small, title, large };
ImFont* font(FontRole role);
/// Rasterised at the size that `Gui::want_graph_text` has asked for.
ImFont* graph_font(bool bold);
/// Its letters are all as wide.
ImFont* code_font();

/// Replaces the current context's style and fonts with ours. Not to be called within a frame.
/// `graph_text` is the height of a graph's lines of text, in pixels.
void apply_theme(Look look, float scale, float graph_text);

} // namespace pinwheel
