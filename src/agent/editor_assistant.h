#pragma once

#include "editor/assistant.h"

namespace pinwheel::agent {

/// The chat, and the answers to `peek` and `errors`.
std::unique_ptr<Assistant> make_assistant(Workbench& bench, Easel& easel, const std::string& settings_folder);

} // namespace pinwheel::agent
