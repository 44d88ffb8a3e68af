#pragma once

#include "render/gl/api.h"
#include "render/texture_store.h"

#include <unordered_map>

namespace pinwheel {

/// The GPU's copies of a store's textures, premultiplied.
class TextureUploads {
public:
    TextureUploads(const GlApi& gl, const TextureStore& store) : gl_(gl), store_(store) {}

    /// Binds the texture to the active unit, first uploading the rows that are new. Returns its GL name.
    GLuint bind(TextureId id);

private:
    struct Upload {
        GlObject object;
        PixelSize size{};
        std::uint64_t revision = 0;
    };

    void update(Upload& upload, const Texture& texture);

    const GlApi& gl_;
    const TextureStore& store_;
    std::unordered_map<TextureId, Upload> uploads_;
};

} // namespace pinwheel
