// Results go to standard output, and messages to standard error.
#pragma once

#include "base/json.h"
#include "media/image.h"

namespace pinwheel {

void print_line(std::string_view line);
void print_message(std::string_view message);

/// Prints each, and returns the exit status that they call for.
int print_problems(const Problems& problems);

/// Ends a command that has `--json`: prints the problems, and with `json` the report too, with the problems added.
int finish_report(Json report, const Problems& problems, bool json);

Status write_picture(const std::string& path, const Result<Image>& picture);

/// For a command or option that the host lacks.
Problem needs_desktop(std::string_view what);

} // namespace pinwheel
