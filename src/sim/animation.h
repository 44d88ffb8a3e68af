// Each sprite's clock. What a sprite shows follows from its clock and its animation's `Timeline`, when it is drawn.
#pragma once

#include "model/timeline.h"
#include "sim/world.h"

namespace pinwheel {

/// How far a sprite is into the animation that it wears. One that it was given since the clocks last ran is at 0.
inline double animation_seconds(const Sprite& sprite) {
    return sprite.playing == sprite.texture ? sprite.age * tick_seconds : 0;
}

struct FinishedAnimation {
    Entity sprite;
    Symbol animation;
};

/// Holds no state of the game, so a world can be restored under it.
class Animator {
public:
    /// Reads the animations of the world's project.
    void reload(World& world);

    /// Runs the clock of every active sprite that wears an animation for a tick.
    void advance(World& world);
    /// The animations that the last `advance` brought to their end, in order of their sprites' creation.
    std::span<const FinishedAnimation> finished() const { return finished_; }

private:
    const Timeline* find(Symbol reference) const;

    /// Sorted by their paths' symbols.
    std::vector<std::pair<Symbol, Timeline>> timelines_;
    std::vector<FinishedAnimation> finished_;
};

} // namespace pinwheel
