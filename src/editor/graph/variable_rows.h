#pragma once

#include "editor/session.h"

namespace pinwheel {

/// The inspector's rows that declare a behaviour's variables. In the `WidgetRecord` they are `Add variable`, and
/// `Variables/NAME/` with `Name`, `Kind`, `Default` and `Remove`.
void draw_variable_declarations(Session& session, const Asset& behavior);

} // namespace pinwheel
