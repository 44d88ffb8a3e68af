#include "render/glyph_atlas.h"

#include <algorithm>

namespace pinwheel {
namespace {

constexpr Color no_ink{255, 255, 255, 0};

/// White, so that a quad's colour tints it, and with a clear border that gives a turned glyph smooth edges.
Image bordered_image(const GlyphBitmap& bitmap) {
    Image image = Image::filled({bitmap.area.width + 2, bitmap.area.height + 2}, no_ink);
    auto coverage = bitmap.coverage.begin();
    for (int y = 1; y <= bitmap.area.height; ++y) {
        for (int x = 1; x <= bitmap.area.width; ++x) {
            image.at(x, y).a = *coverage++;
        }
    }
    return image;
}

} // namespace

const AtlasGlyph* GlyphAtlas::find(std::uint64_t key) const {
    const auto found = glyphs_.find(key);
    return found == glyphs_.end() ? nullptr : &found->second;
}

const AtlasGlyph& GlyphAtlas::add(std::uint64_t key, const GlyphBitmap& bitmap) {
    AtlasGlyph& glyph = glyphs_[key];
    if (bitmap.coverage.empty()) {
        return glyph;
    }
    const Image image = bordered_image(bitmap);
    if (Shelf* shelf = shelf_for(image.size())) {
        glyph = {
            pages_[shelf->page], {shelf->x, shelf->y, image.width, image.height}, bitmap.area.corner() - Vec2{1, 1}};
        textures_->patch(glyph.texture, shelf->x, shelf->y, image);
        shelf->x += image.width;
    }
    return glyph;
}

void GlyphAtlas::make_room(const DrawList& list) {
    const bool is_crowded = !shelves_.empty() && shelves_.back().page >= max_pages / 2;
    if (is_crowded && std::ranges::none_of(pages_, [&](TextureId page) { return list.uses(page); })) {
        shelves_.clear();
        glyphs_.clear();
    }
}

GlyphAtlas::Shelf* GlyphAtlas::shelf_for(PixelSize size) {
    // Rounded up, so that glyphs of about one height share a shelf.
    const int height = (size.height + 7) / 8 * 8;
    for (Shelf& shelf : shelves_) {
        if (shelf.height == height && shelf.x + size.width <= page_side) {
            return &shelf;
        }
    }

    Shelf next{.height = height};
    if (!shelves_.empty()) {
        const Shelf& last = shelves_.back();
        const int top = last.y + last.height;
        next = top + height <= page_side ? Shelf{last.page, 0, top, height} : Shelf{last.page + 1, 0, 0, height};
    }
    if (next.page == max_pages || size.width > page_side || height > page_side) {
        return nullptr;
    }
    if (next.page == pages_.size()) {
        // No asset's path starts with a slash.
        pages_.push_back(textures_->put("/glyphs/" + std::to_string(next.page),
                                        Image::filled({page_side, page_side}, no_ink), TextureFilter::bilinear));
    }
    return &shelves_.emplace_back(next);
}

} // namespace pinwheel
