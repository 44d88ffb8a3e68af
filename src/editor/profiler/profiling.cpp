#include "editor/profiler/profiling.h"

#include "player/private_files.h"
#include "profiler/trace_file.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

constexpr std::string_view captures_folder = "captures";

} // namespace

Profiling::Profiling(Session& session) : session_(&session) {
    monitor_.profile.settings = profiler::load_settings(session.folder());
}

void Profiling::grant_wish() {
    const Wish wish = std::exchange(wish_, Wish::none);
    if (wish == Wish::attach) {
        Result<RemoteGame> remote = attach_to_game(session_->folder());
        if (!remote) {
            session_->console().notify("Not attached: " + remote.problem().message + '.');
            return;
        }
        remote_ = std::move(*remote);
    } else if (wish == Wish::detach) {
        remote_ = nullptr;
    }
    if (wish == Wish::attach || wish == Wish::clear) {
        monitor_.forget();
        held_.reset();
        survey_ = {};
    }
}

void Profiling::begin_frame() {
    grant_wish();
    LiveGame* game = is_attached() ? nullptr : session_->running_game();
    if (std::exchange(game_, game) != game && game != nullptr) {
        monitor_.forget();
        held_.reset();
    }
    if (game != nullptr) {
        monitor_.is_wanted = is_measuring;
        monitor_.begin_frame(*game);
    }
}

void Profiling::end_frame() {
    LiveGame* game = session_->running_game();
    if (game == nullptr || game != game_) {
        return;
    }
    monitor_.end_frame(*game);
    if (session_->tab() != Tab::profiler) {
        frames_to_survey_ = 0;
    } else if (--frames_to_survey_ <= 0 || game->paused()) {
        frames_to_survey_ = 20;
        survey_ = profiler::survey(game->game(), page_);
    }
}

void Profiling::keep_in_step() {
    if (is_attached() && !remote_(monitor_.profile, survey_, page_)) {
        remote_ = nullptr;
        session_->console().notify("The attached game has ended.");
    }
}

void Profiling::choose_frame(std::size_t index) {
    if (!held_) {
        held_ = profiler::Capture{"Held", monitor_.profile.history()};
    }
    chosen_frame_ = index;
}

void Profiling::show(profiler::Capture capture) {
    const auto& frames = held_.emplace(std::move(capture)).footage.frames;
    const auto length = [](const profiler::Frame& frame) { return frame.value(profiler::whole_frame); };
    chosen_frame_ = static_cast<std::size_t>(std::ranges::max_element(frames, {}, length) - frames.begin());
}

void Profiling::turn_to(profiler::Page page) {
    page_ = page;
    frames_to_survey_ = 0;
}

void Profiling::set_budget(const std::string& key, double budget) {
    monitor_.profile.set_budget(key, budget);
    if (const std::optional<std::size_t> metric = held_ ? held_->footage.find(key) : std::nullopt) {
        held_->footage.metrics[*metric].budget = budget;
    }
}

void Profiling::save_settings() {
    if (const Status saved = profiler::save_settings(session_->folder(), monitor_.profile.settings); !saved) {
        session_->console().report(saved.problem());
    }
}

void Profiling::save(const profiler::Footage& footage, Desktop& desktop) {
    list_saved_captures();
    const std::string stem = fmt::format("ticks-{}-{}", footage.frames.front().tick, footage.frames.back().tick);
    std::string name = stem + std::string(profiler::trace_ending);
    for (int copy = 2; std::ranges::count(saved_, name) > 0; ++copy) {
        name = fmt::format("{} ({}){}", stem, copy, profiler::trace_ending);
    }
    const std::string text = profiler::trace_text(footage);
    const Result<std::string> path = save_private_file(session_->folder(), join_path(captures_folder, name), text);
    if (!path) {
        session_->console().report(path.problem());
    } else {
        session_->console().notify(desktop.download(name, text) ? "Downloaded " + name : "The trace is in " + *path);
    }
    list_saved_captures();
}

void Profiling::list_saved_captures() {
    saved_ = list_private_files(session_->folder(), captures_folder);
    std::erase_if(saved_, [](const std::string& name) { return !name.ends_with(".json"); });
}

void Profiling::open_saved(const std::string& name) {
    const Result<std::string> text = read_private_file(session_->folder(), join_path(captures_folder, name));
    if (Result<profiler::Footage> footage = text ? profiler::read_trace(*text, name) : text.problem()) {
        show({name, std::move(*footage)});
    } else {
        session_->console().report(footage.problem());
    }
}

} // namespace pinwheel
