// How an editor watches a game that runs in another process.
//
// The game sends a line of JSON for each frame: its `footage`, and now and then a `survey`. The editor may send
// `{"table", "first"}`, for the page of entities that it wants.
#pragma once

#include "platform/local/local_socket.h"
#include "profiler/screen/monitor.h"
#include "profiler/survey.h"

namespace pinwheel::profiler {

/// The game's side. With no one attached, it only looks for a caller now and then.
class BroadcastMonitor final : public Monitor {
public:
    /// If it cannot listen, it is a plain `Monitor`.
    explicit BroadcastMonitor(const std::string& folder);

    void begin_frame(LiveGame& play) override;
    void end_frame(LiveGame& play) override;

    /// Whether it measures with no overlay and no caller.
    bool always_measures = false;

private:
    struct Caller {
        Duplex line;
        Page page{};
        std::size_t metrics_sent = 0;
        /// Until the next survey.
        int frames_left = 0;
    };

    std::unique_ptr<LocalListener> listener_;
    std::optional<Caller> caller_;
    int frames_to_next_look_ = 0;
};

/// The editor's side.
class Attachment {
public:
    static Result<Attachment> open(const std::string& folder);

    /// Takes in what has arrived. Returns false once the game has gone.
    bool receive(Profile& profile, Json& survey, Page wanted);

private:
    explicit Attachment(Duplex line) : line_(std::move(line)) {}

    Duplex line_;
    /// Only its metrics are kept.
    Footage arrived_;
    Page asked_;
};

} // namespace pinwheel::profiler
