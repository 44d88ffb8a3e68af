#pragma once

#include "logic/api/table.h"

namespace pinwheel::api {

/// The clips and poses of models.
void add_clips(Table& table);

} // namespace pinwheel::api
