// How the engine tells a profiler what it is doing. It reads no clock itself, and nothing comes back, so a meter cannot
// change a game.
#pragma once

#include <cstdint>
#include <string_view>

namespace pinwheel {

/// What a measurement is about. Two topics may use the same name.
enum class Topic : std::uint8_t { frame, system, behavior, render, world, game };

/// The unit and the budget count the first time that a name is used.
struct Measure {
    Topic topic;
    std::string_view name;
    std::string_view unit{};
    /// The most that a frame should come to; 0 for no limit.
    double budget = 0;
};

class Meter {
public:
    virtual ~Meter() = default;

    /// Timers nest.
    virtual void begin(const Measure& timer) = 0;
    virtual void end() = 0;
    /// A counter adds up over a frame, and a gauge keeps its value until the next.
    virtual void count(const Measure& counter, double amount) = 0;
    virtual void gauge(const Measure& gauge, double value) = 0;
    /// A line for the event log, such as "made" and "Coin".
    virtual void note(std::string_view what, std::string_view subject) = 0;
};

/// Times the rest of its scope, if there is a meter.
class Timed {
public:
    Timed(Meter* meter, Topic topic, std::string_view name) : meter_(meter) {
        if (meter_ != nullptr) [[unlikely]] {
            meter_->begin({topic, name});
        }
    }
    Timed(const Timed&) = delete;
    Timed& operator=(const Timed&) = delete;
    ~Timed() {
        if (meter_ != nullptr) [[unlikely]] {
            meter_->end();
        }
    }

private:
    Meter* meter_;
};

} // namespace pinwheel
