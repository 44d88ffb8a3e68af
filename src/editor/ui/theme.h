// The editor's look: its colours, sizes and fonts. Whatever is scaled reads the current `Gui`.
#pragma once

#include "base/color.h"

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

// Surfaces, from the back to the front.
constexpr ImU32 backdrop = rgb(0x101218);
constexpr ImU32 canvas = rgb(0x15171e);
constexpr ImU32 panel = rgb(0x1b1e27);
constexpr ImU32 popup = rgb(0x232733);
constexpr ImU32 control = rgb(0x2b303e);
constexpr ImU32 control_hovered = rgb(0x363c4e);
constexpr ImU32 border = rgb(0x3a4052);

constexpr ImU32 text = rgb(0xe6e9f0);
constexpr ImU32 muted = rgb(0x9aa3b8);
constexpr ImU32 faint = rgb(0x6b748a);

constexpr ImU32 accent = rgb(0x6ea8ff);
constexpr ImU32 accent_hovered = rgb(0x8fbcff);
constexpr ImU32 on_accent = rgb(0x0c1526);
/// Laid over a row or a flat button.
constexpr ImU32 hovered = faded(text, 0.07);
constexpr ImU32 selected = faded(accent, 0.22);

// These have a meaning, which an icon or a word must carry as well.
constexpr ImU32 error = rgb(0xff7b7b);
constexpr ImU32 warning = rgb(0xffb35c);
constexpr ImU32 good = rgb(0x6fd6a0);
constexpr ImU32 overridden = rgb(0xf0cf6b);

// In units of the interface: pass them through `px`.
constexpr float gap = 8;
constexpr float padding = 12;
constexpr float rounding = 6;
constexpr float row_height = 28;

} // namespace theme

/// Units of the interface in whole pixels, at the display's scale.
float px(float units);

/// `large` is for big icons and for text that is zoomed in.
enum class FontRole : std::uint8_t { body, strong, small, title, large };
ImFont* font(FontRole role);
/// The font that looks sharpest when it is scaled to lines of this height.
ImFont* font_for_size(float pixels, bool bold);

/// Replaces the current context's style and fonts with ours. Not to be called within a frame.
void apply_theme(float scale);

} // namespace pinwheel
