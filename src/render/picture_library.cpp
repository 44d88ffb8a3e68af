#include "render/picture_library.h"

#include "media/image_file.h"

namespace pinwheel {

TextureId PictureLibrary::texture_of(const Asset& picture) {
    const TextureFilter filter =
        picture.value("filter").text() == "pixel" ? TextureFilter::pixel : TextureFilter::smooth;
    Loaded& loaded = loaded_[picture.path];
    if (loaded.media != picture.media || loaded.filter != filter) {
        loaded = {picture.media, filter};
        if (Result<Image> image = decode_image(picture.media ? *picture.media : std::string_view())) {
            loaded.texture = textures_->put(picture.path, std::move(*image), filter);
        }
    }
    return loaded.texture;
}

Picture PictureLibrary::find(const Project& project, std::string_view reference) {
    const auto [path, frame_id] = split_reference(reference);
    const Asset* asset = project.find(path, TypeId::texture);
    const TextureId texture = asset != nullptr ? texture_of(*asset) : TextureId::none;
    if (texture == TextureId::none) {
        return {};
    }
    const PixelSize size = (*textures_)[texture].image.size();
    Picture picture{texture, {0, 0, size.width, size.height}, {}, asset->value("border_scale").number()};
    const Json* owner = &asset->fields["props"];
    if (!frame_id.empty()) {
        owner = asset->records(Section::frames).find(frame_id);
        const std::optional<PixelRect> source = owner != nullptr ? frame_pixels(*owner, size) : std::nullopt;
        if (!source) {
            return {};
        }
        picture.source = *source;
        picture.packing = packing_of(*owner);
    }
    const bool is_packed = picture.packing != Packing();
    picture.border = is_packed ? Border() : read_border(*owner, picture.source.size());
    picture.is_plain = !is_packed && picture.border == Border();
    return picture;
}

} // namespace pinwheel
