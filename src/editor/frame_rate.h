#pragma once

#include <cmath>
#include <optional>

namespace pinwheel {

/// Counts the frames that are drawn anyway, over half a second at a time. It never asks for one.
class FrameRate {
public:
    /// `now` is in seconds on any clock. `follows_rest` is whether the editor slept before this frame.
    void count(double now, bool follows_rest) {
        constexpr double span = 0.5;
        ++frames_;
        if (follows_rest) {
            per_second_.reset();
        } else if (now - since_ >= span) {
            per_second_ = static_cast<int>(std::lround(frames_ / (now - since_)));
        } else {
            return;
        }
        since_ = now;
        frames_ = 0;
    }

    /// Nothing until frames have come without a rest for half a second.
    std::optional<int> per_second() const { return per_second_; }

private:
    std::optional<int> per_second_;
    double since_ = 0;
    int frames_ = 0;
};

} // namespace pinwheel
