#include "render/world_painter.h"

#include "ecs/cursor.h"
#include "model/schema/text_forms.h"
#include "render/packed_picture.h"
#include "render/particle_painter.h"
#include "sim/animation.h"
#include "sim/hierarchy.h"
#include "sim/particles/spatial.h"
#include "sim/scenes.h"
#include "sim/spatial/places.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

bool can_see(const DrawList& list, const Affine& place, const Sprite& sprite) {
    const Vec2 right = place.x_axis * sprite.width;
    const Vec2 down = place.y_axis * sprite.height;
    const Vec2 size{std::abs(right.x) + std::abs(down.x), std::abs(right.y) + std::abs(down.y)};
    return list.view().world.overlaps(Rect::around(place.origin, size));
}

/// Nothing if it cannot be seen.
[[gnu::always_inline]] inline std::optional<Affine> place_in_run(const DrawList& list, const SpriteRows& run,
                                                                 std::uint32_t row, const Affine& space, Level level,
                                                                 double blend) {
    if (!run.presences[row].shown || run.presences[row].level != level) {
        return std::nullopt;
    }
    const Affine place = space * blended_local(run.positions[row], run.poses[row], run.previous[row], blend);
    return can_see(list, place, run.sprites[row]) ? std::optional(place) : std::nullopt;
}

/// Null if the object has none.
template <typename Item>
const Item* item_of(const World& world, const std::vector<Item>& items, Entity object) {
    const std::uint64_t serial = world.get<Identity>(object).serial;
    const auto found = std::ranges::lower_bound(items, serial, {}, &Item::serial);
    return found != items.end() && found->serial == serial ? &*found : nullptr;
}

/// The first and last copy of a layer that repeats every `period`, for a view that reaches so far from `center`.
std::pair<double, double> copies_in_view(double center, double reach, double period) {
    return period > 0 ? std::pair(std::floor((center - reach) / period), std::ceil((center + reach) / period))
                      : std::pair(0.0, 0.0);
}

} // namespace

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

inline void WorldPainter::note(const Affine& place, double z, Subject subject) {
    order_.emplace_back(std::isnan(z) ? 0 : z, static_cast<std::uint32_t>(items_.size()));
    items_.push_back({place, subject});
}

void WorldPainter::gather(const Pass& pass, Children siblings, const Affine& space, double z) {
    pass.world.sprite_runs.refresh(pass.world);
    ecs::Cursor<Links, Presence, Position, Pose, Previous, Sprite> cursor(pass.world.entities);
    const double blend = pass.blend;
    const double grid = pass.framing.grid;
    for (Entity object = siblings.first; object;) {
        if (const SpriteRuns::Run run = pass.world.sprite_runs.starting_at(object); run.last && grid == 0) {
            gather_run(pass, SpriteRows::of(pass.world, object, run.rows), space, z);
            object = pass.world.get<Links>(run.last).next;
            continue;
        }
        const auto [links, presence, position, pose, previous, sprite] = cursor.at(object);
        const bool is_bare = is_never_drawn(presence->type) && !links->children.first;
        if (presence->shown && presence->level == pass.level && !is_bare) {
            const Affine local = blended_local(*position, *pose, *previous, blend);
            const double own_z = z + position->z;
            if (sprite == nullptr) {
                gather_other(pass, object, space, Affine(local), own_z);
            } else {
                Affine place = space * local;
                if (grid > 0) [[unlikely]] {
                    place.origin = space.origin + on_grid(place.origin - space.origin, grid);
                }
                if (can_see(pass.list, place, *sprite)) {
                    note(place, own_z, sprite);
                }
                if (links->children.first) {
                    gather(pass, links->children, Affine(place), own_z);
                }
            }
        }
        object = links->next;
    }
}

void WorldPainter::gather_run(const Pass& pass, const SpriteRows& run, const Affine& space, double z) {
    for (std::size_t first = 0; first < run.rows.size();) {
        const std::uint32_t row = run.rows[first];
        const std::size_t count = run.part(first, run.rows.size() - first).count_level_with_first();
        if (count > 1) {
            note(space, z + run.positions[row].z, runs_.size());
            runs_.push_back(run.part(first, count));
        } else if (const auto place = place_in_run(pass.list, run, row, space, pass.level, pass.blend)) {
            note(*place, z + run.positions[row].z, &run.sprites[row]);
        }
        first += count;
    }
}

void WorldPainter::gather_floating(const Pass& pass) {
    const World& world = pass.world;
    each_object(world, {}, [&](Entity object) {
        const auto& presence = world.get<Presence>(object);
        const Entity parent = world.get<Links>(object).parent;
        if (presence.shown && presence.level == 0 && floats(world, object) && (!parent || is_in_3d(world, parent))) {
            const auto& position = world.get<Position>(object);
            gather_other(pass, object, pass.to_list,
                         blended_local(position, world.get<Pose>(object), world.get<Previous>(object), pass.blend),
                         position.z);
        }
    });
}

void WorldPainter::gather_other(const Pass& pass, Entity object, const Affine& space, const Affine& local, double z) {
    const World& world = pass.world;
    const bool is_floating = floats(world, object);
    const Affine outer =
        is_floating ? pass.to_list * floating_space(world, object, pass.to_list.inverse() * space, pass.framing.lens)
                    : space;
    Affine place = outer * local;
    if (const double grid = pass.framing.grid; grid > 0) {
        const Vec2 corner = is_floating ? pass.list.view().world.min : space.origin;
        place.origin = corner + on_grid(place.origin - corner, grid);
    }
    switch (world.get<Presence>(object).type) {
    case TypeId::layer: gather_layer(pass, object, place, z); return;
    case TypeId::text: note(place, z, &world.get<Text>(object)); break;
    case TypeId::shape: note(place, z, &world.get<Figure>(object)); break;
    case TypeId::tilemap: note(place, z, object); break;
    case TypeId::particles:
        if (const Swarm* swarm = item_of(world, world.swarms, object)) {
            note(swarm->emitter.local ? place : pass.to_list, z, swarm);
        }
        break;
    case TypeId::trail:
        if (const Ribbon* ribbon = item_of(world, world.ribbons, object)) {
            note(pass.to_list, z, ribbon);
        }
        break;
    default: break;
    }
    if (const Children children = world.get<Links>(object).children; children.first) {
        gather(pass, children, place, z);
    }
}

void WorldPainter::gather_layer(const Pass& pass, Entity object, const Affine& place, double z) {
    const Layer& layer = pass.world.get<Layer>(object);
    const Affine to_layer = place.inverse();
    const Rect& view = pass.list.view().world;
    const Vec2 center = to_layer.point(view.center());
    const Vec2 right = to_layer.x_axis * (view.size().x / 2);
    const Vec2 down = to_layer.y_axis * (view.size().y / 2);
    const auto [left, last_column] = copies_in_view(center.x, std::abs(right.x) + std::abs(down.x), layer.repeat_x);
    const auto [top, last_row] = copies_in_view(center.y, std::abs(right.y) + std::abs(down.y), layer.repeat_y);
    const bool repeats = layer.repeat_x > 0 || layer.repeat_y > 0;
    for (double row = top; row <= last_row && repeats_left_ > 0; ++row) {
        for (double column = left; column <= last_column && repeats_left_ > 0; ++column) {
            repeats_left_ -= repeats ? 1 : 0;
            gather(pass, pass.world.get<Links>(object).children,
                   place * Affine{.origin = {column * layer.repeat_x, row * layer.repeat_y}}, z);
        }
    }
}

void WorldPainter::gather_rest(const Pass& pass) {
    const World& world = pass.world;
    const auto is_left_over = [&](const auto& item) {
        const Presence* presence = world.entities.get<Presence>(item.source);
        return item.level == pass.level && !is_in_3d(item) && (presence == nullptr || !presence->shown);
    };
    for (const Swarm& swarm : world.swarms) {
        if (is_left_over(swarm)) {
            note(swarm.emitter.local ? pass.to_list * swarm.place : pass.to_list, swarm.z, &swarm);
        }
    }
    for (const Ribbon& ribbon : world.ribbons) {
        if (is_left_over(ribbon)) {
            note(pass.to_list, ribbon.z, &ribbon);
        }
    }
    for (const Sketch& sketch : world.sketches) {
        if (sketch.level == pass.level) {
            note(pass.to_list, sketch.z, &sketch);
        }
    }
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
