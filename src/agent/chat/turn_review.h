// What an agent is told, and what is made of its work.
#pragma once

#include "editor/session.h"

namespace pinwheel::agent {

/// For an agent that is new to the conversation.
constexpr std::string_view briefing =
    "You are helping someone make a game in the Pinwheel editor. They may be a child, and your reply may be read "
    "aloud, "
    "so answer in a sentence or two of plain words, in their language. The project is the current folder. Use the "
    "pinwheel tools: read docs with the topic authoring first, and try a change with run or step before you finish. "
    "You "
    "may edit the project's files and use those tools; all else is refused. Your changes reach their game when you "
    "finish, if they bring no errors.";

/// What the user is looking at.
std::string situation_of(const Session& session);

/// The errors that the files on the disk would bring to the session's project, and to its game if one is playing.
/// Neither is changed.
Problems errors_on_disk(Session& session);

/// The assets that differ on the disk. With `keep_copies`, those that are there go to `.pinwheel/taken-back/` too.
Result<std::vector<std::string>> changes_on_disk(const Session& session, bool keep_copies);

} // namespace pinwheel::agent
