#pragma once

#include "model/project.h"

namespace pinwheel {

/// The part of `merged` that gives a tile map its tile sets and its rows, cell by cell.
void merge_cells(const Asset& original, const Asset& mine, const Asset& theirs, Asset& result, Problems& warnings);

} // namespace pinwheel
