#include "sim/view.h"

#include "sim/collision/colliders.h"
#include "sim/hierarchy.h"

namespace pinwheel {
namespace {

Rect text_box(const Text& text, std::string_view words) {
    constexpr double letter_width = 0.56;
    constexpr double line_height = 1.21;
    double lines = 1;
    double letters = 0;
    double longest = 0;
    for (const char byte : words) {
        const bool starts_letter = (static_cast<unsigned char>(byte) & 0xc0U) != 0x80;
        lines += byte == '\n' ? 1 : 0;
        letters = byte == '\n' ? 0 : letters + (starts_letter ? 1 : 0);
        longest = std::max(longest, letters);
    }
    const Vec2 size = Vec2{longest * letter_width, lines * line_height} * text.font_size;
    const double side = text.align == Align::left ? 1 : text.align == Align::right ? -1 : 0;
    return Rect::around({side * size.x / 2, 0}, size);
}

} // namespace

Entity active_camera(const World& world) {
    Entity only;
    int count = 0;
    world.entities.each<const Camera, const Presence>([&](Entity camera, const Camera&, const Presence& presence) {
        if (presence.active) {
            only = camera;
            ++count;
        }
    });
    for (Entity object = world.roots.first; count > 1; object = next_in_hierarchy(world, object)) {
        if (world.entities.has<Camera>(object) && world.get<Presence>(object).active) {
            return object;
        }
    }
    return only;
}

Rect camera_frame(const Camera& camera, Vec2 center) {
    return Rect::around(center, Vec2{camera.width, camera.height} / camera.zoom);
}

std::optional<Rect> visible_box(const World& world, Entity object) {
    if (const Sprite* sprite = world.entities.get<Sprite>(object)) {
        return Rect::around({}, {sprite->width, sprite->height});
    }
    if (const Text* text = world.entities.get<Text>(object)) {
        return text_box(*text, world.symbols.text(text->text));
    }
    return std::nullopt;
}

bool is_hit(const World& world, Entity object, Vec2 point) {
    bool has_collider = false;
    bool on_collider = false;
    bool on_picture = false;
    each_object(world, object, [&](Entity part) {
        if (!world.get<Presence>(part).active) {
            return;
        }
        if (world.entities.has<Collider>(part)) {
            has_collider = true;
            on_collider = on_collider || contains(shape_of(world, part), point);
        } else if (const std::optional<Rect> box = visible_box(world, part)) {
            const Affine centered = world_transform(world, part) * Affine{.origin = box->center()};
            on_picture = on_picture || contains(box_shape(centered, box->size()), point);
        }
    });
    return has_collider ? on_collider : on_picture;
}

} // namespace pinwheel
