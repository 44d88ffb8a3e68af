#pragma once

#include <filesystem>

namespace pinwheel {

/// The checkout: `PINWHEEL_SOURCE_DIR` in the environment, or else the folder that the tests were built from.
std::filesystem::path source_dir();

/// Sample files from other tools, kept beside the checkout. A test that reads them skips itself where they are absent.
std::filesystem::path samples_dir();

} // namespace pinwheel
