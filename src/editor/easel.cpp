#include "editor/easel.h"

#include "editor/ui/widgets.h"

#include <algorithm>

namespace pinwheel {
namespace {

void add_image(Desktop& desktop, TextureId id, const Rect& source, const Rect& area) {
    const Vec2 sheet = desktop.textures()[id].image.size().vec();
    const Vec2 size = source.size();
    const Rect box = Rect::around(area.center(), size * std::min(area.size().x / size.x, area.size().y / size.y));
    // Smoothing would reach half a texel into the neighbouring frames.
    const bool bleeds = size != sheet && desktop.textures()[id].filter != TextureFilter::pixel;
    const Vec2 margin = bleeds ? Vec2{0.5, 0.5} : Vec2();
    const auto uv = [&](Vec2 texel) { return to_imgui(Vec2{texel.x / sheet.x, texel.y / sheet.y}); };
    ImGui::GetWindowDrawList()->AddImage(desktop.texture(id), to_imgui(box.min), to_imgui(box.max),
                                         uv(source.min + margin), uv(source.max - margin));
}

} // namespace

void Easel::show(std::string_view name, const Rect& area, float rounding) {
    if (const Result<ImTextureID> picture = desktop.render(name, list)) {
        ImGui::GetWindowDrawList()->AddImageRounded(*picture, to_imgui(area.min), to_imgui(area.max), {0, 0}, {1, 1},
                                                    IM_COL32_WHITE, rounding);
    } else {
        paint_text(area, picture.problem().message, theme::error, 0.5);
    }
}

bool Easel::show_picture(const Project& project, std::string_view reference, const Rect& area) {
    const Picture picture = painter.pictures().find(project, still_picture(project, reference));
    if (picture) {
        add_image(desktop, picture.texture, picture.source.rect(), area);
    }
    return static_cast<bool>(picture);
}

PixelSize pixel_size_of(const Rect& area) {
    return {std::max(1, static_cast<int>(area.size().x)), std::max(1, static_cast<int>(area.size().y))};
}

} // namespace pinwheel
