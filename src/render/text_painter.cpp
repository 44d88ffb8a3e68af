#include "render/text_painter.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// Raster sizes and pens are rounded to this part of a pixel. Whole pixels would space small letters unevenly.
constexpr double steps_in_pixel = 4;
/// No ink lies further than this from its pen.
constexpr double glyph_reach_in_ems = 2;

double to_step(double pixels) {
    return std::round(pixels * steps_in_pixel) / steps_in_pixel;
}

double length(Vec2 vector) {
    return std::sqrt(dot(vector, vector));
}

/// Not turned, mirrored or stretched, beyond the little that rounding a viewport to whole pixels stretches.
bool is_upright(const Affine& em) {
    const double size = em.y_axis.y;
    return size > 0 && std::abs(em.x_axis.x - size) <= size * 0.01 &&
           std::abs(em.x_axis.y) + std::abs(em.y_axis.x) <= size * 1e-6;
}

} // namespace

Rect TextPainter::bounds(std::string_view text, const TextStyle& style) {
    const Rect block = lay_out(text, style);
    return {block.min * style.size, block.max * style.size};
}

void TextPainter::add_in_pixels(DrawList& list, const Affine& place, std::string_view text, const TextStyle& style) {
    const Affine em{place.x_axis * style.size, place.y_axis * style.size, place.origin};
    const double size = std::max(length(em.x_axis), length(em.y_axis));
    if (!(style.size > 0 && size > 0 && std::isfinite(size))) {
        return;
    }
    const double raster_size = std::clamp(to_step(size), 1.0, max_raster_size);
    const bool snaps = is_upright(em) && size >= 1 && size <= max_raster_size;
    const Vec2 reach = Vec2{size, size} * glyph_reach_in_ems;

    atlas_.make_room(list);
    const Vec2 corner = lay_out(text, style).min;
    for (const PlacedGlyph& placed : layout_.glyphs) {
        const Vec2 pen = em.point(corner + placed.pen);
        if (!list.can_see(pen, reach)) {
            continue;
        }
        // Where the glyph's texels go. Snapped, each lands on one pixel, and the pen's fraction is drawn into them.
        Affine texels{em.x_axis / raster_size, em.y_axis / raster_size, pen};
        double shift = 0;
        if (snaps) {
            const double x = to_step(pen.x);
            texels = {.origin = {std::floor(x), std::floor(pen.y + 0.5)}};
            shift = x - texels.origin.x;
        }
        const AtlasGlyph& glyph = rasterized(placed.glyph, style.bold, raster_size, shift);
        if (glyph.texture != TextureId::none) {
            const Vec2 extent = glyph.source.size().vec();
            texels.origin = texels.point(glyph.offset + extent / 2);
            list.add_in_pixels(texels, extent, {style.color, glyph.texture, glyph.source});
        }
    }
}

Rect TextPainter::lay_out(std::string_view text, const TextStyle& style) {
    lay_out_text(font(style.bold), text, style.align, layout_);
    const Vec2 corner{-anchor_of(style.align) * layout_.size.x, -layout_.size.y / 2};
    return {corner, corner + layout_.size};
}

const AtlasGlyph& TextPainter::rasterized(Glyph glyph, bool bold, double size, double shift) {
    const auto steps = [](double pixels) { return static_cast<std::uint64_t>(pixels * steps_in_pixel); };
    const std::uint64_t key =
        steps(size) << 32 | steps(shift) << 24 | std::uint64_t{bold} << 16 | static_cast<std::uint64_t>(glyph);
    const AtlasGlyph* known = atlas_.find(key);
    return known ? *known : atlas_.add(key, font(bold).rasterize(glyph, size, shift));
}

} // namespace pinwheel
