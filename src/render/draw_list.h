// One picture as plain data: quads in drawing order, cut into batches that a backend draws with one call each.
// Under them may lie a 3D scene.
#pragma once

#include "base/affine3.h"
#include "base/color.h"
#include "model/schema/types.h"
#include "render/texture_id.h"
#include "render/view.h"

#include <array>
#include <cmath>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace pinwheel {

/// What fills a quad.
struct Paint {
    /// Multiplies the texture, if there is one.
    Color color{};
    TextureId texture = TextureId::none;
    /// The texels to show, or all of them if empty. None outside ever bleeds in.
    PixelRect source{};
};

/// The vertex shader reads these bytes as they are.
struct Quad {
    /// x and y in pixels, for the source's top left, top right, bottom left and bottom right. Each corner is rounded
    /// from doubles by itself, so quads that share a corner get the same floats and leave no crack.
    std::array<float, 8> corners;
    /// x, y, width and height.
    std::array<std::uint16_t, 4> source;
    Color color;
    /// Counts the batch's textures from 1; 0 is plain colour.
    std::uint32_t slot;
};

/// A run of quads that ends only when it would need one texture too many, or another blend.
struct Batch {
    /// A software driver samples all of a batch's textures for every pixel, so more would cost more than they save.
    static constexpr std::size_t max_textures = 4;

    std::size_t first_quad = 0;
    std::size_t texture_count = 0;
    std::array<TextureId, max_textures> textures{};
    Blend blend = Blend::normal;
};

/// A pixel thick, in the world of a 3D scene, whose solids hide it.
struct SceneryLine {
    Vec3 from;
    Vec3 to;
    Color color;
};

struct SceneryList;

class DrawList {
public:
    /// Takes the world into the picture's pixels.
    struct Projection {
        Vec2 corner;
        Vec2 scale;
        Rect visible;

        Affine to_pixels(const Affine& place) const;
        bool can_see(Vec2 center, Vec2 reach) const { return visible.overlaps({center - reach, center + reach}); }
        /// Of a rectangle around the origin of `place`, which is in pixels.
        std::optional<std::array<Vec2, 4>> corners_if_seen(const Affine& place, Vec2 size) const;
    };

    DrawList() { reset({}, {0, 0, 0, 0}); }

    /// Starts a new picture in the memory of the last one.
    void reset(const View& view, Color background);

    /// Adds a rectangle of `size` around the origin of `place`, which is in the world. A negative size mirrors it.
    /// What cannot be seen in the viewport is left out.
    void add(const Affine& place, Vec2 size, const Paint& paint) { add_in_pixels(to_pixels(place), size, paint); }
    /// The same with `place` in the picture's pixels, for what keeps its size at every zoom.
    void add_in_pixels(const Affine& place, Vec2 size, const Paint& paint);

    /// Any four corners in the picture's pixels, in the order of a `Quad`'s.
    void add_corners(const std::array<Vec2, 4>& corners, const Paint& paint);

    /// Gives the picture a 3D scene, which fills the viewport. What comes back may still hold the last one.
    SceneryList& begin_scenery();
    /// It is drawn only with a 3D scene.
    void add_line(Vec3 from, Vec3 to, Color color) { lines_.push_back({from, to, color}); }
    /// Counts the textures of `other` among those that this list uses.
    void borrow_textures(const DrawList& other);

    /// For all that is added from now on.
    void set_blend(Blend blend) {
        if (blend != blend_) [[unlikely]] {
            begin_batch(blend);
        }
    }

    // For filling in many quads of one texture: each starts as the blank one, and the first `count` are then kept.

    Quad blank_quad(const Paint& paint);
    Quad* room_for(std::size_t count);
    void keep(std::size_t count) { quad_count_ += count; }

    const Projection& projection() const { return projection_; }
    Affine to_pixels(const Affine& place) const { return projection_.to_pixels(place); }
    /// Whether anything within `reach` of the pixel `center`, along each axis, can be seen.
    bool can_see(Vec2 center, Vec2 reach) const { return projection_.can_see(center, reach); }

    const View& view() const { return view_; }
    Color background() const { return background_; }
    std::span<const Quad> quads() const { return {quads_.data(), quad_count_}; }
    /// Each runs up to the next one's first quad. There is always at least one.
    std::span<const Batch> batches() const { return batches_; }
    bool uses(TextureId texture) const;
    /// Null for a flat picture.
    const SceneryList* scenery() const { return has_scenery_ ? scenery_.get() : nullptr; }
    std::span<const SceneryLine> lines() const { return lines_; }

private:
    void begin_batch(Blend blend);
    std::uint32_t slot_for(TextureId texture);
    void push(const std::array<Vec2, 4>& corners, const Paint& paint);

    View view_;
    Color background_;
    Projection projection_;
    /// It never shrinks, so that room in it need not be cleared.
    std::vector<Quad> quads_;
    std::size_t quad_count_ = 0;
    std::vector<Batch> batches_;
    /// The last quad's texture and slot: most quads use the same as the one before.
    TextureId last_texture_ = TextureId::none;
    std::uint32_t last_slot_ = 0;
    Blend blend_ = Blend::normal;
    std::shared_ptr<SceneryList> scenery_;
    bool has_scenery_ = false;
    std::vector<SceneryLine> lines_;
    std::vector<TextureId> borrowed_;
};

// These run for every sprite in every frame, so they are inline.

inline Affine DrawList::Projection::to_pixels(const Affine& place) const {
    const auto scaled = [this](Vec2 length) { return Vec2{length.x * scale.x, length.y * scale.y}; };
    // The view's corner is subtracted first, in doubles, so that nothing trembles far from the world's origin.
    return {scaled(place.x_axis), scaled(place.y_axis), scaled(place.origin - corner) + visible.min};
}

[[gnu::always_inline]] inline std::optional<std::array<Vec2, 4>>
DrawList::Projection::corners_if_seen(const Affine& place, Vec2 size) const {
    const Vec2 right = place.x_axis * (size.x / 2);
    const Vec2 down = place.y_axis * (size.y / 2);
    if (!can_see(place.origin, {std::abs(right.x) + std::abs(down.x), std::abs(right.y) + std::abs(down.y)})) {
        return std::nullopt;
    }
    const Vec2 top = place.origin - down;
    const Vec2 bottom = place.origin + down;
    return std::array{top - right, top + right, bottom - right, bottom + right};
}

[[gnu::always_inline]] inline std::array<float, 8> in_floats(const std::array<Vec2, 4>& corners) {
    const auto single = [](double number) { return static_cast<float>(number); };
    return {single(corners[0].x), single(corners[0].y), single(corners[1].x), single(corners[1].y),
            single(corners[2].x), single(corners[2].y), single(corners[3].x), single(corners[3].y)};
}

inline void DrawList::add_in_pixels(const Affine& place, Vec2 size, const Paint& paint) {
    if (const auto corners = projection_.corners_if_seen(place, size); corners && paint.color.a > 0) {
        push(*corners, paint);
    }
}

[[gnu::always_inline]] inline Quad DrawList::blank_quad(const Paint& paint) {
    if (paint.texture != last_texture_) {
        last_slot_ = slot_for(paint.texture);
        last_texture_ = paint.texture;
    }
    const auto texels = [](int number) { return static_cast<std::uint16_t>(number); };
    const auto& [x, y, width, height] = paint.source;
    return {{}, {texels(x), texels(y), texels(width), texels(height)}, paint.color, last_slot_};
}

inline Quad* DrawList::room_for(std::size_t count) {
    if (quad_count_ + count > quads_.size()) [[unlikely]] {
        quads_.resize(quad_count_ + count + 1024);
    }
    return &quads_[quad_count_];
}

[[gnu::always_inline]] inline void DrawList::push(const std::array<Vec2, 4>& corners, const Paint& paint) {
    const Quad blank = blank_quad(paint);
    *room_for(1) = {in_floats(corners), blank.source, blank.color, blank.slot};
    keep(1);
}

} // namespace pinwheel
