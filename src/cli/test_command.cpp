#include "cli/commands.h"
#include "cli/output.h"
#include "player/diagnose.h"
#include "player/opened.h"
#include "player/replay.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

/// Returns the last tick that ran.
int play_through(const Project& project, const Tape& tape, Problems& problems) {
    Replay replay(project, tape);
    append(problems, replay.check_expectations());
    while (!replay.is_over()) {
        replay.step();
        replay.world().log.clear();
        append(problems, replay.game().take_errors());
        append(problems, replay.check_expectations());
    }
    return replay.frame();
}

void show_failure(const Host& host, const Project& project, const Tape& tape, int last_frame) {
    if (host.contact_sheet == nullptr) {
        return;
    }
    const Result<Image> sheet = host.contact_sheet(project, tape, last_frame);
    const Result<std::string> folder = sheet ? make_temporary_folder() : sheet.problem();
    const std::string path = folder ? join_path(*folder, std::string(file_name(tape.file)) + ".png") : "";
    const Status written = folder ? write_picture(path, sheet) : folder.problem();
    print_message(tape.file + (written ? ": a picture of the play is in " + path
                                       : ": there is no picture of the play: " + describe(written.problem())));
}

bool passes(const Host& host, const Opened& opened, const std::string& path) {
    Problems problems;
    const Tape tape = opened.load_tape(path, problems);
    if (has_errors(problems)) {
        return print_problems(problems) == exit_fine;
    }
    const int last_frame = play_through(opened.project, tape, problems);
    const bool passed = print_problems(problems) == exit_fine;
    if (!passed) {
        show_failure(host, opened.project, tape, last_frame);
    }
    return passed;
}

} // namespace

int test_command(const Host& host, const std::string& folder) {
    const Result<Opened> opened = open_path(folder);
    if (!opened || opened->is_lone_file) {
        return print_problems({opened ? Problem{"expected a project's folder", folder} : opened.problem()});
    }
    print_problems(opened->warnings);
    const int status = print_problems(diagnose(opened->project));
    const std::vector<std::string> paths = opened->tape_paths();
    if (paths.empty()) {
        print_message("warning: the project has no tapes; they go in tests/NAME.tape.json");
    }
    std::size_t failed = 0;
    for (const std::string& path : paths) {
        const bool passed = passes(host, *opened, path);
        failed += passed ? 0 : 1;
        print_line((passed ? "pass  " : "FAIL  ") + path);
    }
    print_line(fmt::format("{} passed, {} failed", paths.size() - failed, failed));
    return failed > 0 ? exit_failed : status;
}

} // namespace pinwheel
