#pragma once

#include "editor/assistant.h"

namespace pinwheel {

/// Shows the editor in a window until the user quits: the project in a folder or a zip, or the start page if `path` is
/// empty. Fails if there is no display, or the project cannot be opened.
Status run_editor(const std::string& path, MakeAssistant make_assistant);

} // namespace pinwheel
