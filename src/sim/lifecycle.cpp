#include "sim/lifecycle.h"

#include "model/check_values.h"
#include "sim/fields.h"
#include "sim/hierarchy.h"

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

std::vector<Entity> create_objects(World& world, const Outline& outline, Entity parent, std::uint64_t birth) {
    std::vector<Entity> objects;
    objects.reserve(outline.objects.size());
    for (const Placed& placed : outline.objects) {
        objects.push_back(create_object(world, placed, placed.parent < 0 ? parent : objects[placed.parent], birth));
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
        outline = outline_of(*world.project, holder);
    }
    return outline;
}

Result<Entity> place(World& world, const Outline& outline, Vec3 position, Entity parent) {
    if (world.entities.size() + outline.objects.size() > max_objects) {
        return Problem{fmt::format("a world may hold {} objects at most", max_objects)};
    }
    if (parent && !world.entities.alive(parent)) {
        return Problem{"the parent was destroyed"};
    }
    if (depth_of(world, parent) >= max_hierarchy_depth) {
        return Problem{fmt::format("objects may be nested {} deep at most", max_hierarchy_depth)};
    }
    const Entity root = create_objects(world, outline, parent, world.last_serial + 1).front();
    world.get<Position>(root) = {position.x, position.y, position.z};
    return root;
}

} // namespace

Color background_of(const Asset& holder) {
    return holder.is(TypeId::scene) ? *parse_color(holder.value("background").text()) : Color{0, 0, 0, 0};
}

Entity create_object(World& world, const Placed& placed, Entity parent, std::uint64_t birth) {
    ecs::Registry& entities = world.entities;
    const bool has_logic = placed.asset != nullptr && placed.asset->is_behavior();
    const std::array parts = {entities.component<Position>(),
                              entities.component<Velocity>(),
                              entities.component<Pose>(),
                              entities.component<Previous>(),
                              entities.component<Presence>(),
                              entities.component<Links>(),
                              entities.component<Identity>(),
                              world.own_components[static_cast<std::size_t>(placed.type->id)],
                              has_logic ? entities.component<Instance>() : ecs::ComponentId::none};
    const auto count = static_cast<std::size_t>(std::ranges::find(parts, ecs::ComponentId::none) - parts.begin());
    const Entity object = entities.create(std::span<const ecs::ComponentId>(parts.data(), count));

    world.get<Presence>(object).type = placed.type->id;
    world.get<Presence>(object).spawned = birth != 0;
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

std::vector<Entity> load_scene(World& world, const Asset& scene, const Outline& outline) {
    while (world.roots.last) {
        remove_tree(world, world.roots.last);
    }
    world.behaviors.clear();
    world.contacts.clear();
    world.waits.clear();
    world.messages.clear();
    world.blueprints.clear();
    world.names.forget();
    world.solids.forget();
    world.scene = world.symbols.intern_for_good(scene.path);
    world.scene_start = world.tick;
    world.background = background_of(scene);
    world.state = GameState::running;
    world.score = 0;
    std::vector<Entity> objects = create_objects(world, outline, {}, 0);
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
    refresh_presence(world, object);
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
    const bool restarts = std::exchange(world.restart_wanted, false);
    if (const Symbol next = std::exchange(world.next_scene, Symbol::empty); next != Symbol::empty) {
        const double score = world.score;
        load_scene(world, *world.project->find(world.symbols.text(next)));
        world.score = score;
    } else if (restarts) {
        load_scene(world, *world.project->find(world.symbols.text(world.scene)));
    }
    if (world.symbols.bytes() >= world.sweep_at) {
        free_unused_texts(world);
        schedule_sweep(world);
    }
    world.solids.forget();
}

} // namespace pinwheel
