// Which of an animation's pictures shows when. Pictures go by their index, and time is in seconds from the start.
#pragma once

#include "model/project.h"

namespace pinwheel {

/// The `seconds` that one picture of an animation may have.
const Property& duration_property();
/// How long `picture`, a record of `animation`, is shown.
double duration_of(const Asset& animation, const Json& picture);

class Timeline {
public:
    /// Of no pictures.
    Timeline() = default;
    explicit Timeline(const Asset& animation);

    bool empty() const { return steps_.empty(); }
    bool repeats() const { return repeats_; }
    /// Until it ends or begins again; for ping-pong, there and back.
    double length() const { return empty() ? 0 : steps_.back().end; }
    /// Whether it plays once, and its last picture has had its time.
    bool is_over(double seconds) const;

    /// There must be a picture. A moment between two belongs to the later.
    std::size_t picture_at(double seconds) const;
    /// The same, but what plays once begins again after a rest, so that it can be watched.
    std::size_t preview_at(double seconds) const;
    /// When a picture is first shown.
    double start_of(std::size_t picture) const { return picture == 0 ? 0 : steps_[picture - 1].end; }

private:
    struct Step {
        double end;
        std::size_t picture;
    };

    std::vector<Step> steps_;
    bool repeats_ = true;
};

} // namespace pinwheel
