// What is kept of a game's frames: the latest, and those around a spike.
#pragma once

#include "model/schema/property.h"
#include "profiler/footage.h"

#include <map>

namespace pinwheel::profiler {

/// In frames: a minute.
constexpr std::size_t longest_history = 3600;

struct Settings {
    // Frames: of the history, and of a capture on either side of its spike.
    std::size_t history = 600;
    std::size_t before = 60;
    std::size_t after = 30;
    /// Both by a metric's key. A trigger starts a capture when its metric rises above the number.
    std::map<std::string, double, std::less<>> triggers{{"frame/tick", 16}};
    std::map<std::string, double, std::less<>> budgets{};

    struct Count {
        std::size_t Settings::* member;
        Property property;
    };
    /// The first three, with their ranges.
    static std::span<const Count> counts();
};

/// From the project's `.pinwheel/profiler.json`. What is missing or malformed has its default.
Settings load_settings(const std::string& project_folder);
Status save_settings(const std::string& project_folder, const Settings& settings);

struct Capture {
    std::string title;
    Footage footage;
};

class Profile {
public:
    static constexpr std::size_t max_captures = 10;

    Settings settings;

    /// `metrics` begins with those that it has had since the last `forget`.
    void add(std::span<const Metric> metrics, Frame frame);
    /// Before the frames of another game. The captures stay.
    void forget();
    void set_budget(const std::string& key, double budget);

    const Footage& history() const { return history_; }
    /// The latest is last.
    const std::deque<Capture>& captures() const { return captures_; }
    /// Of the whole history, which must not be empty.
    void capture_now();

private:
    struct Spike {
        std::string title;
        std::size_t frames_since = 0;
    };

    void watch_triggers();
    void capture(std::string title, std::size_t frames);

    Footage history_;
    std::deque<Capture> captures_;
    /// One that waits for the frames after it.
    std::optional<Spike> spike_;
};

} // namespace pinwheel::profiler
