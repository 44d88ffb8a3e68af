#pragma once

#include "editor/workbench.h"

namespace pinwheel {

/// Imports a map, sheet, picture, sound or font as one undo step, and selects it. A map's scene is opened. Fails, with
/// the place, if it or a file that it names cannot be read.
Status import_file(Session& session, const std::string& file);
/// The same for a picture's bytes. `name` has no ending.
Status import_picture_bytes(Session& session, const std::string& name, std::string bytes);

/// Imports each file that does not just serve another of them, and reports those that fail in the console.
void import_files(Session& session, std::span<const std::string> files);

/// Imports the picture on the clipboard, or the files that were copied to it. False if it holds neither.
bool paste_picture(Workbench& bench);

} // namespace pinwheel
