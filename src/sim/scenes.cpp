#include "sim/scenes.h"

#include "model/check_values.h"
#include "sim/hierarchy.h"
#include "sim/lens.h"
#include "sim/lifecycle.h"
#include "sim/spatial/eye.h"
#include "sim/spatial/places.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

using enum SceneStep::Type;

void give_notice(World& world, Level level, std::string_view change) {
    world.note(change, scene_at(world, level));
    world.notices.push_back({Event::scene, {{Kind::text, to_slot(world.symbols.intern(change))}}, level});
}

bool starts_afresh(const SceneStep& step) {
    return step.type == load || step.type == restart;
}

/// The top level, once the steps so far have been taken.
int level_to_come(const World& world) {
    int level = top_level(world);
    for (const SceneStep& step : world.scene_steps) {
        level = starts_afresh(step) ? 0 : level + (step.type == push ? 1 : step.type == pop ? -1 : 0);
    }
    return level;
}

void refresh_all(World& world) {
    for (Entity root = world.roots.first; root; root = world.get<Links>(root).next) {
        refresh_presence(world, root);
    }
    world.solids.forget();
}

void push_scene(World& world, Overlay overlay) {
    const Asset& scene = *world.project->find(world.symbols.text(overlay.scene));
    overlay.scene = world.symbols.intern_for_good(scene.path);
    overlay.background = background_of(scene);
    world.overlays.push_back(overlay);
    world.acting = top_level(world);
    create_scene_objects(world, outline_of(*world.project, scene), world.last_serial + 1);
    refresh_all(world);
    open_level(world, top_level(world));
}

void pop_scene(World& world) {
    const Level level = top_level(world);
    for (Entity root = world.roots.first; root; root = world.get<Links>(root).next) {
        if (world.get<Presence>(root).level == level) {
            destroy(world, root);
        }
    }
    remove_doomed(world);
    close_levels(world, level);
    refresh_all(world);
}

void take(World& world, const SceneStep& step) {
    if (starts_afresh(step)) {
        const double score = step.type == load ? world.score : 0;
        load_scene(world,
                   *world.project->find(world.symbols.text(step.type == load ? step.overlay.scene : world.scene)));
        world.score = score;
    } else if (step.type == push) {
        push_scene(world, step.overlay);
    } else if (step.type == pop) {
        pop_scene(world);
        give_notice(world, top_level(world), "resume");
    } else {
        Overlay overlay = world.overlays.back();
        overlay.scene = step.overlay.scene;
        pop_scene(world);
        push_scene(world, overlay);
    }
}

void empty_cell(World& world, Entity cell) {
    each_child(world, cell, [&](Entity child) { destroy(world, child); });
    remove_doomed(world);
}

void fill_cell(World& world, Entity cell) {
    const Presence presence = world.get<Presence>(cell);
    const Asset* scene = world.project->find(world.symbols.text(scene_at(world, presence.level)), TypeId::scene);
    if (scene == nullptr) {
        return;
    }
    const auto [entry, is_new] = world.blueprints.try_emplace(scene);
    Outline& outline = entry->second.second;
    if (is_new) {
        outline = outline_of(*world.project, *scene);
    }
    if (const Placed* placed = outline.find(world.symbols.text(world.get<Identity>(cell).id))) {
        // An edit may have put something into it while it was empty.
        empty_cell(world, cell);
        create_content(world, outline, *placed, cell, presence.spawned ? world.last_serial + 1 : 0);
        ++world.remakes;
    }
}

bool is_near_camera(const World& world, Entity object, const SceneCell& cell) {
    // It stays a little further, so that a camera on the border does not load it again and again.
    constexpr double lingering = 1.1;
    const Level level = world.get<Presence>(object).level;
    const double distance = is_in_3d(world, object)
                                ? length(eye_of(world).place.origin - world_place(world, object).origin)
                                : length(lens_of(world, level).center - world_transform(world, object).origin);
    return distance <= cell.range * (cell.is_empty ? 1 : lingering) ||
           is_within(world, active_camera(world, level), object);
}

} // namespace

Entity find_from(World& world, Level level, Symbol name) {
    const Entity first = world.names.find(world, name);
    if (!first || level == 0 || world.get<Presence>(first).level == level) {
        return first;
    }
    Entity own;
    world.entities.each<const Identity, const Presence>(
        [&](Entity object, const Identity& identity, const Presence& presence) {
            if (identity.name == name && presence.level == level && !presence.doomed &&
                (!own || identity.serial < world.get<Identity>(own).serial)) {
                own = object;
            }
        });
    return own ? own : first;
}

Status request_scene_step(World& world, const SceneStep& step) {
    const std::string_view path = world.symbols.text(step.overlay.scene);
    if (step.type != restart && step.type != pop) {
        if (std::string objection =
                path.empty() ? "no scene is picked" : reference_objection(*world.project, path, "scene");
            !objection.empty()) {
            return Problem{std::move(objection)};
        }
    }
    std::vector<SceneStep>& steps = world.scene_steps;
    const int level = level_to_come(world);
    if (step.type == load || (step.type == replace && level == 0)) {
        steps.assign(1, {load, step.overlay});
    } else if (step.type == restart) {
        steps = !steps.empty() && steps.front().type == load ? steps : std::vector{step};
    } else if (!world.is_played) {
        return Problem{"scenes can be pushed only while playing"};
    } else if (step.type == pop && level == 0) {
        return Problem{"there is no pushed scene to pop"};
    } else if ((step.type == push && level + 1 == max_levels) || steps.size() > 4 * max_levels) {
        return Problem{fmt::format("{} scenes may be open at once at most; is one pushed in every tick?", max_levels)};
    } else {
        steps.push_back(step);
    }
    return {};
}

Status request_next_level(World& world) {
    const Asset* scene = world.project->find(world.symbols.text(world.scene), TypeId::scene);
    const std::string_view next = scene != nullptr ? scene->value("next").text() : "";
    if (next.empty()) {
        world.end_game(GameState::won);
        return {};
    }
    return request_scene_step(
        world,
        {load, {.scene = world.symbols.intern(next), .background = {}, .ticks_below = false, .draws_below = false}});
}

void announce_scene_steps(World& world) {
    // Those that a step of this tick opens have not begun, and hear nothing.
    int begun = top_level(world);
    int level = begun;
    for (const SceneStep& step : world.scene_steps) {
        if (step.type == push && level == begun) {
            give_notice(world, static_cast<Level>(level), "pause");
        }
        for (const int lowest = starts_afresh(step) ? 0 : level; step.type != push && begun >= lowest; --begun) {
            give_notice(world, static_cast<Level>(begun), "exit");
        }
        level = starts_afresh(step) ? 0 : level + (step.type == push ? 1 : step.type == pop ? -1 : 0);
    }
}

void take_scene_steps(World& world) {
    for (const SceneStep& step : std::exchange(world.scene_steps, {})) {
        take(world, step);
    }
    world.acting = 0;
}

void open_level(World& world, Level level) {
    world.ages[level] = 0;
    if (world.is_played) {
        world.acting = level;
        move_cameras(world, true);
        stream_cells(world);
        give_notice(world, level, "enter");
    }
}

void close_levels(World& world, Level lowest) {
    const auto is_closed = [lowest](const auto& item) { return item.level >= lowest; };
    world.overlays.resize(lowest > 0 ? lowest - 1 : 0);
    std::erase_if(world.sounds.voices,
                  [&](const Voice& voice) { return voice.role != Voice::Role::music && is_closed(voice); });
    std::erase_if(world.notices, [&](const Notice& notice) { return lowest == 0 || notice.level >= lowest; });
    std::erase_if(world.swarms, is_closed);
    std::erase_if(world.ribbons, is_closed);
    std::erase_if(world.sketches, is_closed);
    std::erase_if(world.countdowns, is_closed);
    std::erase_if(world.input.contexts, is_closed);
    world.input.takes_text = false;
}

void advance_scenes(World& world) {
    for (Level level = 0; level <= top_level(world); ++level) {
        world.ages[level] += rests(world, level) ? 0 : 1;
    }
    std::erase_if(world.sketches, [&](const Sketch& sketch) { return !rests(world, sketch.level); });
    for (Countdown& countdown : world.countdowns) {
        if (!rests(world, countdown.level) && --countdown.ticks_left == 0) {
            countdown.ticks_left = countdown.period;
            world.notices.push_back({Event::timer_done, {{Kind::text, to_slot(countdown.name)}}, countdown.level});
        }
    }
    std::erase_if(world.countdowns, [](const Countdown& countdown) { return countdown.ticks_left == 0; });
}

void stream_cells(World& world) {
    std::vector<Entity> changed;
    // A cell that is filled may hold others, or a camera that sees others.
    int rounds = 8;
    do {
        changed.clear();
        world.entities.each<SceneCell, const Presence>([&](Entity object, SceneCell& cell, const Presence& presence) {
            if (cell.is_of_scene && presence.active) {
                cell.loaded = cell.range > 0 ? is_near_camera(world, object, cell) : cell.loaded;
                if (cell.loaded == cell.is_empty) {
                    changed.push_back(object);
                }
            }
        });
        std::ranges::sort(changed, {}, [&](Entity cell) { return world.get<Identity>(cell).serial; });
        for (const Entity object : changed) {
            if (SceneCell* cell = world.entities.get<SceneCell>(object)) {
                const bool loads = std::exchange(cell->is_empty, !cell->loaded);
                loads ? fill_cell(world, object) : empty_cell(world, object);
                world.notices.push_back({Event::cell,
                                         {{Kind::text, to_slot(world.get<Identity>(object).name)},
                                          {Kind::object, to_slot(object)},
                                          {Kind::boolean, to_slot(loads)}}});
            }
        }
    } while (!changed.empty() && --rounds > 0);
}

} // namespace pinwheel
