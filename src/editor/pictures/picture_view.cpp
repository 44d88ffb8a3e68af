#include "editor/pictures/picture_view.h"

#include "editor/ui/gui.h"
#include "editor/ui/widgets.h"
#include "render/packed_picture.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

Color from_imgui_color(ImU32 color) {
    const auto channel = [&](int shift) { return static_cast<std::uint8_t>(color >> shift); };
    return {channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT), channel(IM_COL32_B_SHIFT)};
}

Rect overlap(const Rect& a, const Rect& b) {
    return {{std::max(a.min.x, b.min.x), std::max(a.min.y, b.min.y)},
            {std::min(a.max.x, b.max.x), std::min(a.max.y, b.max.y)}};
}

/// Its greys are the same in every theme, and let both black and white art stand out. `board` is in the list's pixels.
void add_checker_board(DrawList& list, const Rect& board) {
    const Rect seen = overlap(board, list.view().viewport.rect());
    const auto add = [&](const Rect& rect, Color color) {
        if (const Rect part = overlap(rect, seen); part.size().x > 0 && part.size().y > 0) {
            list.add_in_pixels({.origin = part.center()}, part.size(), {color});
        }
    };
    add(seen, {0x58, 0x5c, 0x68});
    const double side = px(10);
    const Vec2 cells = list.view().target.vec() / side;
    for (int row = 0; row < cells.y; ++row) {
        for (int column = row % 2; column < cells.x; column += 2) {
            add({{column * side, row * side}, {(column + 1) * side, (row + 1) * side}}, {0x69, 0x6d, 0x7a});
        }
    }
}

} // namespace

void PictureView::begin(std::string_view label, const Rect& area, const Rect& bounds) {
    view_.area = {area.min, area.min + pixel_size_of(area).vec()};
    view_.scale = Gui::current().scale();
    if (fits_) {
        const Vec2 room = view_.area.size() / view_.scale - Vec2{48, 48};
        const double snug = std::min(room.x / std::max(bounds.size().x, 1.0), room.y / std::max(bounds.size().y, 1.0));
        // Whole steps keep pixel art even.
        view_.zoom = std::clamp(snug >= 2 ? std::floor(snug) : snug, 1.0 / 64, 32.0);
        view_.center = bounds.center();
    }
    ImGui::SetCursorScreenPos(to_imgui(area.min));
    ImGui::InvisibleButton("picture view", to_imgui(view_.area.size()),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle);
    name_widget(label);
    follow_pointer();
}

void PictureView::follow_pointer() {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        view_.zoom_at(from_imgui(io.MousePos), std::pow(1.2, io.MouseWheel));
        fits_ = false;
    }
    if (ImGui::IsItemActivated()) {
        panning_ = ImGui::IsMouseDown(ImGuiMouseButton_Middle) || io.KeyShift || ImGui::IsKeyDown(ImGuiKey_Space);
    } else if (!ImGui::IsItemActive()) {
        panning_ = false;
    } else if (panning_) {
        view_.pan(from_imgui(io.MouseDelta));
        fits_ = fits_ && from_imgui(io.MouseDelta) == Vec2();
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
    }
}

void PictureView::paint(Easel& easel, const Picture& picture, const Rect& bounds) const {
    easel.list.reset(view_.view(), from_imgui_color(theme::canvas));
    if (picture) {
        const Rect shown = to_pixels(bounds);
        add_checker_board(easel.list, {shown.min - area().min, shown.max - area().min});
        const TexelQuad quad = unpacked({.origin = bounds.center()}, bounds.size(), picture);
        easel.list.add(quad.place, quad.size, picture.paint());
    }
    easel.show("view", area());
}

} // namespace pinwheel
