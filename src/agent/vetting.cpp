#include "agent/vetting.h"

#include "model/files/compare.h"
#include "platform/clock.h"
#include "player/diagnose.h"
#include "player/replay.h"

#include <algorithm>

namespace pinwheel::agent {
namespace {

/// The first play is the most telling, and may take so many times as long as all the others.
constexpr double first_share = 4;

Tape each_action_in_turn(const Project& project, const std::string& scene) {
    constexpr int ticks_each = 12;
    constexpr std::size_t most_actions = 12;
    Tape tape{.frames = 2 * ticks_each, .scene = scene};
    const std::vector<Action> actions = actions_of(project);
    for (std::size_t index = 0; index < std::min(actions.size(), most_actions); ++index) {
        if (actions[index].name != "pause") {
            tape.events.push_back({tape.frames + 1, {.type = InputEvent::Type::press, .action = index}});
            tape.frames += ticks_each;
            tape.events.push_back({tape.frames, {.type = InputEvent::Type::release, .action = index}});
        }
    }
    return tape;
}

/// Shortens the tape to what has been played by the deadline.
Problems errors_along(const Project& project, Tape& tape, double deadline) {
    Replay replay(project, tape);
    Problems errors = replay.game().take_errors();
    while (!replay.is_over() && monotonic_seconds() < deadline) {
        replay.step();
        replay.world().log.clear();
        append(errors, replay.game().take_errors());
    }
    tape.frames = replay.frame();
    tidy(errors);
    return errors;
}

Problems errors_brought(const Project& before, const Project& after, Tape tape, double seconds) {
    Problems errors = errors_along(after, tape, monotonic_seconds() + seconds);
    if (errors.empty()) {
        return errors;
    }
    // A tape holds actions by their number, and that may have changed.
    const std::vector<Action> now = actions_of(after);
    Problems unknown_actions;
    Tape earlier = read_tape(write_tape(tape, now), {}, actions_of(before), unknown_actions);
    return news_among(std::move(errors), errors_along(before, earlier, monotonic_seconds() + 2 * seconds + 1));
}

} // namespace

Problems news_among(Problems found, Problems known) {
    std::erase_if(found, [&](const Problem& problem) {
        const auto twin = std::ranges::find_if(known, [&](const Problem& other) {
            return other.file == problem.file && other.node == problem.node && other.message == problem.message;
        });
        const bool is_known = twin != known.end();
        if (is_known) {
            known.erase(twin);
        }
        return is_known;
    });
    return found;
}

Problems problems_brought(const Project& before, const Project& after, std::span<const Tape> tapes, double seconds) {
    Problems news = diagnose(after);
    news = news.empty() ? news : news_among(news, diagnose(before));
    if (!has_errors(news)) {
        append(news, errors_brought(before, after, each_action_in_turn(after, {}), first_share * seconds));
    }
    const double deadline = monotonic_seconds() + seconds;
    std::vector<Tape> more(tapes.begin(), tapes.end());
    for (const std::string& path : differing_assets(before, after)) {
        if (const Asset* scene = after.find(path, TypeId::scene); scene != nullptr && scene != after.start_scene()) {
            more.insert(more.begin(), each_action_in_turn(after, path));
        }
    }
    for (const Tape& tape : more) {
        if (!has_errors(news) && monotonic_seconds() < deadline) {
            append(news, errors_brought(before, after, tape, deadline - monotonic_seconds()));
        }
    }
    return news;
}

std::vector<Tape> plain_tapes(const Opened& opened) {
    std::vector<Tape> tapes;
    for (const std::string& path : opened.tape_paths()) {
        Problems faults;
        if (Tape tape = opened.load_tape(path, faults);
            !has_errors(faults) && tape.files.empty() && tape.edits.empty()) {
            tapes.push_back(std::move(tape));
        }
    }
    return tapes;
}

} // namespace pinwheel::agent
