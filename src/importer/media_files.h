// Pictures, sounds, fonts and models, whether they are imported by themselves or named by another file.
#pragma once

#include "base/pixels.h"
#include "importer/element.h"

namespace pinwheel {

/// A picture gets the ending that its content calls for. An animated GIF becomes a sheet and an animation, and a
/// BMFont brings its pictures.
void read_media_file(Parcel& parcel, std::string bytes);

struct NamedPicture {
    Asset* texture = nullptr;
    PixelSize size{};
};

/// The picture that a part of Tiled's files names or holds, without its colour key. Null after a failure.
NamedPicture tiled_picture(const Element& owner);

/// Decodes it whole, so that damage shows now. `source` and `part` are the arrival's.
Result<Arrival*> add_picture(Parcel& parcel, const std::string& stem, std::string bytes, const std::string& source,
                             std::string part = {});

PixelSize size_of_picture(const Asset& texture);

/// Adds a picture to the end of an animation.
void add_step(Asset& animation, std::string reference, std::optional<double> seconds);

} // namespace pinwheel
