#pragma once

#include "render/draw_list.h"
#include "render/texture_store.h"

namespace pinwheel {

/// Turns circles, polygons and lines into quads, with edges that fade over one pixel. Points and lengths are in the
/// space of `place`, which is in the world.
class ShapePainter {
public:
    explicit ShapePainter(TextureStore& textures) : textures_(&textures) {}

    /// As many corners as look round at that size.
    static std::vector<Vec2> circle(const DrawList& list, const Affine& place, Vec2 center, double radius);

    void fill(DrawList& list, const Affine& place, std::span<const Vec2> corners, Color color);
    /// The line is as thick to either side.
    void stroke(DrawList& list, const Affine& place, std::span<const Vec2> points, bool is_closed, double thickness,
                Color color);

    /// What a particle looks like; no texture for a square.
    TextureId texture_for(ParticleLook look);

private:
    /// Fills `points_` with the points in pixels, and `normals_` with the way out of each, which keeps a pixel's
    /// distance from the edges on both sides of it.
    void trace(const DrawList& list, const Affine& place, std::span<const Vec2> points, bool is_closed);
    /// Along all edges, from one distance out to another. With `fades`, from `color` to nothing.
    void add_band(DrawList& list, bool is_closed, double from, double to, Color color, bool fades);

    TextureStore* textures_;
    TextureId ramp_ = TextureId::none;
    std::array<TextureId, 2> looks_{};
    std::vector<Vec2> points_;
    std::vector<Vec2> normals_;
};

} // namespace pinwheel
