#include "sim/animation.h"

#include <algorithm>

namespace pinwheel {
namespace {

void begin(Sprite& sprite, Symbol animation) {
    sprite.texture = animation;
    sprite.age = 0;
    sprite.is_held = false;
}

} // namespace

void play_animation(World& world, Entity sprite, Symbol animation, Intent intent) {
    constexpr std::size_t longest_queue = 64;
    Sprite& shown = world.get<Sprite>(sprite);
    auto playlist = std::ranges::lower_bound(world.playlists, to_slot(sprite), {},
                                             [](const Playlist& each) { return to_slot(each.sprite); });
    const bool is_busy = playlist != world.playlists.end() && playlist->sprite == sprite;
    if (intent == Intent::wear) {
        (is_busy ? playlist->resting : shown.texture) = animation;
        return;
    }
    if (!is_busy) {
        playlist = world.playlists.insert(playlist, {sprite, shown.texture});
    }
    animation = world.symbols.intern_for_good(world.symbols.text(animation));
    if (intent == Intent::queue && is_busy) {
        if (playlist->resumes && playlist->queue.size() < longest_queue) {
            playlist->queue.push_back(animation);
        }
    } else if (intent >= Intent::force || !playlist->is_forced) {
        *playlist = {sprite, playlist->resting, {animation}, intent >= Intent::force, intent != Intent::force_for_good};
        begin(shown, animation);
    }
}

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

bool Animator::follow(World& world, Playlist& playlist) {
    Sprite* sprite = world.entities.get<Sprite>(playlist.sprite);
    const Timeline* timeline = sprite != nullptr ? find(sprite->texture) : nullptr;
    // Whoever sets the texture directly has the last word.
    if (timeline == nullptr || sprite->texture != playlist.queue.front()) {
        return true;
    }
    if (sprite->is_held || animation_seconds(*sprite) < timeline->length() - 1e-9) {
        return false;
    }
    if (timeline->repeats()) {
        finished_.push_back({playlist.sprite, sprite->texture});
    }
    if (!playlist.resumes) {
        sprite->age -= timeline->repeats() && sprite->age > 0 ? 1 : 0;
        sprite->is_held = true;
        return false;
    }
    playlist.queue.erase(playlist.queue.begin());
    playlist.is_forced = false;
    begin(*sprite, playlist.queue.empty() ? playlist.resting : playlist.queue.front());
    return playlist.queue.empty();
}

void Animator::advance(World& world) {
    finished_.clear();
    if (timelines_.empty() && world.playlists.empty()) {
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
            sprite.is_held = false;
        }
        if (timeline != nullptr && presence.active && !sprite.is_held &&
            !timeline->is_over(animation_seconds(sprite))) {
            ++sprite.age;
            if (timeline->is_over(animation_seconds(sprite))) {
                finished_.push_back({object, worn});
            }
        }
    });
    std::erase_if(world.playlists, [&](Playlist& playlist) { return follow(world, playlist); });
    std::ranges::sort(finished_, {},
                      [&](const FinishedAnimation& event) { return world.get<Identity>(event.sprite).serial; });
}

} // namespace pinwheel
