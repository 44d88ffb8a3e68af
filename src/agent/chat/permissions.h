// What an agent may do when it asks. An agent is a program of the user's, so this binds only one that does ask.
#pragma once

#include "agent/tools/tool.h"

namespace pinwheel::agent {

enum class Access : std::uint8_t { read, write };

/// The path inside the project, which is empty for its folder. It fails for one that leads out, also by way of a link.
/// Of what is hidden, only the API's descriptions may be read: `.git` and an agent's own settings are ways to run
/// programs.
Result<std::string> path_in_project(const std::string& folder, std::string_view path, Access access);

// `call` is a tool call of the Agent Client Protocol.

/// Null if it is of another.
const Tool* our_tool_in(const Json& call);
/// It is granted if it is of one of our own tools, or if it reads
/// or changes nothing but files in the project.
bool is_granted(const std::string& folder, const Json& call);

} // namespace pinwheel::agent
