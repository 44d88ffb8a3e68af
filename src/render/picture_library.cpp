#include "render/picture_library.h"

#include "media/image_file.h"
#include "model/pictures.h"

#include <algorithm>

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

Paint PictureLibrary::paint_for(const Project& project, std::string_view reference) {
    const auto [path, frame_id] = split_reference(reference);
    const Asset* picture = project.find(path, TypeId::texture);
    const TextureId texture = picture != nullptr ? texture_of(*picture) : TextureId::none;
    if (texture == TextureId::none || frame_id.empty()) {
        return {.texture = texture};
    }
    const Json* frame = picture->records(Section::frames).find(frame_id);
    const std::optional<Rect> rect = frame != nullptr ? frame_rect(*frame) : std::nullopt;
    const Vec2 size = (*textures_)[texture].image.size().vec();
    if (!rect || rect->max.x > size.x || rect->max.y > size.y) {
        return {};
    }
    const auto whole = [](double number) { return static_cast<int>(std::lround(number)); };
    return {.texture = texture,
            .source = {whole(rect->min.x), whole(rect->min.y), whole(rect->size().x), whole(rect->size().y)}};
}

} // namespace pinwheel
