#pragma once

#include "model/timeline.h"

namespace pinwheel {

/// Where the Animation tab is in its animation: playing, or paused on the selected picture. That selection is the
/// tab's own, so the inspector goes on showing the animation.
class Playhead {
public:
    /// Moves on by `seconds` if it is playing. `shown` is good after this.
    void advance(const Asset& animation, double seconds);

    bool is_playing() const { return playing_; }
    /// The index of the picture on the screen.
    std::size_t shown() const { return shown_; }
    /// A picture's id; empty while playing.
    const std::string& selected() const { return selected_; }

    /// From the picture on the screen; from the start if the animation has ended there.
    void play(const Asset& animation);
    /// If the picture is not there at the next `advance`, the one that is in the last one's place is selected.
    void pause_on(std::string id);

private:
    bool playing_ = true;
    double seconds_ = 0;
    std::size_t shown_ = 0;
    std::string selected_;
};

/// The record at `index` among an animation's pictures; null past the end.
const Json* picture_at_index(const Asset& animation, std::size_t index);

} // namespace pinwheel
