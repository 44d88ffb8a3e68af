// What a sprite can wear: a texture, one of its frames, or an animation.
#pragma once

#include "base/pixels.h"
#include "model/project.h"

namespace pinwheel {

/// A frame's place in its picture, in pixels; nothing if the record is malformed.
std::optional<Rect> frame_rect(const Json& frame);
/// The same in whole pixels; nothing also if it reaches outside a picture of this size.
std::optional<PixelRect> frame_pixels(const Json& frame, PixelSize picture);

/// `sheet.png#id`.
std::string frame_reference(std::string_view texture_path, std::string_view frame_id);

/// The pixels at the left, top, right and bottom of a picture that do not stretch with a sprite.
using Border = std::array<int, 4>;

/// What a packer did to a frame to save room in its sheet.
struct Packing {
    /// The transparent pixels that were cut off each side of it, as it stands upright.
    Border trim{};
    /// It lies a quarter turn clockwise.
    bool is_turned = false;

    bool operator==(const Packing&) const = default;
    /// Of a frame that takes `packed` in the sheet.
    PixelSize whole_size(PixelSize packed) const {
        return {(is_turned ? packed.height : packed.width) + trim[0] + trim[2],
                (is_turned ? packed.width : packed.height) + trim[1] + trim[3]};
    }
};

Packing packing_of(const Json& frame);

/// A `Border`'s four sides, as a texture has them under `props` and a frame in its record.
std::span<const Property> border_properties();
/// Reads them from `owner`, and narrows them until a pixel between them is left to stretch.
Border read_border(const Json& owner, PixelSize size);
/// Warns if `read_border` has to narrow them.
void check_border_fits(const Json& owner, PixelSize size, const std::string& file, Problems& problems);

/// For an animation, the reference of its first picture, or nothing if it has none. Any other stays as it is.
std::string_view still_picture(const Project& project, std::string_view reference);

/// Checks a texture's frames and an animation's pictures.
void check_pictures(const Project& project, const Asset& asset, Problems& problems);

} // namespace pinwheel
