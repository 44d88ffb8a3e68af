#include "player/screen/pictures.h"

#include "platform/gl_context.h"
#include "player/replay.h"
#include "render/gl/renderer.h"
#include "render/world_painter.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// Calls `use(painter, renderer)` with a GL context of their own.
template <typename Use>
Result<Image> offscreen(Use use) {
    const Result<GlContext> context = GlContext::offscreen();
    if (!context) {
        return context.problem();
    }
    TextureStore textures;
    Result<GlRenderer> renderer = GlRenderer::create(load_gl_function, textures);
    if (!renderer) {
        return renderer.problem();
    }
    WorldPainter painter(textures);
    return use(painter, *renderer);
}

Result<Image> lay_out(WorldPainter& painter, GlRenderer& renderer, std::span<const TickPicture> frames) {
    constexpr int gap = 8;
    constexpr int caption = 22;
    const auto count = static_cast<int>(frames.size());
    const int columns = std::min(count, 4);
    const PixelSize cell = frames.front().image.size();
    const auto place = [&](int index) {
        return PixelRect{gap + index % columns * (cell.width + gap),
                         caption + index / columns * (cell.height + caption), cell.width, cell.height};
    };

    DrawList list;
    const PixelSize size{gap + columns * (cell.width + gap), place(count - 1).y + cell.height + gap};
    list.reset(View::filling({}, 1, size), {24, 26, 32});
    for (int i = 0; i < count; ++i) {
        painter.text().add_in_pixels(list, {.origin = place(i).corner() - Vec2{0, caption / 2.0 - 1}},
                                     "tick " + std::to_string(frames[i].tick), {.size = 13, .align = TextAlign::left});
    }
    Result<Image> sheet = renderer.draw_to_image(list);
    for (int i = 0; i < count && sheet; ++i) {
        for (int y = 0; y < cell.height; ++y) {
            std::copy_n(&frames[i].image.at(0, y), cell.width, &sheet->at(place(i).x, place(i).y + y));
        }
    }
    return sheet;
}

} // namespace

Result<Image> take_shot(const World& world, std::optional<PixelSize> size) {
    return offscreen([&](WorldPainter& painter, GlRenderer& renderer) {
        DrawList list;
        painter.paint_game(world, list, size.value_or(natural_size(world)));
        return renderer.draw_to_image(list);
    });
}

PixelSize sheet_cell_size(const World& world) {
    const PixelSize view = natural_size(world);
    const double scale = 400.0 / std::max(view.width, view.height);
    return {std::max(80, static_cast<int>(view.width * scale)), std::max(1, static_cast<int>(view.height * scale))};
}

Result<Image> lay_out_sheet(std::span<const TickPicture> frames) {
    return offscreen([&](WorldPainter& painter, GlRenderer& renderer) { return lay_out(painter, renderer, frames); });
}

Result<Image> take_contact_sheet(const Project& project, const Tape& tape, int last_frame) {
    return offscreen([&](WorldPainter& painter, GlRenderer& renderer) -> Result<Image> {
        constexpr int most_gaps = 11;
        const int gaps = std::min(last_frame, most_gaps);
        Replay replay(project, tape);
        const PixelSize cell = sheet_cell_size(replay.world());
        std::vector<TickPicture> frames;
        DrawList list;
        for (int i = 0; i <= gaps; ++i) {
            while (replay.frame() < std::int64_t{last_frame} * i / std::max(gaps, 1)) {
                replay.step();
            }
            painter.paint_game(replay.world(), list, cell);
            Result<Image> frame = renderer.draw_to_image(list);
            if (!frame) {
                return frame;
            }
            frames.push_back({replay.frame(), std::move(*frame)});
        }
        return lay_out(painter, renderer, frames);
    });
}

} // namespace pinwheel
