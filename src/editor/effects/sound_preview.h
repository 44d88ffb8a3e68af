#pragma once

#include "audio/mixer.h"
#include "editor/desktop.h"
#include "player/tick_clock.h"

namespace pinwheel {

/// A sound's shape, and a button that plays it through its group. For a group, it is the first sound in that.
class SoundPreview {
public:
    void draw(const Project& project, const Asset& asset, Desktop& desktop);
    /// In the next frame, when the edits of this one have been made.
    void play_soon() { wants_play_ = true; }

private:
    void play(const Project& project, const Asset& sound);
    void advance(const Project& project, Desktop& desktop);
    void draw_wave(const SoundClip& clip, double played);

    /// There while it plays.
    std::optional<World> world_;
    std::optional<Mixer> mixer_;
    TickClock clock_;
    std::string path_;
    int last_frame_ = 0;
    bool wants_play_ = false;
    ClipLibrary clips_;
    /// The loudest sample in each stretch of that clip.
    std::shared_ptr<const SoundClip> drawn_;
    std::vector<float> peaks_;
};

} // namespace pinwheel
