// What a scene's joints must find there.
#pragma once

#include "model/outline.h"

#include <set>

namespace pinwheel {

/// Complains of each joint that lacks one of its two bodies. In a container, what is not there may yet be in the scene.
/// The ids of the records that it complains at are added to `faulty`.
void check_joints(const Asset& holder, const Outline& outline, Problems& problems, std::set<std::string>* faulty);

} // namespace pinwheel
