#include "agent/tools/play_log.h"
#include "model/edit/asset_edits.h"
#include "model/files/load.h"
#include "platform/clock.h"
#include "player/expectation.h"
#include "player/trial.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel::agent {
namespace {

constexpr int ticks_to_wait = 600;

/// Why the call cannot be carried out, as far as that shows before the game is touched.
std::string objection_to(const Json& arguments, const Tape& input, const Opened& opened) {
    const bool is_new = arguments.find("game") == nullptr;
    if (is_new ? arguments.find("back_to") != nullptr
               : arguments.find("seed") != nullptr || arguments.find("scene") != nullptr) {
        return is_new ? R"("back_to" needs a "game")" : R"("seed" and "scene" are for a new game; leave "game" out)";
    }
    if (const double ticks = arguments["ticks"].number(input.frames); ticks < input.frames) {
        return fmt::format(R"(an event is at tick {}, but "ticks" is {})", input.frames, ticks);
    }
    const std::vector<std::string_view> states = {"running", "won", "lost", "stopped"};
    if (const Json* state = arguments["until"].find("state");
        state != nullptr && std::ranges::count(states, state->text()) == 0) {
        return fmt::format(R"("state" is {}; expected {})", describe(*state), listed(states));
    }
    if (const Json* keep = arguments.find("keep")) {
        const std::string_view path = keep->text();
        if (!path_objection(path).empty() || folder_of(path) != "tests" || !path.ends_with(tape_ending)) {
            return fmt::format(R"("keep" is {}; expected tests/NAME.tape.json)", in_quotes(path));
        }
        if (opened.folder.info(path).kind != FileKind::missing) {
            return fmt::format("there already is a {}", path);
        }
    }
    return {};
}

/// Returns why it stopped, if that was not for lack of ticks.
std::string play(Recording& recording, const Tape& input, int ticks, PlayLog& log, Problems& errors) {
    const Json* until = input.expectations.empty() ? nullptr : &input.expectations.front().claims;
    const double deadline = monotonic_seconds() + longest_play_seconds;
    auto next = input.events.begin();
    const bool held_before = until != nullptr && unmet_claims(recording.world(), *until).empty();
    std::string reason;
    for (int tick = 1; tick <= ticks && reason.empty(); ++tick) {
        std::vector<InputEvent> events;
        for (; next != input.events.end() && next->frame == tick; ++next) {
            events.push_back(next->input);
        }
        const GameState before = recording.world().state;
        log.before_tick(recording.world());
        const Problems news = recording.play(events);
        append(errors, news);
        log.after_tick(recording.game());
        const GameState state = recording.world().state;
        reason = !news.empty()                                                         ? "Stopped at an error."
                 : until != nullptr && unmet_claims(recording.world(), *until).empty() ? "The condition is met."
                 : state != GameState::running && state != before && next == input.events.end() ? "The game has ended."
                 : monotonic_seconds() > deadline ? "The time for one call ran out."
                                                  : "";
    }
    for (const std::string& claim :
         until != nullptr ? unmet_claims(recording.world(), *until) : std::vector<std::string>()) {
        reason += fmt::format("{}The condition is not met: {}.", reason.empty() ? "" : " ", claim);
    }
    reason += held_before ? " It held before the first tick already." : "";
    if (const auto unplayed = input.events.end() - next; unplayed > 0) {
        reason += fmt::format(" Not played: the last {}.", counted(unplayed, "event"));
    }
    return reason;
}

/// The tape has input alone, so that it tests the files as they are from now on.
Status keep_as_test(Opened& opened, const Recording& recording, const Tape& input, const std::string& path) {
    Tape tape = recording.tape_for(opened.project);
    tape.file = path;
    tape.files.clear();
    tape.edits.clear();
    const World& world = recording.world();
    tape.expectations = {{tape.frames, Json::object({{"state", state_name(world.state)}, {"score", world.score}})}};
    for (const Tape::Expectation& until : input.expectations) {
        tape.expectations.push_back({tape.frames, until.claims});
    }
    for (Tape::Expectation& expectation : tape.expectations) {
        expectation.claims.set("f", tape.frames);
    }
    Problems failures;
    play_through(opened.project, tape, failures);
    if (has_errors(failures)) {
        return Problem{"not kept, since it fails with the files as they are: " + failures.front().message, path};
    }
    return opened.folder.commit({{path, write_tape(tape, world.actions)}});
}

} // namespace

Result<ToolReply> step_tool(Toolbox& box, const Json& arguments) {
    Result<Opened> opened = box.open();
    Result<Tape> input = opened ? tape_of_input(arguments, actions_of(opened->project)) : opened.problem();
    Tape start;
    if (const Status ready = input ? set_start(start, arguments, opened->project) : input.problem(); !ready) {
        return ready.problem();
    }
    if (std::string objection = objection_to(arguments, *input, *opened); !objection.empty()) {
        return Problem{std::move(objection)};
    }
    const Json* handle = arguments.find("game");
    Result<HeldGame*> found =
        handle != nullptr ? box.games.find(handle->text()) : &box.games.start(opened->project, start);
    if (!found) {
        return found.problem();
    }
    HeldGame& game = **found;
    Recording& recording = game.recording();
    if (const Json* tick = arguments.find("back_to")) {
        if (tick->number() > recording.length()) {
            return Problem{fmt::format("this game has been played only up to tick {}", recording.length())};
        }
        recording.seek(static_cast<int>(tick->number()));
    }

    ToolReply reply;
    for (const std::string& path : game.follow(opened->project)) {
        reply.add(path + " has changed.");
    }
    if (!game.objections().empty()) {
        reply.add("The game plays on with the last good version, because of these:");
        reply.add(game.objections());
    }
    // If project.json is held back, the game counts its actions differently.
    recording.latest_project();
    if (input = tape_of_input(arguments, recording.world().actions); !input) {
        return input.problem();
    }
    for (const Problem& error : recording.errors()) {
        reply.add("Earlier, this error switched its behaviour off: " + describe(error));
    }
    Problems errors = handle != nullptr ? Problems() : diagnose(opened->project);
    append(errors, recording.game().take_errors());
    PlayLog log(arguments);
    const int usual = input->frames + (input->expectations.empty() ? 0 : ticks_to_wait);
    if (const std::string reason =
            play(recording, *input, static_cast<int>(arguments["ticks"].number(usual)), log, errors);
        !reason.empty()) {
        reply.add(reason);
    }
    reply.add(errors);
    if (const std::string path(arguments["keep"].text()); !path.empty()) {
        const Status kept = keep_as_test(*opened, recording, *input, path);
        kept ? reply.add("Kept as " + path + ", which passes.") : reply.add(Problems{kept.problem()});
    }
    log.finish(recording.game(), reply);
    if (arguments["picture"].boolean()) {
        reply.show(picture_of(recording.world()));
    }
    reply.text.insert(0, fmt::format("game \"{}\": {}\n", game.handle(), standing_of(recording.world())));
    return reply;
}

} // namespace pinwheel::agent
