#include "render/world_painter.h"

#include "base/trig.h"
#include "ecs/cursor.h"
#include "render/nine_slice.h"
#include "sim/animation.h"
#include "sim/hierarchy.h"
#include "sim/view.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

/// Inlined, and without a call of `local_transform`, so that in `gather` the result stays in registers.
[[gnu::always_inline]] inline Affine blended_local(Position position, Pose pose, const Previous& previous,
                                                   double blend) {
    if (blend < 1 && previous.known) {
        const double rest = 1 - blend;
        position.x += (previous.position.x - position.x) * rest;
        position.y += (previous.position.y - position.y) * rest;
        if (previous.rotation != pose.rotation) {
            pose.rotation += std::remainder(previous.rotation - pose.rotation, 360) * rest; // The short way round.
        }
    }
    const Vec2 right = pose.rotation == 0 ? Vec2{1, 0} : trig::direction(pose.rotation);
    return {right * pose.scale_x, Vec2{-right.y, right.x} * pose.scale_y, {position.x, position.y}};
}

Affine blended_transform(const World& world, Entity object, double blend) {
    return object ? blended_transform(world, world.get<Links>(object).parent, blend) *
                        blended_local(world.get<Position>(object), world.get<Pose>(object), world.get<Previous>(object),
                                      blend)
                  : Affine();
}

bool can_see(const DrawList& list, const Affine& place, const Sprite& sprite) {
    const Vec2 right = place.x_axis * sprite.width;
    const Vec2 down = place.y_axis * sprite.height;
    const Vec2 size{std::abs(right.x) + std::abs(down.x), std::abs(right.y) + std::abs(down.y)};
    return list.view().world.overlaps(Rect::around(place.origin, size));
}

} // namespace

View game_view(const World& world, PixelSize target, double blend) {
    const Entity camera = active_camera(world);
    const Camera& lens = camera ? world.get<Camera>(camera) : default_camera;
    const Rect frame = camera_frame(lens, blended_transform(world, camera, blend).origin);
    // So far out that doubles no longer tell the frame's edges apart, there is nothing to be seen anyway.
    const bool has_area = frame.size().x > 0 && frame.size().y > 0;
    return View::letterboxed(has_area ? frame : camera_frame(lens, {}), target);
}

PixelSize natural_size(const World& world) {
    const Entity camera = active_camera(world);
    const Camera& lens = camera ? world.get<Camera>(camera) : default_camera;
    return {static_cast<int>(lens.width), static_cast<int>(lens.height)};
}

TextStyle style_of(const Text& text) {
    const TextAlign align = text.align == Align::left    ? TextAlign::left
                            : text.align == Align::right ? TextAlign::right
                                                         : TextAlign::center;
    return {text.font_size, text.color, align, text.bold};
}

void WorldPainter::paint(const World& world, DrawList& list, double blend, std::optional<double> preview_seconds) {
    items_.clear();
    order_.clear();
    looks_.clear();
    reels_.clear();
    gather(world, list, world.roots, {}, 0, blend);
    if (!std::ranges::is_sorted(order_)) {
        std::ranges::sort(order_);
    }
    for (const auto& [z, index] : order_) {
        const Item& item = items_[index];
        if (item.sprite == nullptr) {
            text_.add(list, item.place, world.symbols.text(item.text->text), style_of(*item.text));
        } else if (item.sprite->texture == Symbol::empty) {
            list.add(item.place, {item.sprite->width, item.sprite->height}, {item.sprite->color});
        } else {
            add_sprite(world, list, item, preview_seconds);
        }
    }
}

inline void WorldPainter::add_sprite(const World& world, DrawList& list, const Item& item,
                                     std::optional<double> preview_seconds) {
    const Sprite& sprite = *item.sprite;
    const Look& look = look_of(world, sprite.texture);
    const Picture* picture = &look.still;
    if (look.reel) {
        const auto& [timeline, pictures] = reels_[*look.reel];
        picture = &pictures[preview_seconds ? timeline.preview_at(*preview_seconds)
                                            : timeline.picture_at(animation_seconds(sprite))];
    }
    const Vec2 size{sprite.flip_x ? -sprite.width : sprite.width, sprite.flip_y ? -sprite.height : sprite.height};
    if (const auto [left, top, right, bottom] = picture->border; (left | top | right | bottom) == 0) {
        list.add(item.place, size, picture->paint(sprite.color));
    } else {
        add_nine_slice(list, item.place, size, *picture, sprite.color);
    }
}

void WorldPainter::gather(const World& world, const DrawList& list, Children siblings, const Affine& space, double z,
                          double blend) {
    ecs::Cursor<Links, Presence, Position, Pose, Previous, Sprite, Text> cursor(world.entities);
    for (Entity object = siblings.first; object;) {
        const auto [links, presence, position, pose, previous, sprite, text] = cursor.at(object);
        if (presence->active && (sprite != nullptr || text != nullptr || links->children.first)) {
            const Affine place = space * blended_local(*position, *pose, *previous, blend);
            const double own_z = z + position->z;
            if (sprite != nullptr ? can_see(list, place, *sprite) : text != nullptr) {
                order_.emplace_back(std::isnan(own_z) ? 0 : own_z, static_cast<std::uint32_t>(items_.size()));
                items_.emplace_back(place, sprite, text);
            }
            if (links->children.first) {
                gather(world, list, links->children, Affine(place), own_z, blend);
            }
        }
        object = links->next;
    }
}

const WorldPainter::Look& WorldPainter::look_of(const World& world, Symbol reference) {
    const auto known = std::ranges::lower_bound(looks_, reference, {}, &Look::reference);
    return known != looks_.end() && known->reference == reference ? *known
                                                                  : *looks_.insert(known, read_look(world, reference));
}

WorldPainter::Look WorldPainter::read_look(const World& world, Symbol reference) {
    const Project& project = *world.project;
    const std::string_view text = world.symbols.text(reference);
    const Asset* animation = project.find(text, TypeId::animation);
    if (animation == nullptr || animation->records(Section::pictures).size() < 2) {
        return {reference, pictures_.find(project, still_picture(project, text))};
    }
    Reel& reel = reels_.emplace_back(Reel{Timeline(*animation)});
    for (const Json& picture : animation->records(Section::pictures)) {
        reel.pictures.push_back(pictures_.find(project, picture["texture"].text()));
    }
    return {.reference = reference, .reel = reels_.size() - 1};
}

} // namespace pinwheel
