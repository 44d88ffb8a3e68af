// An exported game for Linux: this program, with the game's zip behind it in the same file.
#include "pack/game_pack.h"
#include "platform/user_folders.h"
#include "player/screen/play_window.h"

#include <cstdio>

namespace pinwheel {
namespace {

int complain(const Problem& problem) {
    std::fprintf(stderr, "%s\n", describe(problem).c_str());
    return 1;
}

int play(std::span<char*> arguments) {
    const Result<std::string> program = read_file("/proc/self/exe");
    Result<Archive> files = program ? read_zip(*program) : program.problem();
    Result<Project> project = files ? unpack_game(*files) : files.problem();
    if (!project) {
        return complain({"there is no game in this program: " + project.problem().message});
    }
    if (!arguments.empty()) {
        const std::string_view option = arguments.size() == 1 ? arguments[0] : "";
        std::puts(option == "--licenses" ? (*files)["NOTICES.txt"].c_str()
                                         : "Run it with no options to play. --licenses shows the licences.");
        return option == "--licenses" || option == "--help" ? 0 : 2;
    }
    Opened opened{ProjectFolder("/"), std::move(*project)};
    const auto report = [](Recording& recording, const Problems& errors, const Problems& /*objections*/) {
        for (const std::string& line : recording.game().take_log()) {
            std::puts(line.c_str());
        }
        std::fflush(stdout);
        for (const Problem& error : errors) {
            complain(error);
        }
    };
    const Result<std::string> settings = settings_folder();
    if (!settings) {
        complain({"this play will not be saved: " + settings.problem().message});
    }
    const Status played =
        play_in_window(opened, {.saved_game = settings ? join_path(*settings, saved_game_name(opened.project)) : "",
                                .warn = [](const Problems& warnings) { std::ranges::for_each(warnings, complain); },
                                .after_frame = report,
                                .at_end = [](Recording&) {}});
    return played ? 0 : complain(played.problem());
}

} // namespace
} // namespace pinwheel

int main(int argc, char** argv) {
    return pinwheel::play(std::span(argv, static_cast<std::size_t>(argc)).subspan(argc > 0 ? 1 : 0));
}
