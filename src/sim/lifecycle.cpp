#include "sim/lifecycle.h"

#include "model/check_values.h"
#include "sim/annex.h"
#include "sim/collision/convex.h"
#include "sim/fields.h"
#include "sim/hierarchy.h"
#include "sim/scenes.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

std::uint32_t group_for(World& world, const Placed& placed, Symbol asset) {
    auto group = std::ranges::find(world.behaviors, asset, &BehaviorGroup::asset);
    if (group == world.behaviors.end()) {
        group = world.behaviors.insert(group, {.asset = asset});
        for (const Property& variable : placed.properties.subspan(placed.type->properties.size())) {
            group->variables.push_back({world.symbols.intern_for_good(variable.name), variable.kind, {}});
        }
    }
    return static_cast<std::uint32_t>(group - world.behaviors.begin());
}

/// An object of the scene keeps its random numbers when others are added around it.
void add_instance(World& world, Entity object, const Placed& placed, std::uint64_t birth) {
    const Identity& identity = world.get<Identity>(object);
    const std::uint32_t index = group_for(world, placed, identity.asset);
    BehaviorGroup& group = world.behaviors[index];
    world.get<Instance>(object) = {index, group.size()};

    Hasher stream;
    stream.add_bits(world.seed);
    stream.add_bits(world.symbols.hash(identity.id));
    stream.add_bits(birth);
    stream.add_bits(static_cast<std::uint64_t>(world.tick));
    group.each_column([](auto& column) { column.emplace_back(); });
    group.selves.back() = object;
    group.owners.back() = owner_of(world, object);
    group.random.back() = {stream.value()};
}

/// The objects from `first` up to `end` of the outline, which are whole trees. The content of a scene's cells is left
/// for `stream_cells`.
std::vector<Entity> create_objects(World& world, const Outline& outline, int first, int end, Entity parent,
                                   std::uint64_t birth, bool is_of_scene) {
    std::vector<Entity> objects(end - first);
    for (int index = first; index < end;) {
        const Placed& placed = outline.objects[index];
        const Entity object =
            create_object(world, placed, placed.parent < first ? parent : objects[placed.parent - first], birth);
        objects[index++ - first] = object;
        if (placed.type->id == TypeId::cell && is_of_scene && world.is_played) {
            SceneCell& cell = world.get<SceneCell>(object);
            cell.is_of_scene = true;
            cell.is_empty = !cell.loaded || cell.range > 0;
            index = cell.is_empty ? placed.end : index;
        }
    }
    return objects;
}

void remove_tree(World& world, Entity root) {
    while (const Entity child = world.get<Links>(root).children.last) {
        remove_tree(world, child);
    }
    if (const Instance* instance = world.entities.get<Instance>(root)) {
        world.behaviors[instance->group].selves[instance->row] = {};
    }
    if (world.get<Presence>(root).type == TypeId::tilemap) {
        world.tile_changes.erase(world.get<Identity>(root).serial);
    }
    if (world.annex != nullptr) {
        world.annex->note_removal(root);
    }
    detach(world, root);
    world.entities.destroy(root);
}

/// Closes the gaps that `remove_tree` left, keeping the order.
void compact(World& world, BehaviorGroup& group) {
    auto kept = static_cast<std::uint32_t>(std::ranges::find(group.selves, Entity()) - group.selves.begin());
    for (std::uint32_t row = kept; row < group.size(); ++row) {
        if (group.selves[row]) {
            world.get<Instance>(group.selves[row]).row = kept;
            group.each_column([&](auto& column) { column[kept] = column[row]; });
            ++kept;
        }
    }
    group.each_column([&](auto& column) { column.resize(kept); });
}

void free_unused_texts(World& world) {
    const std::function<void(Kind, Slot)> keep = [&](Kind kind, Slot value) {
        if (is_symbol(kind)) {
            world.symbols.keep(from_slot<Symbol>(value));
        }
    };
    world.entities.each<const Identity>([&](Entity object, const Identity& identity) {
        for (const Symbol symbol : {identity.id, identity.name, identity.tags}) {
            world.symbols.keep(symbol);
        }
        each_value(world, object, keep);
    });
    for (const SavedValue& saved : world.waits.values) {
        keep(saved.kind, saved.value);
    }
    for (const Message& message : world.messages) {
        world.symbols.keep(message.name);
        keep(message.kind, message.value);
    }
    for (const Notice& notice : world.notices) {
        std::ranges::for_each(notice.arguments, [&](const Argument& argument) { keep(argument.kind, argument.value); });
    }
    for (const Countdown& countdown : world.countdowns) {
        world.symbols.keep(countdown.name);
    }
    for (const Playlist& playlist : world.playlists) {
        world.symbols.keep(playlist.resting);
    }
    for (const Swarm& swarm : world.swarms) {
        world.symbols.keep(swarm.emitter.texture);
    }
    if (world.annex != nullptr) {
        world.annex->keep_texts(world.symbols);
    }
    world.symbols.sweep();
}

/// Half as much again, so that the work of sweeping stays in proportion to the texts made.
void schedule_sweep(World& world) {
    world.sweep_at = world.symbols.bytes() * 3 / 2 + std::size_t{64} * (1024 + world.entities.size());
}

int depth_of(const World& world, Entity object) {
    int depth = 0;
    for (; object; object = world.get<Links>(object).parent) {
        ++depth;
    }
    return depth;
}

template <typename MakeHolder>
const Outline& blueprint_of(World& world, const void* base, MakeHolder make_holder) {
    const auto [entry, is_new] = world.blueprints.try_emplace(base);
    auto& [holder, outline] = entry->second;
    if (is_new) {
        holder = make_holder();
        holder.fields.set("space", world.is_3d ? "3d" : "2d");
        outline = outline_of(*world.project, holder);
    }
    return outline;
}

Result<Entity> place(World& world, const Outline& outline, Vec3 position, Entity parent) {
    if (!has_room_for(world, outline.objects.size())) {
        return Problem{fmt::format("a world may hold {} objects at most", max_objects)};
    }
    if (parent && !world.entities.alive(parent)) {
        return Problem{"the parent was destroyed"};
    }
    if (depth_of(world, parent) >= max_hierarchy_depth) {
        return Problem{fmt::format("objects may be nested {} deep at most", max_hierarchy_depth)};
    }
    const Entity root =
        create_objects(world, outline, 0, outline.objects.front().end, parent, world.last_serial + 1, false).front();
    world.get<Position>(root) = {position.x, position.y, position.z};
    world.note("made", world.get<Identity>(root).name);
    return root;
}

} // namespace

bool has_room_for(const World& world, std::size_t objects) {
    if (world.entities.size() + objects <= max_objects) {
        return true;
    }
    // A C++ program's bare entities do not count.
    for (const ecs::Table& table : world.entities.tables()) {
        objects += table.has(world.entities.find_component<Presence>()) ? table.size() : 0;
    }
    return objects <= max_objects;
}

Color background_of(const Asset& holder) {
    return holder.is(TypeId::scene) ? *parse_color(holder.value("background").text()) : Color{0, 0, 0, 0};
}

Entity create_object(World& world, const Placed& placed, Entity parent, std::uint64_t birth) {
    ecs::Registry& entities = world.entities;
    const bool has_logic = placed.asset != nullptr && placed.asset->is_behavior();
    const ecs::ComponentId own = world.own_components[static_cast<std::size_t>(placed.type->id)];
    const std::array parts = {entities.component<Position>(),
                              entities.component<Velocity>(),
                              entities.component<Pose>(),
                              entities.component<Tilt>(),
                              entities.component<Previous>(),
                              entities.component<Presence>(),
                              entities.component<Links>(),
                              entities.component<Identity>(),
                              own,
                              has_logic ? entities.component<Instance>() : ecs::ComponentId::none};
    const auto count = static_cast<std::size_t>(std::ranges::find(parts, ecs::ComponentId::none) - parts.begin());
    const Entity object = entities.create(std::span<const ecs::ComponentId>(parts.data(), count));

    if (const std::string& blank = placed.type->blank; !blank.empty()) {
        std::ranges::copy(blank, static_cast<char*>(entities.get(object, own)));
    }
    world.get<Presence>(object).type = placed.type->id;
    world.get<Presence>(object).spawned = birth != 0;
    world.get<Presence>(object).level = parent ? world.get<Presence>(parent).level : world.acting;
    world.get<Identity>(object) = {.serial = ++world.last_serial,
                                   .id = world.symbols.intern(placed.id),
                                   .asset = placed.asset != nullptr ? world.symbols.intern_for_good(placed.asset->path)
                                                                    : Symbol::empty};
    attach(world, object, parent);
    if (has_logic) {
        add_instance(world, object, placed, birth);
    }
    assign_values(world, object, placed);
    return object;
}

std::vector<Entity> create_scene_objects(World& world, const Outline& outline, std::uint64_t birth) {
    return create_objects(world, outline, 0, static_cast<int>(outline.objects.size()), {}, birth, true);
}

void create_content(World& world, const Outline& outline, const Placed& cell, Entity object, std::uint64_t birth) {
    create_objects(world, outline, static_cast<int>(&cell - outline.objects.data()) + 1, cell.end, object, birth, true);
}

std::vector<Entity> load_scene(World& world, const Asset& scene, const Outline& outline) {
    while (world.roots.last) {
        remove_tree(world, world.roots.last);
    }
    close_levels(world, 0);
    world.acting = 0;
    world.playlists.clear();
    world.behaviors.clear();
    world.contacts.clear();
    world.presses.clear();
    world.waits.clear();
    world.messages.clear();
    world.blueprints.clear();
    world.names.forget();
    world.solids.forget();
    world.scene = world.symbols.intern_for_good(scene.path);
    world.scene_start = world.tick;
    world.background = background_of(scene);
    world.is_3d = scene.is_3d();
    world.state = GameState::running;
    world.score = 0;
    std::vector<Entity> objects = create_scene_objects(world, outline, 0);
    open_level(world, 0);
    if (world.tick == 0) {
        schedule_sweep(world);
    }
    return objects;
}

void load_scene(World& world, const Asset& scene) {
    load_scene(world, scene, outline_of(*world.project, scene));
}

Result<Entity> spawn(World& world, std::string_view asset_path, Vec3 position, Entity parent) {
    const Asset* asset = world.project->find(asset_path);
    if (asset == nullptr || placed_type(*asset->type) == nullptr) {
        const Property wanted = Property{"asset", Kind::asset}.of_type(any_placeable);
        return Problem{asset_path.empty() ? "no asset is picked" : value_objection(*world.project, wanted, asset_path)};
    }
    return place(world, blueprint_of(world, asset, [&] { return holder_of_one(*asset); }), position, parent);
}

Result<Entity> spawn(World& world, const Type& type, Vec3 position, Entity parent) {
    const auto make_holder = [&] {
        Asset holder{{}, &type_info(TypeId::scene)};
        holder.records(Section::objects).insert(Json::object({{"id", type.name}, {"type", type.name}}));
        return holder;
    };
    return place(world, blueprint_of(world, &type, make_holder), position, parent);
}

void destroy(World& world, Entity object) {
    if (!world.exists(object)) {
        return;
    }
    world.get<Presence>(object).doomed = true;
    world.doomed.push_back(object);
    world.note("destroyed", world.get<Identity>(object).name);
    refresh_presence(world, object);
    world.solids.changes_in_3d.note(object);
    each_object(world, object, [&](Entity gone) { world.names.note_change(world.get<Identity>(gone).name); });
}

void remove_doomed(World& world) {
    for (const Entity object : world.doomed) {
        if (world.entities.alive(object)) {
            remove_tree(world, object);
        }
    }
    world.doomed.clear();
    for (BehaviorGroup& group : world.behaviors) {
        compact(world, group);
    }
}

void end_tick(World& world) {
    if (!world.doomed.empty()) {
        remove_doomed(world);
    }
    stream_cells(world);
    take_scene_steps(world);
    if (world.symbols.bytes() >= world.sweep_at) {
        free_unused_texts(world);
        schedule_sweep(world);
    }
    world.polygons->trim();
    world.solids.forget();
}

} // namespace pinwheel
