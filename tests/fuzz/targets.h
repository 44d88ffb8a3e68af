// Each target gives any input to a family of parsers, and then uses what they made. It returns the law that the
// input broke, or nothing. A crash is for the sanitisers to report.
#pragma once

#include "fuzz/bundle.h"
#include "model/project.h"
#include "sim/input/tape.h"

namespace pinwheel::fuzz {

/// The files of a project: assets, graphs, scripts and tapes.
std::string try_project(const Bundle& files);
/// The first file is the text of an Expression node.
std::string try_expression(const Bundle& files);
/// The first file is another tool's, a picture, sound, font or model, or a zip.
std::string try_import(const Bundle& files);
/// Each file is a message, and its name says by which way it comes: `mcp`, `acp`, `trace`, `clip`, or an HTTP request
/// such as `PUT projects/demo`.
std::string try_messages(const Bundle& files);

/// Checks it, and plays, draws and mixes its first ticks.
std::string try_playing(const Project& project, const Tape& tape);

using Target = std::string (*)(const Bundle& files);

/// Several share a function, and differ in the inputs that they start from. Null for an unknown name.
Target find_target(std::string_view name);

} // namespace pinwheel::fuzz
