#pragma once

#include "model/project.h"

namespace pinwheel {

/// Why a scene or container is too large once its containers are woven in; empty if it is not. A few small files can
/// stand for billions of objects, and this finds out at a fraction of the cost of weaving.
std::string expansion_objection(const Project& project, const Asset& holder);

} // namespace pinwheel
