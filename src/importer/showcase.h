// Another tool's file, run by itself.
#pragma once

#include "importer/parcel.h"

namespace pinwheel {

/// The parcel as a project that starts in a scene which shows it: a map's own; or else, 1:1 and on nothing, a
/// template's object, or a sheet's animations, frames or pictures side by side. A model is lit and framed.
Project showcase_of(const Parcel& parcel);

} // namespace pinwheel
