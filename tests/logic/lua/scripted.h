#pragma once

#include "logic/playing.h"

namespace pinwheel {

/// A sprite `Hero` at 10, 20 with a collider, whose behaviour `logic` is `a.lua`.
inline const std::string scripted_hero = R"(
    {"id": "hero", "name": "Hero", "type": "sprite", "pos": [10, 20], "tags": ["player"]},
    {"id": "box", "parent": "hero", "type": "collider"}, {"id": "logic", "parent": "hero", "asset": "a.lua"},)";

/// What a script logs in so many ticks, and then its errors.
inline std::string outcome_of(const std::string& script, int ticks = 1, Files more = {},
                              const std::string& objects = "") {
    more["a.lua"] = script;
    Playing playing(scripted_hero + objects, more);
    std::string outcome = playing.tick(ticks);
    for (const std::string& error : playing.errors()) {
        outcome += (outcome.empty() ? "" : " ") + error;
    }
    return outcome;
}

/// The same for the inside of `on_start`, which begins on line 1, and in which `hero` is the owner.
inline std::string started(const std::string& body, int ticks = 1, const Files& more = {}) {
    return outcome_of("function on_start(self) local hero = self.owner " + body + "\nend", ticks, more);
}

/// With spaces for the tabs that `print` puts between its values.
inline std::string spaced(std::string log) {
    std::ranges::replace(log, '\t', ' ');
    return log;
}
inline std::string told_by(const std::string& script, int ticks, const Files& more = {},
                           const std::string& objects = "") {
    return spaced(outcome_of(script, ticks, more, objects));
}
inline std::string told_at_start(const std::string& body, int ticks = 1, const Files& more = {}) {
    return spaced(started(body, ticks, more));
}

} // namespace pinwheel
