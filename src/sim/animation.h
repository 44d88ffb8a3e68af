// Each sprite's clock. What a sprite shows follows from its clock and its animation's `Timeline`, when it is drawn.
#pragma once

#include "model/timeline.h"
#include "sim/world.h"

namespace pinwheel {

/// How far a sprite is into the animation that it wears. One that it was given since the clocks last ran is at 0.
inline double animation_seconds(const Sprite& sprite) {
    return sprite.playing == sprite.texture ? sprite.age * tick_seconds : 0;
}

enum class Intent : std::uint8_t {
    /// What the sprite wears whenever it has nothing else to play.
    wear,
    /// Once through, in place of what is queued.
    once,
    queue,
    /// Once through, and nothing but another forced one gets in between. After the last, the sprite stays as it ends.
    force,
    force_for_good
};

/// `sprite` must be one, and `animation` an animation's path, unless it is to be worn.
void play_animation(World& world, Entity sprite, Symbol animation, Intent intent);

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
    /// Returns whether it is through.
    bool follow(World& world, Playlist& playlist);

    /// Sorted by their paths' symbols.
    std::vector<std::pair<Symbol, Timeline>> timelines_;
    std::vector<FinishedAnimation> finished_;
};

} // namespace pinwheel
