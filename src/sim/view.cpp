#include "sim/view.h"

#include "model/schema/text_forms.h"
#include "sim/collision/colliders.h"
#include "sim/hierarchy.h"
#include "sim/spatial/eye.h"
#include "sim/spatial/places.h"

namespace pinwheel {
namespace {

Rect text_box(const Text& text, std::string_view words) {
    constexpr double letter_width = 0.56;
    constexpr double line_height = 1.21;
    const double letter = letter_width * text.font_size + text.letter_spacing;
    double lines = 0;
    double widest = 0;
    for (std::size_t start = 0; start <= words.size();) {
        const std::string_view line = words.substr(start, words.find('\n', start) - start);
        const auto starts_letter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80; };
        const double width = std::max(letter, 0.0) * static_cast<double>(std::ranges::count_if(line, starts_letter));
        const bool wraps = text.wrap_width > 0 && width > text.wrap_width;
        lines += wraps ? std::ceil(width / text.wrap_width) : 1;
        widest = std::max(widest, wraps ? text.wrap_width : width);
        start += line.size() + 1;
    }
    const Vec2 size{widest, (1 + (lines - 1) * text.line_spacing) * line_height * text.font_size};
    const double side = text.align == Align::left ? 1 : text.align == Align::right ? -1 : 0;
    return Rect::around({side * size.x / 2, 0}, size);
}

Rect figure_box(const Figure& figure, std::string_view points) {
    if (figure.shape == FigureShape::circle || figure.shape == FigureShape::box) {
        return Rect::around({}, figure.shape == FigureShape::box ? Vec2{figure.width, figure.height}
                                                                 : Vec2{2, 2} * figure.radius);
    }
    const double margin = figure.shape == FigureShape::line ? figure.thickness / 2 : 0;
    std::optional<Rect> box;
    for (const Vec2 point : read_points(points)) {
        const Rect all = box.value_or(Rect{point, point});
        box = {{std::min(all.min.x, point.x - margin), std::min(all.min.y, point.y - margin)},
               {std::max(all.max.x, point.x + margin), std::max(all.max.y, point.y + margin)}};
    }
    return box.value_or(Rect());
}

} // namespace

std::optional<Rect> visible_box(const World& world, Entity object) {
    if (const Sprite* sprite = world.entities.get<Sprite>(object)) {
        return Rect::around({}, {sprite->width, sprite->height});
    }
    if (const Text* text = world.entities.get<Text>(object)) {
        return text_box(*text, world.symbols.text(text->text));
    }
    if (const Figure* figure = world.entities.get<Figure>(object)) {
        return figure_box(*figure, world.symbols.text(figure->points));
    }
    return std::nullopt;
}

Hit3 hit_by_pointer(const World& world, Vec2 pointer) {
    const Ray3 ray = pointer_ray(world, pointer);
    return world.physics != nullptr
               ? world.physics->cast(world, ray.origin, ray.at(Eye::farthest), {}, {.sees_all = true})
               : Hit3();
}

bool is_hit(const World& world, Entity object, Vec2 point) {
    if (const Presence* presence = world.entities.get<Presence>(object)) {
        if (is_in_3d(world, object)) {
            return is_within(world, hit_by_pointer(world, point).part, object);
        }
        point = in_scene(world, presence->level, point);
    }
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
