#pragma once

#include "logic/vm/program.h"

namespace pinwheel {

/// Marks each instruction of `handler` with its tie, and sums them up in `why_one_at_a_time`, `ties_end` and
/// `writes_owner`. Instances that meet no tie give the same result in a block as in turn.
void judge_independence(Handler& handler, const Program& program, const SymbolTable& symbols);

} // namespace pinwheel
