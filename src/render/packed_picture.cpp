#include "render/packed_picture.h"

#include "render/nine_slice.h"

namespace pinwheel {

TexelQuad unpacked(const Affine& place, Vec2 size, const Picture& picture) {
    const auto [left, top, right, bottom] = picture.packing.trim;
    const Vec2 whole = picture.size().vec();
    const Vec2 scale{size.x / whole.x, size.y / whole.y};
    const Vec2 middle = place.point({(left - right) * scale.x / 2, (top - bottom) * scale.y / 2});
    const Vec2 kept{(whole.x - left - right) * scale.x, (whole.y - top - bottom) * scale.y};
    if (picture.packing.is_turned) {
        return {{-place.y_axis, place.x_axis, middle}, {kept.y, kept.x}};
    }
    return {{place.x_axis, place.y_axis, middle}, kept};
}

void add_picture(DrawList& list, const Affine& place, Vec2 size, const Picture& picture, Color tint) {
    if (picture.is_plain) {
        list.add(place, size, picture.paint(tint));
    } else if (picture.border != Border()) {
        add_nine_slice(list, place, size, picture, tint);
    } else {
        const TexelQuad quad = unpacked(place, size, picture);
        list.add(quad.place, quad.size, picture.paint(tint));
    }
}

} // namespace pinwheel
