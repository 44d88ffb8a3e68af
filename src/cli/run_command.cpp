#include "audio/mixer.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "media/wav.h"
#include "model/check_values.h"
#include "player/diagnose.h"
#include "player/opened.h"
#include "player/replay.h"
#include "player/report.h"
#include "profiler/profile.h"
#include "profiler/profile_report.h"
#include "profiler/stopwatch.h"
#include "profiler/survey.h"
#include "profiler/trace_file.h"
#include "sim/world_hash.h"

#include <fmt/core.h>

#include <chrono>

namespace pinwheel {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int default_frames = 60;
constexpr int warm_up_ticks = 30;
constexpr std::size_t max_report_lines = 1'000'000;
constexpr int max_audio_frames = 20 * 60 * ticks_per_second;

double milliseconds(Clock::duration time) {
    return std::chrono::duration<double, std::milli>(time).count();
}

/// A mistake in the tape goes to `problems`, and gives nothing.
std::optional<Tape> tape_for(const Opened& opened, const RunOptions& options, Problems& problems) {
    Tape tape{.frames = default_frames};
    if (!options.tape.empty()) {
        Problems found;
        tape = opened.find_tape(options.tape, found);
        append(problems, found);
        if (has_errors(found)) {
            return std::nullopt;
        }
    }
    tape.frames = options.frames.value_or(tape.frames);
    tape.seed = options.seed.value_or(tape.seed);
    return tape;
}

class Run {
public:
    Run(const Project& project, const Tape& tape, const RunOptions& options, Problems& problems)
        : replay_(project, tape), options_(options), problems_(problems) {
        if (options.profile || !options.trace.empty()) {
            profile_.settings = {.history = profiler::longest_history, .triggers = {}};
            replay_.world().meter = &stopwatch_.emplace();
        }
    }

    void play() {
        observe();
        while (!replay_.is_over()) {
            const Clock::time_point start = Clock::now();
            replay_.step();
            if (replay_.frame() == warm_up_ticks + 1) {
                tick_time_ = {};
            }
            tick_time_ += Clock::now() - start;
            if (stopwatch_) {
                profiler::gauge_world(*stopwatch_, replay_.game());
                profile_.add(stopwatch_->metrics(), stopwatch_->take_frame(replay_.frame()));
            }
            observe();
            if (!options_.audio.empty() && replay_.frame() <= max_audio_frames) {
                append_pcm(mix_, mixer_.mix(world()));
            }
        }
    }

    const World& world() { return replay_.world(); }

    Status write_trace() const { return write_file(options_.trace, profiler::trace_text(profile_.history())); }

    Status write_mix() const {
        if (replay_.frame() > max_audio_frames) {
            return Problem{fmt::format("sound can be written for {} ticks at most", max_audio_frames), options_.audio};
        }
        return write_file(options_.audio, encode_wav(mix_));
    }

    /// Of the ticks after the warm-up; of all, in a run too short to have any.
    double mean_tick_milliseconds() const {
        const int frame = replay_.frame();
        return milliseconds(tick_time_) / std::max(1, frame > warm_up_ticks ? frame - warm_up_ticks : frame);
    }

    Json report() && {
        if (left_out_ > 0) {
            problems_.push_back(
                {.message = fmt::format("a report holds {} log lines and as many probes; {} are left out",
                                        max_report_lines, left_out_),
                 .severity = Severity::warning});
        }
        Json report = Json::object({{"frames", replay_.frame()},
                                    {"hash", world_hash(world())},
                                    {"state", state_name(world().state)},
                                    {"score", world().score}});
        report.set("probes", std::move(probes_));
        report.set("log", std::move(log_));
        if (options_.profile) {
            report.set("profile", profiler::profile_report(profile_.history(), replay_.game()));
        }
        return report;
    }

private:
    void observe() {
        append(problems_, replay_.game().take_errors());
        append(problems_, replay_.check_expectations());
        for (std::string& line : replay_.game().take_log()) {
            if (options_.json) {
                log_.emplace_back(std::move(line));
            } else {
                print_line(line);
            }
        }
        const int frame = replay_.frame();
        if (replay_.is_over() || (options_.every > 0 && frame > 0 && frame % options_.every == 0)) {
            probe(world(), options_.probes, probes_);
        }
        if (!options_.json) {
            for (const Json& line : std::exchange(probes_, {})) {
                print_line(probe_line(line));
            }
        }
        for (Json::Array* lines : {&log_, &probes_}) {
            if (lines->size() > max_report_lines) {
                left_out_ += lines->size() - max_report_lines;
                lines->resize(max_report_lines);
            }
        }
    }

    Replay replay_;
    const RunOptions& options_;
    Problems& problems_;
    Clock::duration tick_time_{};
    std::optional<profiler::Stopwatch> stopwatch_;
    profiler::Profile profile_;
    Mixer mixer_;
    std::vector<std::int16_t> mix_;
    Json::Array probes_;
    Json::Array log_;
    std::uint64_t left_out_ = 0;
};

Result<Image> take_shot(const Host& host, const RunOptions& options, const World& world) {
    if (host.shot == nullptr) {
        return needs_desktop("draw");
    }
    if (options.graph.empty()) {
        return host.shot(world, options.size);
    }
    const Asset* graph = world.project->find(options.graph);
    if (graph == nullptr || !graph->is_graph()) {
        return Problem{reference_objection(*world.project, options.graph, "behavior")};
    }
    return host.graph_picture(*world.project, *graph);
}

void write_media(const Host& host, const RunOptions& options, const Project& project, Run& run, const Tape& tape,
                 Problems& problems) {
    const World& world = run.world();
    const auto note = [&](const Status& written) {
        if (!written) {
            problems.push_back(written.problem());
        }
    };
    const auto frames = static_cast<int>(world.tick);
    if (!options.shot.empty()) {
        note(write_picture(options.shot, take_shot(host, options, world)));
    }
    if (!options.sheet.empty()) {
        note(write_picture(options.sheet, host.contact_sheet != nullptr ? host.contact_sheet(project, tape, frames)
                                                                        : needs_desktop("draw")));
    }
    if (!options.audio.empty()) {
        note(run.write_mix());
    }
    if (!options.trace.empty()) {
        note(run.write_trace());
    }
}

Json report_of_no_run() {
    return Json::object({{"frames", 0},
                         {"hash", ""},
                         {"state", state_name(GameState::stopped)},
                         {"score", 0},
                         {"probes", Json::array()},
                         {"log", Json::array()}});
}

} // namespace

int run_command(const Host& host, const RunOptions& options) {
    const Clock::time_point start = Clock::now();
    const Result<Opened> opened = open_game(host, options.path);
    if (!opened) {
        return finish_report(report_of_no_run(), {opened.problem()}, options.json);
    }
    const bool decodes = !options.shot.empty() || !options.sheet.empty() || !options.audio.empty();
    Problems problems = diagnose(opened->project, decodes ? PictureCheck::whole : PictureCheck::headers);
    append(problems, opened->warnings);
    const std::optional<Tape> tape = tape_for(*opened, options, problems);
    if (!tape) {
        return finish_report(report_of_no_run(), problems, options.json);
    }

    Run run(opened->project, *tape, options, problems);
    const double load_time = milliseconds(Clock::now() - start);
    run.play();
    write_media(host, options, opened->project, run, *tape, problems);
    const double tick_time = run.mean_tick_milliseconds();

    Json report = std::move(run).report();
    if (options.timing) {
        report.set("timing", Json::object({{"load_ms", load_time}, {"tick_ms", tick_time}}));
    }
    if (!options.json) {
        print_line(fmt::format("{} ticks, {}, score {}, hash {}", json_line(report["frames"]), report["state"].text(),
                               json_line(report["score"]), report["hash"].text()));
        if (options.timing) {
            print_line(fmt::format("loaded in {:.1f} ms; {:.4f} ms a tick", load_time, tick_time));
        }
        if (options.profile) {
            std::ranges::for_each(profiler::profile_lines(report["profile"]), print_line);
        }
    }
    return finish_report(std::move(report), problems, options.json);
}

} // namespace pinwheel
