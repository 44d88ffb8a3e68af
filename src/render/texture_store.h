#pragma once

#include "media/image.h"
#include "render/texture_id.h"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace pinwheel {

enum class TextureFilter : std::uint8_t {
    /// Blends neighbouring texels. A whole texture that is drawn small uses reduced copies, so it does not shimmer.
    smooth,
    /// Keeps each texel a crisp square, for pixel art.
    pixel,
    /// `smooth` without the reduced copies, for a texture that is patched often.
    bilinear,
};

struct Texture {
    Image image;
    TextureFilter filter = TextureFilter::smooth;
    /// Goes up with each change. A backend compares these with the revision that it has, and uploads what is newer.
    std::uint64_t revision = 0;
    std::vector<std::uint64_t> row_revisions;
};

/// The pictures that draw lists refer to, by name and on the CPU. A backend uploads each when it is first drawn.
class TextureStore {
public:
    /// Adds a texture, or replaces the one of that name, which keeps its id. `image` must not be empty.
    TextureId put(std::string_view name, Image image, TextureFilter filter);
    /// Overwrites a part, which must lie inside the texture.
    void patch(TextureId id, int x, int y, const Image& part);

    /// `TextureId::none` if there is no such texture.
    TextureId find(std::string_view name) const;
    /// Valid until the next `put`.
    const Texture& operator[](TextureId id) const { return textures_[index_of(id)]; }

private:
    std::size_t index_of(TextureId id) const;

    std::vector<Texture> textures_;
    std::map<std::string, TextureId, std::less<>> ids_;
};

} // namespace pinwheel
