#pragma once

#include "export/shipment.h"
#include "player/export_options.h"

namespace pinwheel {

/// Returns the path of the main file. Files of the same names in the folder are replaced, and others left alone. Any
/// thread may call it.
Result<std::string> export_to_folder(Shipment shipment, const std::string& folder);

/// Both steps at once.
Result<Exported> export_game(const Project& project, const ExportOptions& options);

} // namespace pinwheel
