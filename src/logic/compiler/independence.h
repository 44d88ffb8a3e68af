#pragma once

#include "logic/vm/program.h"

namespace pinwheel {

/// Decides whether no instance running `handler` can see what another does, so that running each instruction for many
/// at once gives the same result as running them in turn. Sets `why_one_at_a_time` and `writes_owner`.
void judge_independence(Handler& handler, const Program& program, const SymbolTable& symbols);

} // namespace pinwheel
