// The tools that play from the start to the end.
#include "agent/tools/play_log.h"
#include "model/edit/asset_edits.h"
#include "model/files/load.h"
#include "platform/clock.h"
#include "player/replay.h"
#include "player/screen/pictures.h"
#include "player/trial.h"

#include <fmt/core.h>

namespace pinwheel::agent {
namespace {

Result<Tape> tape_for(const Opened& opened, const Json& arguments) {
    if (arguments.find("tape") == nullptr) {
        Result<Tape> tape = tape_of_input(arguments, actions_of(opened.project));
        if (tape) {
            tape->frames = std::min(tape->frames, max_frames - ticks_per_second) + ticks_per_second;
        }
        return tape;
    }
    const std::string path(arguments["tape"].text());
    if (const std::string objection = path_objection(path); !objection.empty() || arguments.find("input") != nullptr) {
        return Problem{objection.empty() ? R"(expected "tape" or "input", not both)" : objection};
    }
    if (!path.ends_with(tape_ending)) {
        return Problem{"expected a tape, NAME.tape.json", path};
    }
    Problems faults;
    Tape tape = opened.load_tape(path, faults);
    const auto error = std::ranges::find(faults, Severity::error, &Problem::severity);
    return error != faults.end() ? *error : Result(std::move(tape));
}

} // namespace

Result<ToolReply> run_tool(Toolbox& box, const Json& arguments) {
    const Result<Opened> opened = box.open();
    Result<Tape> tape = opened ? tape_for(*opened, arguments) : opened.problem();
    if (const Status ready = tape ? set_start(*tape, arguments, opened->project) : tape.problem(); !ready) {
        return ready.problem();
    }
    tape->frames = static_cast<int>(arguments["ticks"].number(tape->frames));

    Problems problems = diagnose(opened->project);
    Replay replay(opened->project, *tape);
    PlayLog log(arguments);
    const auto note_failures = [&] {
        append(problems, replay.game().take_errors());
        append(problems, replay.check_expectations());
    };
    note_failures();
    for (const double deadline = monotonic_seconds() + longest_play_seconds; !replay.is_over();) {
        if (monotonic_seconds() > deadline) {
            problems.push_back({fmt::format("the time ran out at tick {}", replay.frame())});
            break;
        }
        log.before_tick(replay.world());
        replay.step();
        note_failures();
        log.after_tick(replay.game());
    }

    ToolReply reply;
    reply.add(standing_of(replay.world()));
    const auto is_unreached = [&](const auto& entry) { return entry.frame > tape->frames; };
    if (const auto left =
            std::ranges::count_if(tape->events, is_unreached) + std::ranges::count_if(tape->expectations, is_unreached);
        left > 0) {
        reply.add(fmt::format("Not reached in so few ticks: {} of the events and expectations.", left));
    }
    reply.add(problems);
    log.finish(replay.game(), reply);
    if (arguments["sheet"].boolean()) {
        reply.show(take_contact_sheet(opened->project, *tape, replay.frame()));
    } else if (arguments["picture"].boolean()) {
        reply.show(picture_of(replay.world()));
    }
    return reply;
}

Result<ToolReply> test_tool(Toolbox& box, const Json& arguments) {
    const Result<Opened> opened = box.open();
    if (!opened) {
        return opened.problem();
    }
    std::vector<std::string> paths = opened->tape_paths();
    std::erase_if(paths,
                  [&](const std::string& path) { return path.find(arguments["name"].text()) == std::string::npos; });
    if (paths.empty()) {
        return Problem{"there is no such tape, so nothing was tested; tapes go in tests/NAME.tape.json"};
    }

    ToolReply reply;
    reply.add(diagnose(opened->project));
    const double deadline = monotonic_seconds() + longest_play_seconds;
    const auto has_time = [&] { return monotonic_seconds() < deadline; };
    int failed = 0;
    for (const std::string& path : paths) {
        Problems problems;
        const Tape tape = opened->load_tape(path, problems);
        const bool is_sound = !has_errors(problems);
        const int last_frame = is_sound ? play_through(opened->project, tape, problems, has_time) : 0;
        reply.add((has_errors(problems) ? "FAIL  " : "pass  ") + path);
        reply.add(problems);
        failed += has_errors(problems) ? 1 : 0;
        if (has_errors(problems) && is_sound && !reply.picture && has_time()) {
            reply.add("The picture is of this play.");
            reply.show(take_contact_sheet(opened->project, tape, last_frame));
        }
    }
    reply.text.insert(0, fmt::format("{} passed, {} failed\n", std::ssize(paths) - failed, failed));
    return reply;
}

} // namespace pinwheel::agent
