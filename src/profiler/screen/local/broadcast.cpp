#include "profiler/screen/local/broadcast.h"

namespace pinwheel::profiler {
namespace {

constexpr std::string_view channel = "profiler";

} // namespace

BroadcastMonitor::BroadcastMonitor(const std::string& folder) {
    profile.settings = load_settings(folder);
    if (Result<std::unique_ptr<LocalListener>> listener = LocalListener::open(channel_name(folder, channel))) {
        listener_ = std::move(*listener);
    }
}

void BroadcastMonitor::begin_frame(LiveGame& play) {
    if (listener_ && --frames_to_next_look_ <= 0) {
        frames_to_next_look_ = 10;
        if (std::optional<Duplex> line = listener_->take_caller()) {
            caller_ = Caller{std::move(*line)};
        }
    }
    is_wanted = always_measures || caller_;
    Monitor::begin_frame(play);
}

void BroadcastMonitor::end_frame(LiveGame& play) {
    const std::size_t before = frames();
    Monitor::end_frame(play);
    if (!caller_) {
        return;
    }
    Duplex& line = caller_->line;
    line.pump();
    while (const std::optional<std::string> text = line.take_line()) {
        if (const Result<Json> wish = parse_json(*text, {})) {
            const auto index = [&](const char* key) {
                return static_cast<std::size_t>(std::clamp((*wish)[key].number(), 0.0, 1e9));
            };
            caller_->page = {index("table"), index("first")};
            caller_->frames_left = 0;
        }
    }
    Json news = Json::object();
    if (const Footage& history = profile.history(); frames() != before) {
        news.set("footage", to_json(history, std::exchange(caller_->metrics_sent, history.metrics.size()),
                                    history.frames.size() - 1));
    }
    if (--caller_->frames_left <= 0) {
        caller_->frames_left = 20;
        news.set("survey", survey(play.game(), caller_->page));
    }
    line.send(json_line(news) + '\n');
    if (line.has_ended()) {
        caller_.reset();
    }
}

Result<Attachment> Attachment::open(const std::string& folder) {
    Result<std::optional<Duplex>> line = call_listener(channel_name(folder, channel));
    if (!line || !*line) {
        return line ? Problem{"no game of this project is running in a window of its own; start one with `pinwheel "
                              "play`"}
                    : line.problem();
    }
    return Attachment(std::move(**line));
}

bool Attachment::receive(Profile& profile, Json& survey, Page wanted) {
    if (std::exchange(asked_, wanted) != wanted) {
        line_.send(json_line(Json::object({{"table", wanted.table}, {"first", wanted.first}})) + '\n');
    }
    line_.pump();
    while (const std::optional<std::string> text = line_.take_line()) {
        Result<Json> news = parse_json(*text, {});
        if (Json* latest = news ? news->find("survey") : nullptr) {
            survey = std::move(*latest);
        }
        append_json(arrived_, news ? (*news)["footage"] : Json());
        for (Frame& frame : std::exchange(arrived_.frames, {})) {
            profile.add(arrived_.metrics, std::move(frame));
        }
    }
    return !line_.has_ended();
}

} // namespace pinwheel::profiler
