#include "editor/easel.h"

#include "editor/ui/widgets.h"
#include "render/packed_picture.h"

#include <algorithm>

namespace pinwheel {
namespace {

void add_image(Desktop& desktop, const Picture& picture, const Rect& area) {
    const Texture& texture = desktop.textures()[picture.texture];
    const Vec2 sheet = texture.image.size().vec();
    const Vec2 size = picture.size().vec();
    const TexelQuad quad =
        unpacked({.origin = area.center()}, size * std::min(area.size().x / size.x, area.size().y / size.y), picture);
    // Smoothing would reach half a texel into the neighbouring frames.
    const bool bleeds = picture.source.size().vec() != sheet && texture.filter != TextureFilter::pixel;
    const Vec2 texels = picture.source.size().vec() - (bleeds ? Vec2{1, 1} : Vec2());
    const Vec2 middle = picture.source.rect().center();
    const auto at = [&](double x, double y) { return to_imgui(quad.place.point({quad.size.x * x, quad.size.y * y})); };
    const auto uv = [&](double x, double y) {
        return to_imgui(Vec2{(middle.x + texels.x * x) / sheet.x, (middle.y + texels.y * y) / sheet.y});
    };
    ImGui::GetWindowDrawList()->AddImageQuad(desktop.texture(picture.texture), at(-0.5, -0.5), at(0.5, -0.5),
                                             at(0.5, 0.5), at(-0.5, 0.5), uv(-0.5, -0.5), uv(0.5, -0.5), uv(0.5, 0.5),
                                             uv(-0.5, 0.5));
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
        add_image(desktop, picture, area);
    }
    return static_cast<bool>(picture);
}

PixelSize pixel_size_of(const Rect& area) {
    return {std::max(1, static_cast<int>(area.size().x)), std::max(1, static_cast<int>(area.size().y))};
}

} // namespace pinwheel
