#include "editor/play/path_overlay.h"

#include "editor/play/play_run.h"
#include "editor/ui/layout.h"
#include "editor/ui/overlay_colors.h"
#include "editor/ui/rects.h"

#include <algorithm>

namespace pinwheel {
namespace {

// They lie on a game's own colours, so they follow no theme.
constexpr ImU32 old_color = theme::rgb(0xffffff);
constexpr ImU32 new_color = theme::rgb(0xffc83d);
constexpr ImU32 shade = theme::faded(overlay::shadow, 0.75);

/// The old one is dotted, so that colour is not all that tells them apart.
void paint_path(std::span<const Vec2> pixels, const Rect& area, bool is_old) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const double step = px(is_old ? 7 : 2);
    for (const bool is_shade : {true, false}) {
        const ImU32 color = is_shade ? shade : is_old ? old_color : new_color;
        const float radius = px(is_shade ? 3 : 2) - 0.5F;
        std::optional<Vec2> last;
        for (const Vec2 pixel : pixels) {
            if (last && dot(pixel - *last, pixel - *last) < step * step) {
                continue;
            }
            if (is_old && area.contains(pixel)) {
                list.AddCircleFilled(to_imgui(pixel), radius + 0.5F, color, 8);
            } else if (!is_old && last && area.overlaps(grown(spanned(*last, pixel), 1))) {
                list.AddLine(to_imgui(*last), to_imgui(pixel), color, 2 * radius - 1);
            }
            last = pixel;
        }
    }
}

void paint_legend(const Rect& area) {
    Rect box{{area.min.x + px(8), area.max.y - px(34)}, {area.min.x + px(216), area.max.y - px(8)}};
    paint_box(box, shade);
    name_area("Paths", box);
    for (const bool is_old : {true, false}) {
        cut_left(box, px(10));
        const Rect sample = cut_left(box, px(30));
        std::vector<Vec2> line;
        for (int step = 0; step < 4; ++step) {
            line.push_back({sample.min.x + px(7) * static_cast<float>(step), sample.center().y});
        }
        paint_path(line, area, is_old);
        paint_text(cut_left(box, px(62)), is_old ? "Before" : "Now", old_color);
    }
}

} // namespace

void paint_paths(Session& session, const Rect& area, const std::function<Vec2(Vec2)>& to_pixel) {
    if (session.play_run() == nullptr || session.play_run()->paths.empty()) {
        return;
    }
    ImGui::PushClipRect(to_imgui(area.min), to_imgui(area.max), true);
    for (const PathPair& pair : session.play_run()->paths) {
        for (const Path* path : {&pair.after, &pair.before}) {
            std::vector<Vec2> pixels;
            std::ranges::transform(*path, std::back_inserter(pixels), to_pixel);
            paint_path(pixels, area, path == &pair.before);
        }
    }
    paint_legend(area);
    ImGui::PopClipRect();
}

} // namespace pinwheel
