// How a running editor or game answers `peek` and `errors`.
//
// A caller sends one line of JSON, `{"ask": "errors"}` or `{"ask": "peek", "probes": [...]}`. It gets a line
// `{"frame": {"tick", "width", "height", "pixels"}}` for each picture, and last a line `{"report": ...}`.
#pragma once

#include "platform/local/local_socket.h"
#include "player/peek.h"

#include <list>

namespace pinwheel::agent {

/// Who listens. A caller tries them in this order.
constexpr auto lookout_kinds = std::to_array<std::string_view>({"game", "editor"});

/// What there is to see just now.
struct Outlook {
    /// As in a `Peek`.
    std::string_view activity;
    std::function<const World&()> world;
    std::function<Problems()> problems;
    DrawPicture draw;
};

class Lookout {
public:
    static Result<Lookout> open(const std::string& folder, std::string_view kind);

    /// Call after a game's ticks, and a few times a second at least. It waits for no one.
    void advance(double now, const Outlook& outlook);

private:
    struct Visit {
        Duplex caller;
        double ends_at;
        /// Null until it has come.
        Json question{};
        /// Its `frames` is the tick of the last picture.
        Json report{};
        Json::Array probes{};
        PixelSize cell{};
        std::int64_t first_tick = 0;
        int pictures = 0;
        double last_picture_at = 0;
        bool is_answered = false;
    };

    Lookout(std::unique_ptr<LocalListener> listener, std::string_view kind)
        : listener_(std::move(listener)), kind_(kind) {}

    void serve(Visit& visit, double now, const Outlook& outlook) const;
    /// Returns whether that was all.
    static bool watch(Visit& visit, double now, const Outlook& outlook);
    static void take_picture(Visit& visit, const World& world, const DrawPicture& draw);

    std::unique_ptr<LocalListener> listener_;
    std::string_view kind_;
    std::list<Visit> visits_;
};

} // namespace pinwheel::agent
