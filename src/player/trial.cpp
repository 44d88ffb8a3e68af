#include "player/trial.h"

#include "player/replay.h"

namespace pinwheel {

Problems all_problems(const Opened& opened, PictureCheck pictures) {
    Problems problems = diagnose(opened.project, pictures);
    append(problems, opened.warnings);
    for (const std::string& path : opened.tape_paths()) {
        opened.load_tape(path, problems);
    }
    tidy(problems);
    return problems;
}

int play_through(const Project& project, const Tape& tape, Problems& problems, const std::function<bool()>& may_go_on) {
    Replay replay(project, tape);
    append(problems, replay.game().take_errors());
    append(problems, replay.check_expectations());
    while (!replay.is_over()) {
        if (may_go_on && !may_go_on()) {
            problems.push_back({"the time ran out at tick " + std::to_string(replay.frame()), tape.file});
            break;
        }
        replay.step();
        replay.world().log.clear();
        append(problems, replay.game().take_errors());
        append(problems, replay.check_expectations());
    }
    return replay.frame();
}

} // namespace pinwheel
