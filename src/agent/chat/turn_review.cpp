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

FileChanges other_files(const std::string& folder) {
    constexpr std::uint64_t most_bytes = std::uint64_t{32} << 20;
    const ProjectFolder project(folder);
    FileChanges files;
    Problems ignored;
    for (std::uint64_t room = most_bytes; const std::string& path : project.list("", true, ignored)) {
        if (type_of_path(asset_path_of(path)) != nullptr || project.info(path).size > room / 2) {
            continue;
        }
        if (Result<std::string> bytes = project.read(path)) {
            room -= bytes->size();
            files[path] = std::move(*bytes);
        }
    }
    return files;
}

Problems errors_on_disk(Session& session, const FileChanges& others) {
    const Result<Opened> disk = open_path(session.folder());
    if (!disk) {
        return {disk.problem()};
    }
    Amendment files;
    for (const std::string& path : differing_assets(session.saved_project(), disk->project)) {
        files.emplace_back(put_whole(disk->project, path));
    }
    Problems errors =
        files.empty() ? Problems()
                      : problems_brought(session.saved_project(), disk->project, plain_tapes(*disk), vetting_seconds);
    for (const std::string& path : disk->tape_paths()) {
        const Result<std::string> text = disk->folder.read(path);
        if (const auto old = others.find(path); text && (old == others.end() || old->second != *text)) {
            disk->load_tape(path, errors);
        }
    }
    std::erase_if(errors, [](const Problem& problem) { return problem.severity != Severity::error; });
    // A game whose scene goes is stopped, which is no error.
    LivePlay* play = session.live_play();
    const bool plays_on = play != nullptr && disk->project.find(play->recording().scene().path()) != nullptr;
    return errors.empty() && !files.empty() && plays_on ? play->recording().rehearse(files) : errors;
}

std::vector<std::string> changed_assets(const Session& session) {
    const Result<Opened> disk = open_path(session.folder());
    if (!disk) {
        return {std::string(project_file)};
    }
    const std::set<std::string> paths = differing_assets(session.saved_project(), disk->project);
    return {paths.begin(), paths.end()};
}

Result<std::vector<std::string>> take_back_files(const Session& session, const FileChanges& others) {
    // This finishes a save that the agent's tools were killed in.
    ProjectFolder folder(session.folder());
    if (const Status whole = folder.commit({}); !whole) {
        return whole.problem();
    }
    FileChanges changes;
    const auto copy = [&](const std::string& file) {
        if (Result<std::string> bytes = folder.read(file)) {
            changes[join_path(".pinwheel/taken-back", file)] = std::move(*bytes);
        }
    };
    std::vector<std::string> paths = changed_assets(session);
    for (const std::string& path : paths) {
        copy(path);
        copy(make_asset(path).document_path());
    }
    for (const auto& [path, old] : others) {
        if (const Result<std::string> now = folder.read(path); !now || *now != old) {
            copy(path);
            changes[path] = old;
            paths.push_back(path);
        }
    }
    const Status written = folder.commit(changes);
    return written ? Result(std::move(paths)) : written.problem();
}

} // namespace pinwheel::agent
