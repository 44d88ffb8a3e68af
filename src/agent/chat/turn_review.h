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

/// The files that are no assets, such as tapes and notes, and that the editor's undo therefore does not know.
FileChanges other_files(const std::string& folder);

// In these two, `others` is what `other_files` gave when the turn began.

/// The errors that the files on the disk would bring to the session's project, and to its game if one is playing.
/// Neither is changed.
Problems errors_on_disk(Session& session, const FileChanges& others);

/// Copies the files that the turn has changed to `.pinwheel/taken-back/`, and puts `others` back. Returns the paths of
/// those and of the changed assets, which are left to the session.
Result<std::vector<std::string>> take_back_files(const Session& session, const FileChanges& others);

/// The assets that differ on the disk.
std::vector<std::string> changed_assets(const Session& session);

} // namespace pinwheel::agent
