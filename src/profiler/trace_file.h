// Footage as a file in Chrome's trace event format, which Perfetto and chrome://tracing show.
#pragma once

#include "profiler/footage.h"

namespace pinwheel::profiler {

constexpr std::string_view trace_ending = ".trace.json";

/// Beside the events it holds the footage itself, under `pinwheel`, which other programs take for metadata.
std::string trace_text(const Footage& footage);
/// Only what `trace_text` wrote. `file` labels the problem.
Result<Footage> read_trace(std::string_view text, std::string_view file);

} // namespace pinwheel::profiler
