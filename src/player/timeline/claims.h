#pragma once

#include "player/timeline/recording.h"

namespace pinwheel {

/// An expectation that holds now, and could be kept in a test.
struct Claim {
    /// `Hero`, and `is at 120, 0`.
    std::string subject;
    std::string statement;
    /// An entry of a tape's `expect`.
    Json entry;
    /// None for one about the game, or about a tag.
    Entity object{};
};

/// About the game, about `chosen` and its variables, and about what the camera sees: where each object is, what each
/// text says, and how many have each tag. An object that shares its name is left out.
std::vector<Claim> claims_on_screen(const World& world, std::span<const Entity> chosen);

/// The input so far, with `entries` as what it expects of the project as it is now. The recording must have no edits.
Tape test_tape(const Recording& recording, std::span<const Json> entries);

} // namespace pinwheel
