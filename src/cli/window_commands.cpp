// The commands that open a window.
#include "cli/commands.h"
#include "cli/output.h"
#include "player/diagnose.h"
#include "player/opened.h"
#include "player/private_files.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

Status write_tape_file(const std::string& path, const Tape& tape, const Recording& recording) {
    const std::string beside = path + ".part";
    const Status written = write_file(beside, write_tape(tape, recording.world().actions));
    return written ? move_file(beside, path) : Problem{written.problem().message, path};
}

void offer_tape(const Tape& tape, const Recording& recording) {
    const Result<std::string> folder = make_temporary_folder();
    const std::string path = folder ? join_path(*folder, "error.tape.json") : "";
    if (folder && write_tape_file(path, tape, recording)) {
        print_message("To see this error again, play or run the game with --tape " + path);
    }
}

} // namespace

int edit_command(const Host& host, const std::string& folder) {
    const Status edited = host.edit != nullptr ? host.edit(folder) : needs_desktop("open the editor");
    return edited ? exit_fine : print_problems({edited.problem()});
}

int play_command(const Host& host, const RunOptions& options) {
    Result<Opened> opened = open_game(host, options.path);
    if (!opened || host.play == nullptr) {
        return print_problems({opened ? needs_desktop("open a window") : opened.problem()});
    }
    PlayHooks hooks{.path = options.path, .has_seed = options.seed || !options.tape.empty()};
    // A tape brings its own, and must not change the player's.
    hooks.saved_game = options.tape.empty() ? saved_game_path(opened->folder.root()) : "";
    const bool is_made_in_code = host.own_game != nullptr && !host.own_game->is_project;
    if (is_made_in_code) {
        hooks.path.clear();
        hooks.saved_game = options.tape.empty() ? host.own_game->saved_game : "";
    }
    hooks.warn = [](const Problems& warnings) { print_problems(warnings); };
    hooks.trace = options.trace;
    Problems faults;
    hooks.tape = options.tape.empty() ? Tape() : opened->find_tape(options.tape, faults);
    hooks.tape.seed = options.seed.value_or(hooks.tape.seed);
    // Better to hear of it now than after the play.
    for (const auto& [what, path] : {std::pair("tape", options.record), std::pair("trace", options.trace)}) {
        if (!path.empty() && (!is_folder(folder_of(path)) || is_folder(path))) {
            faults.push_back(
                {fmt::format("the {} cannot be written there; expected a file in a folder that exists", what), path});
        }
    }
    if (print_problems(faults) != exit_fine) {
        return exit_failed;
    }
    print_problems(opened->warnings);
    int status = print_problems(diagnose(opened->project));
    std::string log;
    bool wants_editor = false;
    if (!opened->is_lone_file && !is_made_in_code) {
        hooks.to_editor = [&] { wants_editor = true; };
        hooks.save_log = [&] {
            const Result<std::string> path = save_log(opened->folder.root(), log);
            print_message(path ? "The log is in " + *path : describe(path.problem()));
        };
    }
    const auto note = [&](std::string_view line) {
        constexpr std::size_t most_bytes = 1U << 22U;
        log.erase(0, log.size() > most_bytes ? log.find('\n', most_bytes / 2) + 1 : 0).append(line).push_back('\n');
    };
    hooks.after_frame = [&](Recording& recording, const Problems& errors, const Problems& objections) {
        for (const std::string& line : recording.game().take_log()) {
            print_line(line);
            note(line);
        }
        std::ranges::for_each(errors, [&](const Problem& error) { note(describe(error)); });
        if (print_problems(objections) != exit_fine) {
            print_message("The game plays on with the last good version.");
        }
        if (print_problems(errors) != exit_fine) {
            status = exit_failed;
            offer_tape(recording.tape_to(errors.front(), opened->project), recording);
        }
    };
    hooks.at_end = [&](const Recording& recording) {
        const Status written = options.record.empty()
                                   ? Status()
                                   : write_tape_file(options.record, recording.tape_for(opened->project), recording);
        status = written ? status : print_problems({written.problem()});
    };
    const Status played = host.play(*opened, hooks);
    if (played && wants_editor) {
        return edit_command(host, opened->folder.root());
    }
    return played ? status : print_problems({played.problem()});
}

} // namespace pinwheel
