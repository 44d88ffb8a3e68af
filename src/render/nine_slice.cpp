#include "render/nine_slice.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

/// Where the three slices of one axis begin and end.
struct Cuts {
    std::array<int, 4> texels;
    std::array<double, 4> places;

    Cuts(int first_texel, int texel_count, int before, int after, double length, double scale)
        : texels{first_texel, first_texel + before, first_texel + texel_count - after, first_texel + texel_count} {
        const double end = length / 2;
        const double signed_scale = std::copysign(scale, length);
        places = {-end, before * signed_scale - end, end - after * signed_scale, end};
    }

    int texel_count(std::size_t slice) const { return texels[slice + 1] - texels[slice]; }
};

} // namespace

void add_nine_slice(DrawList& list, const Affine& place, Vec2 size, const Picture& picture, Color tint) {
    const auto [left, top, right, bottom] = picture.border;
    const auto most_for = [&](double length, int texels) {
        return texels > 0 ? std::min(picture.border_scale, std::abs(length) / texels) : picture.border_scale;
    };
    const double scale = std::min(most_for(size.x, left + right), most_for(size.y, top + bottom));
    const Cuts across(picture.source.x, picture.source.width, left, right, size.x, scale);
    const Cuts down(picture.source.y, picture.source.height, top, bottom, size.y, scale);

    for (std::size_t row = 0; row < 3; ++row) {
        for (std::size_t column = 0; column < 3; ++column) {
            const PixelRect source{across.texels[column], down.texels[row], across.texel_count(column),
                                   down.texel_count(row)};
            const Rect part{{across.places[column], down.places[row]},
                            {across.places[column + 1], down.places[row + 1]}};
            if (!source.size().empty() && part.size().x != 0 && part.size().y != 0) {
                list.add({place.x_axis, place.y_axis, place.point(part.center())}, part.size(),
                         {tint, picture.texture, source});
            }
        }
    }
}

} // namespace pinwheel
