#include "render/text_painter.h"

#include "base/trig.h"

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
    Affine em{place.x_axis * style.size, place.y_axis * style.size, place.origin};
    if (const double size = std::max(length(em.x_axis), length(em.y_axis));
        !(style.size > 0 && size > 0 && std::isfinite(size))) {
        return;
    }
    const LoadedFont& font = font_of(style);
    em.origin = em.point(lay_out(text, style).min);
    const double outline = std::min(style.outline / style.size, 0.5);
    if (font.outlines) {
        atlas_.make_room(list);
        if (outline > 0) {
            add_outlines(list, em, font, style.outline_color, outline);
        }
        add_outlines(list, em, font, style.color, 0);
        return;
    }
    if (is_upright(em)) {
        em.origin = {std::floor(em.origin.x + 0.5), std::floor(em.origin.y + 0.5)};
    }
    // A picture has no outline to follow, so it is drawn all round instead.
    for (int degrees = 0; degrees < 360 && outline > 0; degrees += 45) {
        add_bitmaps(list, em * Affine{.origin = trig::direction(degrees) * outline}, font, style.outline_color);
    }
    add_bitmaps(list, em, font, style.color);
}

void TextPainter::add_bitmaps(DrawList& list, const Affine& em, const LoadedFont& font, Color color) const {
    const BitmapFont& bitmaps = *font.bitmaps;
    const Affine texels{em.x_axis / bitmaps.em(), em.y_axis / bitmaps.em(), em.origin};
    for (const PlacedGlyph& placed : layout_.glyphs) {
        const BitmapFont::Letter& letter = bitmaps.letter(placed.glyph);
        const TextureId page = letter.page < font.pages.size() ? font.pages[letter.page] : TextureId::none;
        if (page != TextureId::none && !letter.source.size().empty()) {
            const Vec2 size = letter.source.size().vec();
            const Vec2 pen = (placed.pen - Vec2{0, bitmaps.ascent()}) * bitmaps.em();
            const Vec2 corner = Vec2{std::floor(pen.x + 0.501), std::floor(pen.y + 0.501)} + letter.offset;
            list.add_in_pixels(texels * Affine{.origin = corner + size / 2}, size, {color, page, letter.source});
        }
    }
}

void TextPainter::add_outlines(DrawList& list, const Affine& em, const LoadedFont& font, Color color, double outline) {
    const double size = std::max(length(em.x_axis), length(em.y_axis));
    const double raster_size = std::clamp(to_step(size), 1.0, max_raster_size);
    const bool snaps = is_upright(em) && size >= 1 && size <= max_raster_size;
    const Vec2 reach = Vec2{size, size} * glyph_reach_in_ems;
    for (const PlacedGlyph& placed : layout_.glyphs) {
        const Vec2 pen = em.point(placed.pen);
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
        const AtlasGlyph& glyph = rasterized(font, placed.glyph, raster_size, shift, to_step(outline * raster_size));
        if (glyph.texture != TextureId::none) {
            const Vec2 extent = glyph.source.size().vec();
            texels.origin = texels.point(glyph.offset + extent / 2);
            list.add_in_pixels(texels, extent, {color, glyph.texture, glyph.source});
        }
    }
}

const LoadedFont& TextPainter::font_of(const TextStyle& style) {
    return style.font != nullptr ? *style.font : fonts_.built_in(style.bold ? FontWeight::bold : FontWeight::regular);
}

Rect TextPainter::lay_out(std::string_view text, const TextStyle& style) {
    const auto [letters, lines, wrap_width] = style.spacing;
    lay_out_text(font_of(style).typeface(), text, style.align, layout_,
                 {letters / style.size, lines, wrap_width / style.size});
    const Vec2 corner{-anchor_of(style.align) * layout_.size.x, -layout_.size.y / 2};
    return {corner, corner + layout_.size};
}

const AtlasGlyph& TextPainter::rasterized(const LoadedFont& font, Glyph glyph, double size, double shift,
                                          double outline) {
    const auto steps = [](double pixels) { return static_cast<std::uint64_t>(pixels * steps_in_pixel); };
    const std::uint64_t key = std::uint64_t{font.id} << 42 | steps(outline) << 31 | steps(size) << 19 |
                              steps(shift) << 16 | static_cast<std::uint64_t>(glyph);
    const AtlasGlyph* known = atlas_.find(key);
    return known ? *known : atlas_.add(key, font.outlines->rasterize(glyph, size, shift, outline));
}

} // namespace pinwheel
