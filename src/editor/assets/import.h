#pragma once

#include "editor/workbench.h"

namespace pinwheel {

/// Copies a picture, sound or font into the project; a picture under the ending that its content calls for, and a
/// BMFont with its pictures. One that the project already has is only selected. Fails, naming the file, if it cannot be
/// read or decoded.
Status import_file(Session& session, const std::string& file);
/// The same for a picture's bytes. `name` has no ending.
Status import_picture_bytes(Session& session, const std::string& name, std::string bytes);

/// Imports each file, and reports those that fail in the console.
void import_files(Session& session, std::span<const std::string> files);

/// Imports the picture on the clipboard, or the files that were copied to it. False if it holds neither.
bool paste_picture(Workbench& bench);

} // namespace pinwheel
