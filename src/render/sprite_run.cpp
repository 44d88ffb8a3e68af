#include "render/sprite_run.h"

#include "base/second_core.h"
#include "base/simd.h"
#include "render/framing.h"

#include <atomic>

namespace pinwheel {
namespace {

constexpr std::size_t sprites_in_piece = 2048;

struct Piece {
    std::size_t rows = 0;
    std::size_t quads = 0;
};

/// Up to the first that is not like `model`.
Piece fill_quads(Quad* __restrict quads, const Quad blank, const DrawList::Projection projection,
                 const SpriteRows sprites, const Sprite model, const Affine space, Level level, double blend) {
    Piece done;
    for (const std::uint32_t row : sprites.rows) {
        const Sprite& sprite = sprites.sprites[row];
        if (sprite.texture != model.texture || sprite.blend != model.blend) {
            break;
        }
        ++done.rows;
        if (!sprites.presences[row].shown || sprites.presences[row].level != level || sprite.color.a == 0) {
            continue;
        }
        const Affine place = projection.to_pixels(
            space * blended_local(sprites.positions[row], sprites.poses[row], sprites.previous[row], blend));
        const Vec2 size = model.texture == Symbol::empty ? Vec2{sprite.width, sprite.height} : flipped_size(sprite);
        if (const auto corners = projection.corners_if_seen(place, size)) {
            quads[done.quads++] = {in_floats(*corners), blank.source, sprite.color, blank.slot};
        }
    }
    return done;
}

} // namespace

SpriteRows SpriteRows::of(const World& world, Entity first, std::span<const std::uint32_t> rows) {
    const auto column = [&]<typename T>(const T* cell) { return cell - rows.front(); };
    return {column(&world.get<Presence>(first)), column(&world.get<Position>(first)), column(&world.get<Pose>(first)),
            column(&world.get<Previous>(first)), column(&world.get<Sprite>(first)),   rows};
}

std::size_t SpriteRows::count_level_with_first() const {
    const double z = positions[rows.front()].z;
    const auto count_within = [&](std::size_t first, std::size_t end) {
        while (first < end && positions[rows[first]].z == z) {
            ++first;
        }
        return first;
    };
    // Where there are many levels, most are short.
    const std::size_t few = std::min(rows.size(), sprites_in_piece);
    std::size_t count = count_within(1, few);
    if (count == sprites_in_piece) {
        std::atomic<bool> all_are_level = true;
        share_rows(rows.size(), 4 * sprites_in_piece, [&](std::size_t first, std::size_t end) {
            if (all_are_level && count_within(first, end) != end) {
                all_are_level = false;
            }
        });
        count = all_are_level ? rows.size() : count_within(count, rows.size());
    }
    return count;
}

std::size_t add_sprites_alike(DrawList& list, const SpriteRows& sprites, const Affine& space, Level level, double blend,
                              const Paint& paint) {
    constexpr std::size_t most_pieces = 128;
    const Sprite& model = sprites.sprites[sprites.rows.front()];
    const std::size_t rows = std::min(sprites.rows.size(), most_pieces * sprites_in_piece);
    list.set_blend(model.blend);
    const Quad blank = list.blank_quad(paint);
    Quad* const quads = list.room_for(rows);

    // Each piece fills its own part of the room, and the gaps are closed afterwards.
    std::array<Piece, most_pieces> pieces{};
    share_rows(rows, sprites_in_piece, [&](std::size_t first, std::size_t end) {
        pieces[first / sprites_in_piece] = with_widest_vectors([&] {
            return fill_quads(quads + first, blank, list.projection(), sprites.part(first, end - first), model, space,
                              level, blend);
        });
    });
    Piece all;
    for (std::size_t first = 0; first < rows && all.rows == first; first += sprites_in_piece) {
        const Piece& piece = pieces[first / sprites_in_piece];
        if (all.quads != first) {
            std::copy_n(quads + first, piece.quads, quads + all.quads);
        }
        all = {all.rows + piece.rows, all.quads + piece.quads};
    }
    list.keep(all.quads);
    return all.rows;
}

} // namespace pinwheel
