// A picture's size, and the sizes that it suggests for a sprite.
#pragma once

#include "model/pictures.h"

namespace pinwheel {

/// Read from the file's header. Nothing if that is damaged.
std::optional<PixelSize> texture_size(const Asset& texture);

/// Of a texture, a frame, or an animation's first picture. Nothing if `reference` leads to none.
std::optional<Vec2> picture_size(const Project& project, std::string_view reference);

/// `64 × 48`.
std::string size_text(Vec2 size);

struct FitOffer {
    std::string title;
    Vec2 size;
};

/// The ways of fitting a sprite of `size` to its picture that would change something: its width, or else its height,
/// by the picture's proportions; and both to the picture's pixels.
std::vector<FitOffer> fit_offers(const Project& project, std::string_view texture, Vec2 size, bool for_width);

} // namespace pinwheel
