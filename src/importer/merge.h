// Joins what the user and the other tool have each made of an asset since it was last imported.
#pragma once

#include "model/project.h"

namespace pinwheel {

/// All three are `canonical`. Each value, record and cell is as the side that changed it has it. Where both did, the
/// user's stays, and `warnings` says so. The media is left as `mine` has it.
Asset merged(const Asset& original, const Asset& mine, const Asset& theirs, Problems& warnings);

/// `theirs`, with whatever else `original` had.
Asset with_all_of(const Asset& original, Asset theirs);

} // namespace pinwheel
