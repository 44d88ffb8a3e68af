// A script as an asset. Its file is its text, and all else that the model knows of it is read from that text. Nothing
// is run for it, so opening a project runs no code.
#pragma once

#include "model/project.h"

#include <functional>
#include <set>

namespace pinwheel {

/// Gives `script` this text, and as its variables the entries of `vars = {…}` whose values are spelled out: literals,
/// `color(…)`, `asset(…)`, tables of these, arithmetic, and locals above it that hold such a value. Any other entry
/// becomes a record with no kind.
void read_script(Asset& script, std::string source);

/// What the script's `on_start` assigns to, other than declared variables and its own locals: `self.x`, or `x`.
std::set<std::string> names_set_at_start(const Asset& script);

/// `lib.util`, `lib/util` and `lib/util.lua` all stand for `lib/util.lua`.
std::string module_path(std::string_view name);

struct ScriptReference {
    std::string path;
    /// The literal, within the script's source.
    std::string_view spelling;
    int line;
    /// Whether it is what a `require` is given.
    bool is_module;
};

/// The modules that the script requires by a literal, and the literals that have the form of an asset's path.
std::vector<ScriptReference> references_in(const Asset& script);

/// The script's text, with those references changed for which `redirection` has a new path.
std::string redirected_source(const Asset& script,
                              const std::function<std::optional<std::string>(std::string_view)>& redirection);

} // namespace pinwheel
