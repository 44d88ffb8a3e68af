#pragma once

#include "model/outline.h"

#include <set>

namespace pinwheel {

/// Complains of each of the holder's own ready-made behaviours whose values do not fit together, or name an action that
/// the project lacks. Their ids are added to `faulty`.
void check_ready_made(const Project& project, const Asset& holder, const Outline& outline, Problems& problems,
                      std::set<std::string>* faulty);

} // namespace pinwheel
