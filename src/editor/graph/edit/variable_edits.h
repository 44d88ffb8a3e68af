// Edits to a behaviour's variables, which reach everything in the project that uses them.
#pragma once

#include "model/edit/history.h"
#include "model/schema/compounds.h"

namespace pinwheel {

/// Declares a number under a name that nothing in the behaviour uses, and returns the name.
std::string add_variable(Transaction& transaction, const Asset& behavior);

/// Carries along ports and their links in every graph, formulas, and the values that objects and instances give it.
Status rename_variable(Transaction& transaction, const Asset& behavior, const std::string& from, const std::string& to);

/// Values and links that do not fit the new kind are dropped.
void retype_variable(Transaction& transaction, const Asset& behavior, const std::string& name, Kind kind);

/// Changes a struct's fields, in the values that objects and instances give it too.
Status reshape_variable(Transaction& transaction, const Asset& behavior, const std::string& name,
                        const FieldChange& change);

/// Its ports, links and overrides go with it. In a formula its name becomes an input, with a warning.
void remove_variable(Transaction& transaction, const Asset& behavior, const std::string& name);

} // namespace pinwheel
