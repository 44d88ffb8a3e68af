#include "render/draw_list.h"

#include <algorithm>

namespace pinwheel {

void DrawList::reset(const View& view, Color background) {
    view_ = view;
    background_ = background;
    projection_ = {view.world.min, view.scale(), view.viewport.rect()};
    quad_count_ = 0;
    batches_.assign(1, {});
    last_texture_ = TextureId::none;
    last_slot_ = 0;
    blend_ = Blend::normal;
    has_scenery_ = false;
    lines_.clear();
    borrowed_.clear();
}

void DrawList::borrow_textures(const DrawList& other) {
    for (const Batch& batch : other.batches_) {
        borrowed_.insert(borrowed_.end(), batch.textures.begin(), batch.textures.end());
    }
}

void DrawList::add_corners(const std::array<Vec2, 4>& corners, const Paint& paint) {
    const auto [left, right] = std::ranges::minmax(corners, {}, &Vec2::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Vec2::y);
    const Rect box{{left.x, top.y}, {right.x, bottom.y}};
    if (paint.color.a > 0 && projection_.visible.overlaps(box) && box.size().x + box.size().y < 1e30) {
        push(corners, paint);
    }
}

void DrawList::begin_batch(Blend blend) {
    if (batches_.back().first_quad == quad_count_) {
        batches_.pop_back();
    }
    batches_.push_back({.first_quad = quad_count_, .blend = blend});
    blend_ = blend;
    last_texture_ = TextureId::none;
    last_slot_ = 0;
}

bool DrawList::uses(TextureId texture) const {
    return std::ranges::count(borrowed_, texture) > 0 || std::ranges::any_of(batches_, [texture](const Batch& batch) {
               return std::ranges::count(batch.textures, texture) > 0;
           });
}

std::uint32_t DrawList::slot_for(TextureId texture) {
    if (texture == TextureId::none) {
        return 0;
    }
    for (std::uint32_t i = 0; i < batches_.back().texture_count; ++i) {
        if (batches_.back().textures[i] == texture) {
            return i + 1;
        }
    }
    if (batches_.back().texture_count == Batch::max_textures) {
        begin_batch(blend_);
    }
    Batch& batch = batches_.back();
    batch.textures[batch.texture_count++] = texture;
    return static_cast<std::uint32_t>(batch.texture_count);
}

} // namespace pinwheel
