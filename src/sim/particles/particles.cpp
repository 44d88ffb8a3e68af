#include "sim/particles/particles.h"

#include "base/trig.h"
#include "sim/hierarchy.h"
#include "sim/lifecycle.h"
#include "sim/particles/birthplace.h"
#include "sim/particles/flight.h"
#include "sim/particles/spatial.h"
#include "sim/scenes.h"
#include "sim/spatial/places.h"

namespace pinwheel {
namespace {

/// Particles may give off others, and those others too. There it ends, even if they name themselves.
constexpr int last_generation = 2;

/// `list` is in order of serials.
template <typename Item>
std::pair<Item&, bool> item_of(const World& world, std::vector<Item>& list, Entity object) {
    const std::uint64_t serial = world.get<Identity>(object).serial;
    const auto known = std::ranges::lower_bound(list, serial, {}, &Item::serial);
    if (known != list.end() && known->serial == serial) {
        known->source = object;
        return {*known, false};
    }
    return {*list.insert(known, {.serial = serial, .source = object, .level = world.get<Presence>(object).level}),
            true};
}

bool is_active(const World& world, Entity object) {
    const Presence* presence = world.entities.get<Presence>(object);
    return presence != nullptr && presence->active;
}

void drop_the_dead(Swarm& swarm, std::vector<std::uint32_t>& kept) {
    const std::vector<float>& life = swarm.columns.life;
    kept.resize(life.size());
    std::size_t count = 0;
    for (std::uint32_t row = 0; row < life.size(); ++row) {
        kept[count] = row;
        count += life[row] < 1 ? 1 : 0;
    }
    const auto close_gaps = [&](std::vector<float>& column) {
        for (std::size_t row = 0; row < count; ++row) {
            column[row] = column[kept[row]];
        }
        column.resize(count);
    };
    swarm.columns.each(close_gaps);
    if (is_in_3d(swarm)) {
        close_gaps(swarm.columns.z);
        close_gaps(swarm.columns.velocity_z);
    }
    swarm.dead = 0;
}

void follow_tails(Swarm& swarm, const Recipe& recipe) {
    Swarm::Columns& all = swarm.columns;
    if (recipe.tail_step == 0) {
        all.past.clear();
        return;
    }
    const std::array places = {&all.x, &all.y, &all.z};
    const std::size_t axes = is_in_3d(swarm) ? 3 : 2;
    while (all.past.size() < axes * Swarm::tail_points) {
        all.past.push_back(*places[all.past.size() % axes]);
    }
    if (swarm.age % recipe.tail_step == 0) {
        std::ranges::rotate(all.past, all.past.end() - static_cast<std::ptrdiff_t>(axes));
        for (std::size_t axis = 0; axis < axes; ++axis) {
            all.past[axis] = *places[axis];
        }
    }
}

} // namespace

Swarm& swarm_of(World& world, Entity emitter) {
    const auto [swarm, is_new] = item_of(world, world.swarms, emitter);
    if (is_new) {
        swarm.random = {scramble(scramble(world.seed) + swarm.serial)};
        swarm.asset = world.get<Identity>(emitter).asset;
    }
    return swarm;
}

void ParticleSystem::reload(World& world) {
    recipes_.clear();
    for (const auto& [path, asset] : world.project->assets) {
        if (asset.is(TypeId::particles)) {
            recipes_.try_emplace(world.symbols.intern_for_good(path), asset, world.symbols);
        }
    }
}

const Recipe& ParticleSystem::recipe_for(Symbol asset) const {
    const auto found = recipes_.find(asset);
    return found == recipes_.end() ? plain_ : found->second;
}

void ParticleSystem::advance(World& world) {
    world.entities.each<const Emitter, const Presence>(
        [&](Entity object, const Emitter& emitter, const Presence& presence) {
            if (presence.active && emitter.emitting) {
                swarm_of(world, object);
            }
        });
    room_ = max_particles;
    for (const Swarm& swarm : world.swarms) {
        room_ -= std::min(room_, swarm.all_living());
    }
    for (Swarm& swarm : world.swarms) {
        if (rests(world, swarm.level)) {
            continue;
        }
        follow_emitter(world, swarm);
        advance(world, swarm, 0);
        const bool is_through = swarm.has_emitted && (swarm.emitting_for == 0 || swarm.emitter.rate == 0);
        if (swarm.emitter.remove_when_done && is_through && swarm.all_living() == 0) {
            destroy(world, swarm.source);
        }
    }
    std::erase_if(world.swarms,
                  [&](const Swarm& swarm) { return !world.exists(swarm.source) && swarm.all_living() == 0; });
}

void ParticleSystem::follow_emitter(World& world, Swarm& swarm) {
    Emitter* emitter = world.entities.get<Emitter>(swarm.source);
    if (emitter == nullptr) {
        return;
    }
    // A swarm stays in the space that it began in, even if its object is moved to the other.
    if (swarm.age == 0 && is_in_3d(world, swarm.source)) {
        swarm.place_3d.emplace();
    }
    const Vec3 before = swarm.place_3d ? emitter_place(swarm).origin : Vec3{swarm.place.origin.x, swarm.place.origin.y};
    swarm.emitter = *emitter;
    if (swarm.place_3d) {
        swarm.place_3d = world_place(world, swarm.source);
    } else {
        swarm.place = world_transform(world, swarm.source);
        swarm.z = world_position(world, swarm.source).z;
    }
    const auto emit = [&](double count, bool streams) {
        const bool has_come_from_before = !emitter->local && swarm.emitting_for != 1;
        if (swarm.place_3d) {
            const Affine3 place = emitter_place(swarm);
            give_birth(world, swarm, count, {}, std::nullopt);
            lift_newborn(swarm, place,
                         streams ? std::optional(has_come_from_before ? before : place.origin) : std::nullopt);
        } else {
            const Affine place = emitter->local ? Affine() : swarm.place;
            give_birth(world, swarm, count, place,
                       streams ? std::optional(has_come_from_before ? before.xy() : place.origin) : std::nullopt);
        }
    };
    swarm.emitting_for = emitter->emitting && is_active(world, swarm.source) ? swarm.emitting_for + 1 : 0;
    const double at_once = std::exchange(swarm.asked_for, 0) + (swarm.emitting_for == 1 ? emitter->burst : 0);
    emit(at_once, false);
    swarm.has_emitted = swarm.has_emitted || at_once > 0 || swarm.emitting_for > 0;
    if (swarm.emitting_for == 0) {
        swarm.owed = 0;
        return;
    }
    swarm.owed += emitter->rate * tick_seconds;
    // A sum of sixtieths may fall a hair short.
    const double due = std::floor(swarm.owed + 1e-9);
    swarm.owed -= due;
    emit(due, true);
    if (emitter->duration > 0 && swarm.emitting_for >= ticks_to_wait(emitter->duration)) {
        emitter->emitting = false;
        swarm.emitting_for = 0;
    }
}

void ParticleSystem::give_birth(const World& world, Swarm& swarm, double wanted, const Affine& place,
                                std::optional<Vec2> from) {
    const Emitter& emitter = swarm.emitter;
    const double free =
        std::min(emitter.max_particles - static_cast<double>(swarm.living()), static_cast<double>(room_));
    const auto count = static_cast<std::size_t>(std::max(std::min(wanted, free), 0.0));
    if (count == 0) {
        return;
    }
    room_ -= count;
    const Birthplace birthplace(emitter, world.symbols.text(emitter.points));
    Random& random = swarm.random;
    const auto varied = [&](double value, double spread) { return value * (1 + (2 * random.fraction() - 1) * spread); };
    const auto single = [](double number) { return static_cast<float>(std::clamp(number, -1e30, 1e30)); };
    const bool is_outward = emitter.outward || emitter.shape == EmitterShape::cone;
    const double zoom = emitter.local ? 1 : std::sqrt(std::abs(cross(place.x_axis, place.y_axis)));

    Swarm::Columns& all = swarm.columns;
    const std::size_t first = all.rows();
    all.each([&](std::vector<float>& column) { column.resize(first + count); });
    for (std::size_t row = first; row < first + count; ++row) {
        const Vec2 local = birthplace.draw(random);
        const double degrees = emitter.direction + (random.fraction() - 0.5) * emitter.spread;
        const Vec2 heading = is_outward && local != Vec2() ? local / length(local) : trig::direction(degrees);
        const Vec2 velocity = place.direction(heading) * varied(emitter.speed, emitter.speed_spread);
        Vec2 at = place.point(local);
        if (from) {
            // A stream is born all through the tick, so that it leaves no clumps.
            const double late = static_cast<double>(row - first + 1) / static_cast<double>(count);
            at = at + (*from - place.origin) * (1 - late) - velocity * (tick_seconds * late);
        }
        all.x[row] = single(at.x);
        all.y[row] = single(at.y);
        all.velocity_x[row] = single(velocity.x);
        all.velocity_y[row] = single(velocity.y);
        // A hair more, so that a life of so many ticks is not one longer.
        all.aging[row] = single(tick_seconds / varied(emitter.lifetime, emitter.lifetime_spread) * (1 + 1e-5));
        all.birth_size[row] = single(varied(emitter.size, emitter.size_spread) * zoom);
        all.luck[row] = single(random.fraction());
        for (std::size_t point = 0; point < all.past.size(); ++point) {
            all.past[point][row] = point % 2 == 0 ? all.x[row] : all.y[row];
        }
    }
}

void ParticleSystem::advance(World& world, Swarm& swarm, int generation) {
    const Recipe& recipe = recipe_for(swarm.asset);
    swarm.turns = recipe.spin != 0 || recipe.faces_motion;
    swarm.playback = recipe.playback;
    swarm.cycles = recipe.cycles;
    // Closing the gaps takes longer than a tick of all the rows does.
    if (swarm.dead * 5 > swarm.columns.rows()) {
        drop_the_dead(swarm, kept_);
    }
    follow_tails(swarm, recipe);
    fly(world, swarm, recipe);
    ++swarm.age;

    swarm.broods.resize(generation < last_generation ? recipe.broods.size() : 0);
    for (std::size_t index = 0; index < swarm.broods.size(); ++index) {
        breed(world, swarm, swarm.broods[index], recipe.broods[index]);
        advance(world, swarm.broods[index], generation + 1);
    }
}

void ParticleSystem::breed(World& world, const Swarm& swarm, Swarm& brood, const Recipe::Brood& rule) {
    if (brood.age == 0) {
        brood.random = {scramble(swarm.random.state + static_cast<std::uint64_t>(&brood - swarm.broods.data()))};
    }
    brood.asset = rule.asset;
    brood.emitter = recipe_for(rule.asset).emitter;
    brood.emitter.local = swarm.emitter.local;
    brood.place = swarm.place;
    brood.place_3d = swarm.place_3d;
    brood.level = swarm.level;
    const Swarm::Columns& all = swarm.columns;
    for (std::size_t row = 0; row < all.rows() && (rule.every == 0 || swarm.age % rule.every == 0); ++row) {
        if (!(rule.every == 0 ? has_just_died(all, row) : all.life[row] < 1)) {
            continue;
        }
        const Vec2 flat = is_in_3d(swarm) ? Vec2() : Vec2{all.x[row], all.y[row]};
        give_birth(world, brood, static_cast<double>(rule.count), {.origin = flat}, std::nullopt);
        if (is_in_3d(swarm)) {
            lift_newborn(brood, {.origin = {all.x[row], all.y[row], all.z[row]}}, std::nullopt);
        }
    }
}

void advance_trails(World& world) {
    world.entities.each<const Trail, const Presence>([&](Entity object, const Trail& trail, const Presence& presence) {
        if (presence.active && trail.emitting) {
            item_of(world, world.ribbons, object);
        }
    });
    for (Ribbon& ribbon : world.ribbons) {
        if (rests(world, ribbon.level)) {
            continue;
        }
        const Trail* trail = world.entities.get<Trail>(ribbon.source);
        ribbon.trail = trail != nullptr ? *trail : ribbon.trail;
        for (Ribbon::Point& point : ribbon.points) {
            ++point.age;
        }
        const std::int64_t lifetime = ticks_to_wait(ribbon.trail.lifetime);
        std::erase_if(ribbon.points, [&](const Ribbon::Point& point) { return point.age > lifetime; });
        if (is_active(world, ribbon.source) && ribbon.trail.emitting) {
            const bool is_flat = !is_in_3d(world, ribbon.source);
            const Vec3 at = is_flat ? world_position(world, ribbon.source) : world_place(world, ribbon.source).origin;
            ribbon.z = is_flat ? at.z : in_no_order;
            ribbon.points.push_back(
                {at.xy(), 0, !ribbon.points.empty() && ribbon.points.back().age == 1, is_flat ? 0 : at.z});
        }
    }
    std::erase_if(world.ribbons, [](const Ribbon& ribbon) { return ribbon.points.empty(); });
}

} // namespace pinwheel
