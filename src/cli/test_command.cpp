#include "cli/commands.h"
#include "cli/junit.h"
#include "cli/output.h"
#include "player/trial.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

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

TestResult run_test(const Host& host, const Opened& opened, const std::string& path) {
    Problems problems;
    const Tape tape = opened.load_tape(path, problems);
    const bool is_sound = !has_errors(problems);
    const int last_frame = is_sound ? play_through(opened.project, tape, problems) : 0;
    if (print_problems(problems) != exit_fine && is_sound) {
        show_failure(host, opened.project, tape, last_frame);
    }
    print_line((has_errors(problems) ? "FAIL  " : "pass  ") + path);
    return {path, std::move(problems)};
}

std::vector<TestResult> run_tests(const Host& host, const Opened& opened) {
    print_problems(opened.warnings);
    const Problems faults = diagnose(opened.project);
    print_problems(faults);
    std::vector<TestResult> results;
    for (const std::string& path : opened.tape_paths()) {
        results.push_back(run_test(host, opened, path));
    }
    if (results.empty()) {
        print_message("warning: the project has no tapes; they go in tests/NAME.tape.json");
    }
    const auto failed = std::ranges::count_if(results, has_errors, &TestResult::problems);
    print_line(fmt::format("{} passed, {} failed", std::ssize(results) - failed, failed));
    if (has_errors(faults)) {
        results.push_back({"check", faults});
    }
    return results;
}

} // namespace

int test_command(const Host& host, const RunOptions& options) {
    const Result<Opened> opened = host.own_game != nullptr ? host.own_game->opened : open_path(options.path);
    std::vector<TestResult> results;
    if (opened && !opened->is_lone_file) {
        results = run_tests(host, *opened);
    } else {
        results = {{"check", {opened ? Problem{"expected a project's folder", options.path} : opened.problem()}}};
        print_problems(results.front().problems);
    }
    const std::string_view name = opened ? opened->project.settings().value("name").text() : "";
    const Status written = options.junit.empty()
                               ? Status()
                               : write_file(options.junit, junit_xml(name.empty() ? "project" : name, results));
    if (!written) {
        return print_problems({written.problem()});
    }
    return std::ranges::any_of(results, has_errors, &TestResult::problems) ? exit_failed : exit_fine;
}

} // namespace pinwheel
