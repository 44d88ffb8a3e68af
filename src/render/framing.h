// Where things and cameras are drawn, between two ticks.
#pragma once

#include "base/trig.h"
#include "render/view.h"
#include "sim/lens.h"

namespace pinwheel {

/// `blend` says how far things have come from where `remember_places` last saw them: 1 is where they are now.
/// It is inlined, and has no call of `local_transform`, so that in a painter's loop the result stays in registers.
[[gnu::always_inline]] inline Affine blended_local(Position position, Pose pose, const Previous& previous,
                                                   double blend) {
    if (blend < 1 && previous.known) {
        const double rest = 1 - blend;
        position.x += (previous.position.x - position.x) * rest;
        position.y += (previous.position.y - position.y) * rest;
        if (previous.rotation != pose.rotation) {
            pose.rotation += std::remainder(previous.rotation - pose.rotation, 360) * rest; // The short way round.
        }
    }
    const Vec2 right = pose.rotation == 0 ? Vec2{1, 0} : trig::direction(pose.rotation);
    return {right * pose.scale_x, Vec2{-right.y, right.x} * pose.scale_y, {position.x, position.y}};
}

/// To the nearest of `grid` points in a unit.
inline Vec2 on_grid(Vec2 point, double grid) {
    return Vec2{std::floor(point.x * grid + 0.5), std::floor(point.y * grid + 0.5)} / grid;
}

/// How one scene is seen.
struct Framing {
    Lens lens;
    /// For a pixel-perfect camera, its pixels in a unit: each object lies a whole number of them from its parent. Else
    /// 0.
    double grid = 0;
};

Framing framing_of(const World& world, Level level, double blend);

/// The lowest scene through its active camera, letterboxed into `target`. It is upright: a camera that turns has its
/// world drawn turned the other way.
View game_view(const World& world, PixelSize target, double blend = 1);
/// What takes a scene's world into that of `game_view`.
Affine to_game_view(const Lens& lens, const Lens& lowest);

/// The active camera's view size.
PixelSize natural_size(const World& world);

} // namespace pinwheel
