// The first half of painting a scene: a walk over its objects that notes what is to be drawn, where, and at what z.
#include "ecs/cursor.h"
#include "render/sprite_sight.h"
#include "render/world_painter.h"
#include "sim/hierarchy.h"
#include "sim/particles/spatial.h"
#include "sim/scenes.h"
#include "sim/spatial/places.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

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

} // namespace pinwheel
