#pragma once

#include "render/draw_list.h"
#include "render/framing.h"
#include "render/sprite_run.h"

#include <cmath>

namespace pinwheel {

/// By the box around it.
inline bool can_see(const DrawList& list, const Affine& place, const Sprite& sprite) {
    const Vec2 right = place.x_axis * sprite.width;
    const Vec2 down = place.y_axis * sprite.height;
    const Vec2 size{std::abs(right.x) + std::abs(down.x), std::abs(right.y) + std::abs(down.y)};
    return list.view().world.overlaps(Rect::around(place.origin, size));
}

/// Nothing if it cannot be seen.
[[gnu::always_inline]] inline std::optional<Affine> place_in_run(const DrawList& list, const SpriteRows& run,
                                                                 std::uint32_t row, const Affine& space, Level level,
                                                                 double blend) {
    if (!run.presences[row].shown || run.presences[row].level != level) {
        return std::nullopt;
    }
    const Affine place = space * blended_local(run.positions[row], run.poses[row], run.previous[row], blend);
    return can_see(list, place, run.sprites[row]) ? std::optional(place) : std::nullopt;
}

} // namespace pinwheel
