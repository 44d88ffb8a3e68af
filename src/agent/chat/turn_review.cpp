#include "agent/chat/turn_review.h"

#include "agent/vetting.h"
#include "model/files/compare.h"
#include "player/screen/live_play.h"

#include <fmt/core.h>

namespace pinwheel::agent {
namespace {

/// Someone may be playing, and is held up for that long.
constexpr double vetting_seconds = 0.15;

} // namespace

std::string situation_of(const Session& session) {
    constexpr std::size_t most_listed = 10;
    std::string text = fmt::format("In the editor: {} is open, and the game is {}.", session.holder_path(),
                                   session.play_state() == PlayState::editing ? "not playing" : "being played");
    const Selection& selection = session.selection();
    if (!selection.asset.empty()) {
        text += " Selected: " + selection.asset;
        for (std::size_t index = 0; index < std::min(selection.ids.size(), most_listed); ++index) {
            text += ' ' + in_quotes(selection.ids[index]);
        }
    }
    if (const Problems errors = session.play_errors(); !errors.empty()) {
        text += "\nThe play had this error: " + describe(errors.back());
    }
    return text;
}

Problems errors_on_disk(Session& session) {
    const Result<Opened> disk = open_path(session.folder());
    if (!disk) {
        return {disk.problem()};
    }
    Amendment files;
    for (const std::string& path : differing_assets(session.saved_project(), disk->project)) {
        files.emplace_back(put_whole(disk->project, path));
    }
    if (files.empty()) {
        return {};
    }
    Problems errors = problems_brought(session.saved_project(), disk->project, plain_tapes(*disk), vetting_seconds);
    std::erase_if(errors, [](const Problem& problem) { return problem.severity != Severity::error; });
    // A game whose scene goes is stopped, which is no error.
    LivePlay* play = session.live_play();
    const bool plays_on = play != nullptr && disk->project.find(play->recording().scene().path()) != nullptr;
    return errors.empty() && plays_on ? play->recording().rehearse(files) : errors;
}

Result<std::vector<std::string>> changes_on_disk(const Session& session, bool keep_copies) {
    // This also finishes a save that the agent's tools were killed in.
    ProjectFolder folder(session.folder());
    const Status whole = folder.commit({});
    const Result<Opened> disk = whole ? open_path(session.folder()) : whole.problem();
    if (!disk) {
        return disk.problem();
    }
    const std::set<std::string> paths = differing_assets(session.saved_project(), disk->project);
    FileChanges copies;
    for (const std::string& path : keep_copies ? paths : std::set<std::string>()) {
        for (const std::string& file : {path, make_asset(path).document_path()}) {
            if (Result<std::string> bytes = folder.read(file)) {
                copies[join_path(".pinwheel/taken-back", file)] = std::move(*bytes);
            }
        }
    }
    const Status copied = folder.commit(copies);
    return copied ? Result(std::vector(paths.begin(), paths.end())) : copied.problem();
}

} // namespace pinwheel::agent
