#include "sim/animation.h"

#include <algorithm>

namespace pinwheel {

void Animator::reload(World& world) {
    timelines_.clear();
    for (const auto& [path, asset] : world.project->assets) {
        if (asset.is(TypeId::animation)) {
            // For good, because no sweep looks at `Sprite::playing`.
            timelines_.emplace_back(world.symbols.intern_for_good(path), asset);
        }
    }
    std::ranges::sort(timelines_, {}, &std::pair<Symbol, Timeline>::first);
}

const Timeline* Animator::find(Symbol reference) const {
    const auto found = std::ranges::lower_bound(timelines_, reference, {}, &std::pair<Symbol, Timeline>::first);
    return found != timelines_.end() && found->first == reference ? &found->second : nullptr;
}

void Animator::advance(World& world) {
    finished_.clear();
    if (timelines_.empty()) {
        return;
    }
    // Most sprites wear what the one before them does.
    Symbol worn = Symbol::empty;
    const Timeline* timeline = nullptr;
    world.entities.each<Sprite, const Presence>([&](Entity object, Sprite& sprite, const Presence& presence) {
        if (sprite.texture != worn) {
            worn = sprite.texture;
            timeline = find(worn);
        }
        if (const Symbol playing = timeline != nullptr ? worn : Symbol::empty; sprite.playing != playing) {
            sprite.playing = playing;
            sprite.age = 0;
        }
        if (timeline != nullptr && presence.active && !timeline->is_over(animation_seconds(sprite))) {
            ++sprite.age;
            if (timeline->is_over(animation_seconds(sprite))) {
                finished_.push_back({object, worn});
            }
        }
    });
    std::ranges::sort(finished_, {},
                      [&](const FinishedAnimation& event) { return world.get<Identity>(event.sprite).serial; });
}

} // namespace pinwheel
