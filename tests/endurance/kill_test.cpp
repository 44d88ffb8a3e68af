#include "base/hash.h"
#include "editor/session.h"
#include "endurance/length.h"
#include "model/check.h"
#include "model/edit/asset_edits.h"
#include "model/files/load.h"
#include "support/project_of.h"
#include "support/scratch_folder.h"

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace pinwheel {
namespace {

std::string part_path(int version) {
    return fmt::format("folder {0}/part {0}.sprite.json", version);
}

/// From one version to the next a file moves to a new folder, and six scenes and the settings change.
Files files_of(int version) {
    Files files = {{"project.json", fmt::format(R"({{"format": 1, "name": "{}", "start": "0.scene.json"}})", version)},
                   {part_path(version), R"({"props": {"width": 7}})"}};
    for (int scene = 0; scene < 6; ++scene) {
        files[fmt::format("{}.scene.json", scene)] = holding(
            fmt::format(R"({{"id": "cam", "type": "camera"}}, {{"id": "a", "asset": "{}"}})", part_path(version)));
    }
    return documents_of(project_of(files));
}

int version_of(const Project& project) {
    return std::stoi(std::string(project.settings().value("name").text()));
}

/// Says each version that the editor has called saved.
[[noreturn]] void edit_and_save_for_ever(const std::string& folder, int report) {
    const std::unique_ptr<Session> session = std::move(*Session::load(folder));
    for (int version = version_of(session->project()) + 1;; ++version) {
        session->edit("Rename", [version](Transaction& transaction) {
            transaction.set({"project.json"}, {"name"}, std::to_string(version));
            return move_assets(transaction, {{part_path(version - 1), part_path(version)}});
        });
        if (!session->save() || ::write(report, &version, sizeof version) != sizeof version) {
            ::_exit(1);
        }
    }
}

TEST(KilledWhileSaving, TheEditorLeavesAWholeProjectAndAllThatItCalledSaved) {
    const ScratchFolder folder(files_of(0));
    Random random{1};
    int found = 0;
    int cut_short = 0;
    for (int kill = 0; kill < length(60, 1000); ++kill) {
        std::array<int, 2> pipe{};
        ASSERT_EQ(::pipe(pipe.data()), 0);
        const pid_t editor = ::fork();
        ASSERT_GE(editor, 0);
        if (editor == 0) {
            edit_and_save_for_ever(folder.path(), pipe[1]);
        }
        ::close(pipe[1]);
        int saved = found;
        const auto hear = [&] { return ::read(pipe[0], &saved, sizeof saved) == sizeof saved; };
        // One in four dies early, perhaps while it finishes the save of the one before.
        if (kill % 4 != 0) {
            hear();
        }
        ::usleep(static_cast<useconds_t>(random.below(30'000)));
        ::kill(editor, SIGKILL);
        int status = 0;
        ::waitpid(editor, &status, 0);
        while (hear()) {
        }
        ::close(pipe[0]);
        ASSERT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL) << "it failed by itself";

        cut_short += folder.read(".pinwheel/saving/journal.json").empty() ? 0 : 1;
        Problems warnings;
        const Result<Project> project = load_project(ProjectFolder(folder.path()), warnings);
        ASSERT_TRUE(project);
        found = version_of(*project);
        ASSERT_TRUE(found == saved || found == saved + 1) << found << " after " << saved;
        ASSERT_EQ(documents_of(*project), files_of(found));
        // Another program does not read the journal, but finds no half of a file either.
        const Files older = files_of(found - 1);
        const Files newer = files_of(found);
        for (const auto& [path, text] : folder.files()) {
            ASSERT_TRUE((older.contains(path) && older.at(path) == text) ||
                        (newer.contains(path) && newer.at(path) == text))
                << path;
        }
    }
    EXPECT_GT(cut_short, 0) << "no kill came in the middle of a save";
    RecordProperty("cut_short", cut_short);
}

} // namespace
} // namespace pinwheel
