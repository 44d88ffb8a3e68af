// The quick way to draw many sprites that look alike.
#pragma once

#include "render/draw_list.h"
#include "sim/world.h"

namespace pinwheel {

inline Vec2 flipped_size(const Sprite& sprite) {
    return {sprite.flip_x ? -sprite.width : sprite.width, sprite.flip_y ? -sprite.height : sprite.height};
}

/// Some of a `SpriteRuns::Run`.
struct SpriteRows {
    const Presence* presences;
    const Position* positions;
    const Pose* poses;
    const Previous* previous;
    const Sprite* sprites;
    std::span<const std::uint32_t> rows;

    static SpriteRows of(const World& world, Entity first, std::span<const std::uint32_t> rows);

    /// How many at the front have the first one's `z`.
    std::size_t count_level_with_first() const;
    SpriteRows part(std::size_t first, std::size_t count) const {
        return {presences, positions, poses, previous, sprites, rows.subspan(first, count)};
    }
};

/// Adds those from the front that have the texture and blend of the first, which `paint` stands for in all but its
/// colour. Returns how many rows it has dealt with. `space` is their parent's.
std::size_t add_sprites_alike(DrawList& list, const SpriteRows& sprites, const Affine& space, Level level, double blend,
                              const Paint& paint);

} // namespace pinwheel
