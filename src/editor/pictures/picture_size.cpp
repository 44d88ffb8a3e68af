#include "editor/pictures/picture_size.h"

#include "media/image_file.h"

#include <fmt/core.h>

#include <cmath>

namespace pinwheel {

std::optional<PixelSize> texture_size(const Asset& texture) {
    const Result<PixelSize> size = read_image_size(texture.media ? *texture.media : std::string_view());
    return size ? std::optional(*size) : std::nullopt;
}

std::optional<Vec2> picture_size(const Project& project, std::string_view reference) {
    const auto [path, frame_id] = split_reference(still_picture(project, reference));
    const Asset* texture = project.find(path, TypeId::texture);
    const std::optional<PixelSize> whole = texture != nullptr ? texture_size(*texture) : std::nullopt;
    if (!whole) {
        return std::nullopt;
    }
    if (frame_id.empty()) {
        return whole->vec();
    }
    const Json* frame = texture->records(Section::frames).find(frame_id);
    const std::optional<PixelRect> pixels = frame != nullptr ? frame_pixels(*frame, *whole) : std::nullopt;
    return pixels ? std::optional(packing_of(*frame).whole_size(pixels->size()).vec()) : std::nullopt;
}

std::string size_text(Vec2 size) {
    return fmt::format("{} × {}", number_text(size.x), number_text(size.y));
}

std::vector<FitOffer> fit_offers(const Project& project, std::string_view texture, Vec2 size, bool for_width) {
    const std::optional<Vec2> pixels = picture_size(project, texture);
    if (!pixels) {
        return {};
    }
    std::vector<FitOffer> offers;
    const Vec2 fitted = for_width ? Vec2{size.y * pixels->x / pixels->y, size.y} //
                                  : Vec2{size.x, size.x * pixels->y / pixels->x};
    // A division rounds, so an exact comparison would go on offering a fit that has just been made.
    const Vec2 change = fitted - size;
    const bool differs = std::abs(change.x + change.y) > 1e-9 * (size.x + size.y);
    if (differs && fitted.x > 0 && std::isfinite(fitted.x + fitted.y) && fitted != *pixels) {
        offers.push_back({"Fit to " + size_text(*pixels), fitted});
    }
    if (size != *pixels) {
        offers.push_back({fmt::format("Set to {} px", size_text(*pixels)), *pixels});
    }
    return offers;
}

} // namespace pinwheel
