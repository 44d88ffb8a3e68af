#include "render/world_painter.h"

#include "model/schema/text_forms.h"
#include "render/packed_picture.h"
#include "render/particle_painter.h"
#include "render/sprite_sight.h"
#include "sim/animation.h"
#include "sim/hierarchy.h"
#include "sim/particles/spatial.h"
#include "sim/scenes.h"
#include "sim/spatial/places.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {

void WorldPainter::paint(const World& world, DrawList& list, double blend, std::optional<double> preview_seconds) {
    paint({world, list, 0, {world.may_float ? lens_of(world) : Lens()}, {}, blend, preview_seconds});
}

void WorldPainter::paint_game(const World& world, DrawList& list, PixelSize target, double blend) {
    Level first = 0;
    while (is_covered(world, first)) {
        ++first;
    }
    list.reset(game_view(world, target, blend), first == 0 ? world.background : world.overlays[first - 1].background);
    const Framing lowest = framing_of(world, 0, blend);
    if (world.is_3d && first == 0) {
        paint_scenery({world, list, 0, lowest, {}, rests(world, 0) ? 1 : blend, {}}, std::nullopt);
    }
    for (Level level = first; level <= top_level(world); ++level) {
        // An opaque one would hide what is meant to be seen.
        if (const Color veil = level > first ? world.overlays[level - 1].background : Color(); veil.a < 255) {
            list.add({.origin = list.view().world.center()}, list.view().world.size() * 2, {veil});
        }
        const Framing own = level > 0 ? framing_of(world, level, blend) : lowest;
        paint({world,
               list,
               level,
               own,
               to_game_view(level > 0 ? own.lens : lowest.lens, lowest.lens),
               rests(world, level) ? 1 : blend,
               {}});
    }
}

void WorldPainter::paint_through(const World& world, DrawList& list, const Eye& eye,
                                 std::optional<double> preview_seconds) {
    const auto pixels = [](double length) { return static_cast<int>(std::lround(length)); };
    list.reset(View::filling(eye.size / 2, 1, {pixels(eye.size.x), pixels(eye.size.y)}), world.background);
    paint_scenery({world, list, 0, {}, {}, 1, preview_seconds}, eye);
}

[[gnu::always_inline]] inline void WorldPainter::add(const Pass& pass, const Affine& middle, const Sprite& sprite) {
    DrawList& list = pass.list;
    Affine place = middle;
    if (const double grid = pass.framing.grid; grid > 0) [[unlikely]] {
        // With an odd size, it is its middle that lies between two pixels.
        const Vec2 half = place.direction({sprite.width / 2, sprite.height / 2});
        place.origin = place.origin + half - on_grid(half, grid);
    }
    list.set_blend(sprite.blend);
    if (sprite.texture == Symbol::empty) {
        list.add(place, {sprite.width, sprite.height}, {sprite.color});
        return;
    }
    const Look& look = look_of(pass.world, sprite.texture);
    const Picture* picture = &look.still;
    if (look.reel) {
        const auto& [timeline, pictures] = reels_[*look.reel];
        picture = &pictures[pass.preview_seconds ? timeline.preview_at(*pass.preview_seconds)
                                                 : timeline.picture_at(animation_seconds(sprite))];
    }
    const Vec2 size = flipped_size(sprite);
    if (picture->is_plain) [[likely]] {
        list.add(place, size, picture->paint(sprite.color));
    } else {
        add_picture(list, place, size, *picture, sprite.color);
    }
}

void WorldPainter::paint_scenery(const Pass& pass, const std::optional<Eye>& eye) {
    const World& world = pass.world;
    const auto add_flat = [&](DrawList& list, const Affine& place, Entity object) {
        const Pass flat{world, list, 0, {}, {}, pass.blend, pass.preview_seconds};
        list.set_blend(Blend::normal);
        if (const Sprite* sprite = world.entities.get<Sprite>(object)) {
            add(flat, place, *sprite);
        } else if (const Text* text = world.entities.get<Text>(object)) {
            add(flat, place, *text);
        } else if (const Figure* figure = world.entities.get<Figure>(object)) {
            add(flat, place, *figure);
        } else {
            add(flat, place, object);
        }
    };
    const auto looks_of = [&](const Swarm& swarm) {
        const Look& look = look_of(world, swarm.emitter.texture);
        return look.reel ? reels_[*look.reel].pictures
                         : std::vector{look.still ? look.still : Picture{shapes_.texture_for(swarm.emitter.look)}};
    };
    forget_looks();
    if (!scenery_) {
        scenery_ = make_scenery_painter(*textures_);
    }
    drew_clips_ =
        scenery_ &&
        scenery_->paint({world, pictures_, eye, pass.blend, pass.preview_seconds, add_flat, looks_of}, pass.list);
}

void WorldPainter::forget_looks() {
    looks_.clear();
    reels_.clear();
    drew_animated_tiles_ = false;
    drew_clips_ = false;
}

void WorldPainter::paint(const Pass& pass) {
    items_.clear();
    order_.clear();
    runs_.clear();
    forget_looks();
    repeats_left_ = 4096;
    if (!pass.world.is_3d || pass.level > 0) {
        gather(pass, pass.world.roots, pass.to_list, 0);
    } else if (pass.world.may_float) {
        gather_floating(pass);
    }
    gather_rest(pass);
    if (!std::ranges::is_sorted(order_)) {
        std::ranges::sort(order_);
    }
    for (const auto& [z, index] : order_) {
        const Item& item = items_[index];
        if (const auto* sprite = std::get_if<const Sprite*>(&item.subject)) [[likely]] {
            add(pass, item.place, **sprite);
        } else {
            pass.list.set_blend(Blend::normal);
            std::visit(
                [&]<typename T>(T subject) {
                    if constexpr (std::is_pointer_v<T>) {
                        add(pass, item.place, *subject);
                    } else {
                        add(pass, item.place, subject);
                    }
                },
                item.subject);
        }
    }
    pass.list.set_blend(Blend::normal);
}

void WorldPainter::add(const Pass& pass, const Affine& place, const Text& text) {
    const World& world = pass.world;
    const LoadedFont& font = text_.fonts().find(*world.project, pictures_, world.symbols.text(text.font),
                                                text.bold ? FontWeight::bold : FontWeight::regular);
    const TextAlign align = text.align == Align::left    ? TextAlign::left
                            : text.align == Align::right ? TextAlign::right
                                                         : TextAlign::center;
    text_.add(pass.list, place, world.symbols.text(text.text),
              {text.font_size,
               text.color,
               align,
               text.bold,
               &font,
               {text.letter_spacing, text.line_spacing, text.wrap_width},
               text.outline,
               text.outline_color});
}

void WorldPainter::add(const Pass& pass, const Affine& place, const Figure& figure) {
    const Vec2 half{figure.width / 2, figure.height / 2};
    const std::vector<Vec2> points =
        figure.shape == FigureShape::circle ? ShapePainter::circle(pass.list, place, {}, figure.radius)
        : figure.shape == FigureShape::box  ? std::vector{-half, {half.x, -half.y}, half, {-half.x, half.y}}
                                            : read_points(pass.world.symbols.text(figure.points));
    pass.list.set_blend(figure.blend);
    if (figure.shape == FigureShape::line) {
        shapes_.stroke(pass.list, place, points, false, figure.outline > 0 ? figure.thickness + 2 * figure.outline : 0,
                       figure.outline_color);
        shapes_.stroke(pass.list, place, points, false, figure.thickness, figure.color);
    } else {
        shapes_.fill(pass.list, place, points, figure.color);
        shapes_.stroke(pass.list, place, points, true, figure.outline, figure.outline_color);
    }
}

void WorldPainter::add(const Pass& pass, const Affine& place, const Swarm& swarm) {
    const Look& look = look_of(pass.world, swarm.emitter.texture);
    const Picture still = look.still ? look.still : Picture{shapes_.texture_for(swarm.emitter.look)};
    add_particles(pass.list, place, swarm,
                  look.reel ? std::span<const Picture>(reels_[*look.reel].pictures) : std::span(&still, 1), pass.blend);
    for (const Swarm& brood : swarm.broods) {
        add(pass, place, brood);
    }
}

void WorldPainter::add(const Pass& pass, const Affine& place, const Ribbon& ribbon) {
    add_ribbon(pass.list, place, ribbon, pass.blend);
}

void WorldPainter::add(const Pass& pass, const Affine& place, const Sketch& sketch) {
    if (sketch.type == Sketch::Type::text) {
        const LoadedFont& font = text_.fonts().find(*pass.world.project, pictures_, {}, FontWeight::regular);
        text_.add(pass.list, place * Affine{.origin = sketch.points[0]}, sketch.text,
                  {.size = sketch.size, .color = sketch.color, .font = &font});
        return;
    }
    const std::vector<Vec2> points = sketch.type == Sketch::Type::circle
                                         ? ShapePainter::circle(pass.list, place, sketch.points[0], sketch.size)
                                         : sketch.points;
    if (sketch.type == Sketch::Type::line || sketch.thickness > 0) {
        shapes_.stroke(pass.list, place, points, sketch.type != Sketch::Type::line, sketch.thickness, sketch.color);
    } else {
        shapes_.fill(pass.list, place, points, sketch.color);
    }
}

void WorldPainter::add(const Pass& pass, const Affine& place, Entity map) {
    const double seconds =
        pass.preview_seconds.value_or(static_cast<double>(pass.world.ages[pass.level]) * tick_seconds);
    drew_animated_tiles_ |= tiles_.add(pass.list, pictures_, pass.world, map, place, seconds);
}

void WorldPainter::add(const Pass& pass, const Affine& space, std::size_t run) {
    // Fewer that are alike would not repay the start of the quick way.
    constexpr std::size_t least_alike = 64;
    const SpriteRows& all = runs_[run];
    std::size_t next = 0;
    // After the first try it looks twice as far ahead as the last one came, which bounds what is done in vain.
    for (std::size_t reach = all.rows.size(); next < all.rows.size();) {
        const Sprite& model = all.sprites[all.rows[next]];
        const Look* look = model.texture == Symbol::empty ? nullptr : &look_of(pass.world, model.texture);
        std::size_t alike = 0;
        if (all.rows.size() - next >= least_alike && (look == nullptr || (!look->reel && look->still.is_plain))) {
            alike = add_sprites_alike(pass.list, all.part(next, std::min(reach, all.rows.size() - next)), space,
                                      pass.level, pass.blend, look != nullptr ? look->still.paint({}) : Paint());
        }
        next += alike;
        reach = std::max(2 * alike, least_alike);
        for (const std::size_t end = alike < least_alike ? std::min(next + least_alike, all.rows.size()) : next;
             next < end; ++next) {
            if (const auto place = place_in_run(pass.list, all, all.rows[next], space, pass.level, pass.blend)) {
                add(pass, *place, all.sprites[all.rows[next]]);
            }
        }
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
