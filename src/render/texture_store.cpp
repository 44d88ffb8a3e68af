#include "render/texture_store.h"

#include "base/bug.h"

#include <algorithm>

namespace pinwheel {

TextureId TextureStore::put(std::string_view name, Image image, TextureFilter filter) {
    PINWHEEL_ASSERT(!image.size().empty());
    TextureId id = find(name);
    if (id == TextureId::none) {
        textures_.emplace_back();
        id = static_cast<TextureId>(textures_.size());
        ids_.emplace(name, id);
    }
    Texture& texture = textures_[index_of(id)];
    texture.image = std::move(image);
    texture.filter = filter;
    texture.row_revisions.assign(texture.image.height, ++texture.revision);
    return id;
}

void TextureStore::patch(TextureId id, int x, int y, const Image& part) {
    Texture& texture = textures_[index_of(id)];
    PINWHEEL_ASSERT(x >= 0 && x + part.width <= texture.image.width);
    PINWHEEL_ASSERT(y >= 0 && y + part.height <= texture.image.height);
    ++texture.revision;
    for (int row = 0; row < part.height; ++row) {
        std::copy_n(&part.at(0, row), part.width, &texture.image.at(x, y + row));
        texture.row_revisions[y + row] = texture.revision;
    }
}

TextureId TextureStore::find(std::string_view name) const {
    const auto found = ids_.find(name);
    return found == ids_.end() ? TextureId::none : found->second;
}

std::size_t TextureStore::index_of(TextureId id) const {
    const std::size_t index = static_cast<std::size_t>(id) - 1;
    PINWHEEL_ASSERT(index < textures_.size());
    return index;
}

} // namespace pinwheel
