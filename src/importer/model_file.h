// glTF files, with the buffers and pictures that they name.
#pragma once

#include "importer/parcel.h"

namespace pinwheel {

Status read_model_file(Parcel& parcel, std::string bytes);

/// Fills an empty scene with a model that was read so: lit, framed, on nothing, and playing its first clip.
void exhibit_model(const Project& project, const Asset& model, Asset& scene);

} // namespace pinwheel
