// A project's pictures as textures, decoded when first drawn and again when they change.
#pragma once

#include "model/pictures.h"
#include "render/draw_list.h"
#include "render/texture_store.h"

namespace pinwheel {

/// A texture, or one frame of it. With no texture it is plain colour.
struct Picture {
    TextureId texture = TextureId::none;
    /// Empty only without a texture.
    PixelRect source{};
    Border border{};
    /// World units to a pixel of the border.
    double border_scale = 1;
    Packing packing{};
    /// With no border and no packing, `source` simply fills what wears it.
    bool is_plain = true;

    /// Upright, and with what was trimmed off.
    PixelSize size() const { return packing.whole_size(source.size()); }
    explicit operator bool() const { return texture != TextureId::none; }
    Paint paint(Color tint = {}) const { return {tint, texture, source}; }
};

class PictureLibrary {
public:
    explicit PictureLibrary(TextureStore& textures) : textures_(&textures) {}

    /// `none` for a picture that cannot be decoded.
    TextureId texture_of(const Asset& picture);

    /// For `hero.png` or `sheet.png#frame`. A reference that leads nowhere gives plain colour.
    Picture find(const Project& project, std::string_view reference);

private:
    struct Loaded {
        std::shared_ptr<const std::string> media;
        TextureFilter filter = TextureFilter::smooth;
        TextureId texture = TextureId::none;
    };

    TextureStore* textures_;
    std::map<std::string, Loaded, std::less<>> loaded_;
};

} // namespace pinwheel
