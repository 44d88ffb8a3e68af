#include "render/gl/texture_uploads.h"

#include "render/gl/alpha.h"

#include <algorithm>

namespace pinwheel {

GLuint TextureUploads::bind(TextureId id) {
    auto found = uploads_.find(id);
    if (found == uploads_.end()) {
        found = uploads_.emplace(id, Upload{{gl_.GenTextures, gl_.DeleteTextures}}).first;
    }
    Upload& upload = found->second;
    gl_.BindTexture(GL_TEXTURE_2D, upload.object.name());
    if (upload.revision != store_[id].revision) {
        update(upload, store_[id]);
    }
    return upload.object.name();
}

void TextureUploads::update(Upload& upload, const Texture& texture) {
    const Image& image = texture.image;
    if (upload.size != image.size()) {
        gl_.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    }

    // In bands, so that a large picture needs no second copy of itself.
    constexpr int band_height = 64;
    std::vector<Color> band;
    for (int top = 0; top < image.height; top += band_height) {
        const int rows = std::min(band_height, image.height - top);
        if (std::ranges::max(std::span(texture.row_revisions).subspan(top, rows)) > upload.revision) {
            band.resize(static_cast<std::size_t>(rows) * image.width);
            std::ranges::transform(std::span(&image.at(0, top), band.size()), band.begin(), premultiplied);
            gl_.TexSubImage2D(GL_TEXTURE_2D, 0, 0, top, image.width, rows, GL_RGBA, GL_UNSIGNED_BYTE, band.data());
        }
    }

    switch (texture.filter) {
    case TextureFilter::smooth:
        set_sampling(gl_, GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR);
        gl_.GenerateMipmap(GL_TEXTURE_2D);
        break;
    case TextureFilter::pixel: set_sampling(gl_, GL_NEAREST, GL_NEAREST); break;
    case TextureFilter::bilinear: set_sampling(gl_, GL_LINEAR, GL_LINEAR); break;
    }
    upload.size = image.size();
    upload.revision = texture.revision;
}

} // namespace pinwheel
