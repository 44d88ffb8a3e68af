#pragma once

#include "base/json.h"

namespace pinwheel::agent {

/// A file's text, or nothing if there is no file.
using FileText = std::optional<std::string>;

/// The file after one entry of the tool `edit`.
Result<FileText> edited(const FileText& before, const Json& edit);

/// The lines of `after` that differ, each with its number, and how many have gone. Many are cut short.
std::string changed_lines(std::string_view before, std::string_view after);

} // namespace pinwheel::agent
