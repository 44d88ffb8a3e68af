#include "editor/pictures/sheet_overlay.h"

#include "editor/ui/layout.h"

#include <cmath>

namespace pinwheel {
namespace {

// These lie on the user's art, which looks the same in every theme.
constexpr ImU32 shade = IM_COL32(8, 10, 16, 170);
constexpr ImU32 plain = IM_COL32(255, 255, 255, 215);
constexpr ImU32 chosen = IM_COL32(110, 168, 255, 255);
constexpr ImU32 guide = IM_COL32(96, 240, 160, 255);

Rect on_screen(const PictureView& view, const Rect& rect) {
    const auto [min, max] = view.to_pixels(rect);
    return {{std::round(min.x), std::round(min.y)}, {std::round(max.x), std::round(max.y)}};
}

void fill(const Rect& box, ImU32 color) {
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(box.min), to_imgui(box.max), color);
}

/// With a dark line inside it, so that it shows on any colour.
void outline(const Rect& box, ImU32 color, float thickness) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Rect inner = inset(box, thickness);
    list.AddRect(to_imgui(inner.min), to_imgui(inner.max), shade, 0, 0, px(1));
    list.AddRect(to_imgui(box.min), to_imgui(box.max), color, 0, 0, thickness);
}

/// In the frame's corner, unless it would hide much of the frame.
void paint_name(const Rect& box, std::string_view name, ImU32 color) {
    const Vec2 size{std::min<double>(text_width(name) + px(6), box.size().x - px(2)), ImGui::GetFontSize() + px(2)};
    if (box.size().x >= px(28) && box.size().y >= 3 * size.y) {
        const Rect tag{box.min + Vec2{px(1), px(1)}, box.min + Vec2{px(1), px(1)} + size};
        fill(tag, shade);
        paint_text(inset(tag, px(3)), name, color);
    }
}

void paint_knob(std::string_view name, Vec2 center, Vec2 size, ImU32 color) {
    const Rect box = Rect::around(center, size);
    fill(inset(box, -px(1)), shade);
    fill(box, color);
    name_area(name, box);
}

void paint_guides(const PictureView& view, const Sheet::Frame& frame, const Grip& hovered) {
    constexpr std::array<std::string_view, 4> names = {"Left", "Top", "Right", "Bottom"};
    const WidgetScope scope("Guides");
    for (std::size_t side = 0; side < names.size(); ++side) {
        const Rect line = on_screen(view, border_guide(frame.rect, frame.border, side));
        const ImU32 color = hovered.guide == side ? IM_COL32_WHITE : guide;
        fill(inset(line, -px(2)), shade);
        fill(inset(line, -px(1)), color);
        paint_knob(names[side], line.center(), side % 2 == 0 ? Vec2{px(6), px(18)} : Vec2{px(18), px(6)}, color);
    }
}

void paint_handles(const Rect& box, const Grip& hovered) {
    const WidgetScope scope("Handles");
    for (const FrameHandle& handle : frame_handles) {
        const bool is_hovered = hovered.handle != nullptr && hovered.handle->name == handle.name;
        paint_knob(handle.name, handle.place_on(box), {px(8), px(8)}, is_hovered ? chosen : IM_COL32_WHITE);
    }
}

} // namespace

void paint_frames(const PictureView& view, const Sheet& sheet, const Grip& hovered, bool guides) {
    ImGui::PushFont(font(FontRole::small));
    {
        const WidgetScope scope("Frames");
        for (const Sheet::Frame& frame : sheet.frames) {
            if (const Rect box = on_screen(view, frame.rect.rect()); box.overlaps(view.area())) {
                fill(box, frame.id == hovered.frame ? IM_COL32(255, 255, 255, 28) : 0);
                outline(box, plain, px(1));
                paint_name(box, frame.id, IM_COL32_WHITE);
                name_area(frame.id, box);
            }
        }
    }
    ImGui::PopFont();
    for (const Sheet::Frame& frame : sheet.selected) {
        const Rect box = on_screen(view, frame.rect.rect());
        fill(box, theme::faded(chosen, guides ? 0 : 0.18));
        outline(box, chosen, px(2));
    }
    if (guides && sheet.bordered() != nullptr) {
        paint_guides(view, *sheet.bordered(), hovered);
    } else if (sheet.selected.size() == 1) {
        paint_handles(on_screen(view, sheet.selected.front().rect.rect()), hovered);
    }
}

void paint_cut(const PictureView& view, std::span<const PixelRect> frames) {
    ImGui::PushFont(font(FontRole::small));
    const WidgetScope scope("Cut");
    for (std::size_t i = 0; i < frames.size(); ++i) {
        if (const Rect box = on_screen(view, frames[i].rect()); box.overlaps(view.area())) {
            outline(box, guide, px(1));
            paint_name(box, std::to_string(i + 1), guide);
            name_area(std::to_string(i + 1), box);
        }
    }
    ImGui::PopFont();
}

void paint_advice(const PictureView& view, std::string_view text) {
    ImGui::PushFont(font(FontRole::small));
    const Rect& area = view.area();
    const Rect box = Rect::around({area.center().x, area.max.y - px(12)}, {text_width(text) + px(16), px(20)});
    if (box.size().x < area.size().x) {
        paint_box(box, theme::faded(theme::canvas, 0.85));
        paint_text(box, text, theme::muted, 0.5);
    }
    ImGui::PopFont();
}

} // namespace pinwheel
