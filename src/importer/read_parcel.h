// Reads a file of any kind that can be imported, and those that it names. Nothing here writes.
#pragma once

#include "importer/parcel.h"
#include "importer/tiled/map.h"

namespace pinwheel {

/// The content tells the kind, whatever the file is called; only sounds, fonts and models go by their endings.
Result<Parcel> read_parcel(const std::string& file, MapView view = MapView::game);

/// For a picture that is in no file. `name` has no ending.
Result<Parcel> picture_parcel(const std::string& name, std::string bytes);

/// In the order of `files`. One that only serves another of them, as a map's picture does, comes with that one.
std::vector<std::pair<std::string, Result<Parcel>>> read_parcels(std::span<const std::string> files);

/// Whether the file is another tool's, an animated GIF or a model: something that is shown by way of a parcel.
bool needs_import(const std::string& file);

} // namespace pinwheel
