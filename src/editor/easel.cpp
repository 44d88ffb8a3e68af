#include "editor/easel.h"

#include "editor/ui/widgets.h"

#include <algorithm>

namespace pinwheel {

void Easel::show(std::string_view name, const Rect& area, float rounding) {
    if (const Result<ImTextureID> picture = desktop.render(name, list)) {
        ImGui::GetWindowDrawList()->AddImageRounded(*picture, to_imgui(area.min), to_imgui(area.max), {0, 0}, {1, 1},
                                                    IM_COL32_WHITE, rounding);
    } else {
        paint_text(area, picture.problem().message, theme::error, 0.5);
    }
}

bool Easel::show_picture(const Asset& picture, const Rect& area) {
    const TextureId id = picture.is(TypeId::texture) ? painter.pictures().texture_of(picture) : TextureId::none;
    if (id == TextureId::none) {
        return false;
    }
    const Vec2 size = desktop.textures()[id].image.size().vec();
    const Rect box = Rect::around(area.center(), size * std::min(area.size().x / size.x, area.size().y / size.y));
    ImGui::GetWindowDrawList()->AddImage(desktop.texture(id), to_imgui(box.min), to_imgui(box.max));
    return true;
}

PixelSize pixel_size_of(const Rect& area) {
    return {std::max(1, static_cast<int>(area.size().x)), std::max(1, static_cast<int>(area.size().y))};
}

} // namespace pinwheel
