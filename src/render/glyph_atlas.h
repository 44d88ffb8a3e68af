// Rasterised glyphs, packed in rows on a few textures.
#pragma once

#include "media/font.h"
#include "render/draw_list.h"
#include "render/texture_store.h"

#include <unordered_map>

namespace pinwheel {

struct AtlasGlyph {
    /// None for a glyph with no ink.
    TextureId texture = TextureId::none;
    PixelRect source{};
    /// From the pen to the source's top left corner.
    Vec2 offset{};
};

class GlyphAtlas {
public:
    static constexpr int page_side = 1024;
    /// What one picture can use. A glyph that finds all of them full is not drawn.
    static constexpr std::size_t max_pages = 8;

    /// A store takes one atlas, and must outlive it.
    explicit GlyphAtlas(TextureStore& textures) : textures_(&textures) {}

    /// The glyph that is known as `key`, or null. Valid until the next `make_room`.
    const AtlasGlyph* find(std::uint64_t key) const;
    const AtlasGlyph& add(std::uint64_t key, const GlyphBitmap& bitmap);

    /// Forgets all glyphs once half the pages are full, as they soon are while zooming; but never while `list` has
    /// quads that show them.
    void make_room(const DrawList& list);

private:
    struct Shelf {
        std::size_t page = 0;
        int x = 0;
        int y = 0;
        int height = 0;
    };

    /// A shelf with room for `size` at its `x`, or null.
    Shelf* shelf_for(PixelSize size);

    TextureStore* textures_;
    std::vector<TextureId> pages_;
    /// In order of page and then of `y`.
    std::vector<Shelf> shelves_;
    std::unordered_map<std::uint64_t, AtlasGlyph> glyphs_;
};

} // namespace pinwheel
