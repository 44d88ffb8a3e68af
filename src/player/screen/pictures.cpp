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

struct SheetLayout {
    static constexpr int most_frames = 12;
    static constexpr int gap = 8;
    static constexpr int caption = 22;

    int count;
    int columns;
    PixelSize cell;

    SheetLayout(int last_frame, PixelSize view)
        : count(std::min(last_frame, most_frames - 1) + 1), columns(std::min(count, 4)) {
        const double scale = 400.0 / std::max(view.width, view.height);
        cell = {std::max(80, static_cast<int>(view.width * scale)), std::max(1, static_cast<int>(view.height * scale))};
    }

    PixelRect place(int index) const {
        return {gap + index % columns * (cell.width + gap), caption + index / columns * (cell.height + caption),
                cell.width, cell.height};
    }
    PixelSize size() const { return {gap + columns * (cell.width + gap), place(count - 1).y + cell.height + gap}; }
};

} // namespace

Result<Image> take_shot(const World& world, std::optional<PixelSize> size) {
    return offscreen([&](WorldPainter& painter, GlRenderer& renderer) {
        DrawList list;
        painter.paint_game(world, list, size.value_or(natural_size(world)));
        return renderer.draw_to_image(list);
    });
}

Result<Image> take_contact_sheet(const Project& project, const Tape& tape, int last_frame) {
    return offscreen([&](WorldPainter& painter, GlRenderer& renderer) -> Result<Image> {
        Replay replay(project, tape);
        const SheetLayout layout(last_frame, natural_size(replay.world()));
        const auto frame_at = [&](int index) {
            return static_cast<int>(std::int64_t{last_frame} * index / std::max(layout.count - 1, 1));
        };

        DrawList list;
        list.reset(View::filling({}, 1, layout.size()), {24, 26, 32});
        for (int i = 0; i < layout.count; ++i) {
            const Affine place{.origin = layout.place(i).corner() - Vec2{0, SheetLayout::caption / 2.0 - 1}};
            painter.text().add_in_pixels(list, place, "tick " + std::to_string(frame_at(i)),
                                         {.size = 13, .align = TextAlign::left});
        }
        Result<Image> sheet = renderer.draw_to_image(list);
        for (int i = 0; i < layout.count && sheet; ++i) {
            while (replay.frame() < frame_at(i)) {
                replay.step();
            }
            painter.paint_game(replay.world(), list, layout.cell);
            Result<Image> frame = renderer.draw_to_image(list);
            if (!frame) {
                return frame;
            }
            for (int y = 0; y < frame->height; ++y) {
                std::copy_n(&frame->at(0, y), frame->width, &sheet->at(layout.place(i).x, layout.place(i).y + y));
            }
        }
        return sheet;
    });
}

} // namespace pinwheel
