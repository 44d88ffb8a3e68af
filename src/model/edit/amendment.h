// Changes to a project in a form that can be kept: on a tape, or on the clipboard.
#pragma once

#include "model/edit/operation.h"

namespace pinwheel {

/// What reaches a running game in one go. It holds only whole assets, whole objects and notes.
using Amendment = std::vector<Operation>;

PutAsset put_whole(const Project& project, const std::string& path);

Json to_json(const Operation& operation);
Result<Operation> read_operation(const Json& entry);

/// Why the operation cannot be applied to the project; empty if it can.
std::string operation_objection(const Project& project, const Operation& operation);

} // namespace pinwheel
