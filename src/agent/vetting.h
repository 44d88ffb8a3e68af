// Whether a change has broken a project.
#pragma once

#include "player/opened.h"

namespace pinwheel::agent {

/// Those of `found` that are not among `known`. An edit moves lines, so those do not count.
Problems news_among(Problems found, Problems known);

/// The errors and warnings that `after` has and `before` had not. Unless checking it finds a new error, it is also
/// played: with each action pressed in turn, and then along `tapes` for about `seconds`. Their expectations do not
/// count, since a change is meant to change the game.
Problems problems_brought(const Project& before, const Project& after, std::span<const Tape> tapes, double seconds);

/// Those of the project's tapes that can be read, and that hold nothing but input.
std::vector<Tape> plain_tapes(const Opened& opened);

} // namespace pinwheel::agent
