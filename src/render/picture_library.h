// A project's pictures as textures, decoded when first drawn and again when they change.
#pragma once

#include "model/project.h"
#include "render/draw_list.h"
#include "render/texture_store.h"

namespace pinwheel {

class PictureLibrary {
public:
    explicit PictureLibrary(TextureStore& textures) : textures_(&textures) {}

    /// `none` for a picture that cannot be decoded.
    TextureId texture_of(const Asset& picture);

    /// For `hero.png` or `sheet.png#frame`. A reference that leads nowhere gives plain colour.
    Paint paint_for(const Project& project, std::string_view reference);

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
