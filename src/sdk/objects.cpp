// The engine's objects, prefabs and pools.
#include "sdk/part.h"
#include "sim/fields.h"
#include "sim/hierarchy.h"
#include "sim/lifecycle.h"
#include "sim/scenes.h"

#include <fmt/core.h>

namespace pinwheel::sdk {
namespace {

BehaviorGroup::Variable* variable_of(World& world, Entity object, std::string_view name) {
    const Instance* instance = world.entities.get<Instance>(object);
    for (BehaviorGroup::Variable& variable :
         instance != nullptr ? world.behaviors[instance->group].variables : std::span<BehaviorGroup::Variable>()) {
        if (!variable.is_hidden && world.symbols.text(variable.name) == name) {
            return &variable;
        }
    }
    return nullptr;
}

Result<const Field*> field_of(const World& world, Entity object, std::string_view name) {
    if (!world.entities.has<Presence>(object)) {
        return Problem{fmt::format("cannot reach {}: a bare entity has no properties", in_quotes(name))};
    }
    const Field* field = find_field(name);
    if (field == nullptr) {
        std::vector<std::string_view> names;
        for (const Field& each : fields()) {
            if (property_of(world, object, each) != nullptr) {
                names.push_back(each.property.name);
            }
        }
        return Problem{fmt::format("there is no property {}{}", in_quotes(name),
                                   hint(name, names).empty()
                                       ? "; they are called as in scripts: x, rotation, scale_x, velocity_x"
                                       : hint(name, names))};
    }
    if (property_of(world, object, *field) == nullptr) {
        return Problem{field_objection(world, object, *field, 0)};
    }
    return field;
}

Status write_property(World& world, Entity object, std::string_view name, const v1::Value& value) {
    if (BehaviorGroup::Variable* variable = variable_of(world, object, name)) {
        const Result<Slot> slot = slot_of(world, {std::string(name), variable->kind}, value);
        if (slot) {
            variable->values[world.get<Instance>(object).row] = *slot;
        }
        return slot ? Status() : slot.problem();
    }
    if (name == "tags" && world.entities.has<Identity>(object) && value.is<std::string>()) {
        const std::string text = valid_utf8(value.text());
        const std::vector<std::string_view> tags = words_of(text, {" \0", 2});
        world.get<Identity>(object).tags = world.symbols.intern(tag_text(Json::Array(tags.begin(), tags.end())));
        world.solids.note_change(object);
        return {};
    }
    const Result<const Field*> field = field_of(world, object, name);
    const Result<Slot> slot = field ? slot_of(world, *property_of(world, object, **field), value) : field.problem();
    if (slot) {
        write_field(world, object, **field, *slot);
    }
    return slot ? Status() : slot.problem();
}

/// Under a handle that has been reserved, and that is dead for good if this fails.
bool make_object(Part& part, Entity handle, std::string_view base, Entity parent) {
    const Type* type = find_type(base);
    part.entities.offer(handle);
    const Result<Entity> made =
        parent && !(part.alive(parent) && part.is_object(parent)) ? Problem{"its parent is no living object"}
        : type != nullptr && type->stands_alone()                 ? spawn(part.world, *type, {}, parent)
        : type_of_path(base) != nullptr
            ? spawn(part.world, base, {}, parent)
            : Problem{"expected the path of an asset, or a type" + hint(base, names_of(types(), &Type::name))};
    if (!made) {
        part.entities.destroy(part.entities.create());
        part.fail(fmt::format("cannot spawn {}: {}", in_quotes(base), made.problem().message));
    }
    return static_cast<bool>(made);
}

std::size_t count_members(const Part& part, std::size_t pool) {
    std::size_t count = part.claims[pool];
    for (const ecs::Table& table : part.entities.tables()) {
        count += table.has(part.tags.pools[pool]) && !part.is_hidden(table) ? table.size() : 0;
    }
    return count;
}

std::vector<v1::Entity> living(const Part& part, std::span<const Entity> objects) {
    std::vector<v1::Entity> found;
    for (const Entity object : objects) {
        if (part.alive(object)) {
            found.push_back(outer(object));
        }
    }
    return found;
}

} // namespace
} // namespace pinwheel::sdk

namespace pinwheel::v1 {

Entity World::spawn(std::string_view base, const Properties& properties, Entity parent) {
    if (base.empty()) {
        fail("cannot spawn: expected the path of an asset, or a type");
        return {};
    }
    return spawn(Prefab(std::string(base)), properties, parent);
}

Entity World::spawn(const Prefab& prefab, const Properties& properties, Entity parent) {
    if (prefab.base_.empty() && parent) {
        fail("cannot spawn: a bare entity has no parent");
        return {};
    }
    if (prefab.base_.empty()) {
        const Entity entity = create();
        part_.do_after_queries({}, [=, this] { entity ? dress(entity, prefab, properties) : void(); });
        return entity;
    }
    const ecs::Entity handle = part_.entities.reserve();
    part_.do_after_queries(handle, [=, this] {
        if (sdk::make_object(part_, handle, prefab.base_, sdk::inner(parent))) {
            dress(sdk::outer(handle), prefab, properties);
        }
    });
    return part_.queries_running > 0 || part_.alive(handle) ? sdk::outer(handle) : Entity();
}

void World::dress(Entity entity, const Prefab& prefab, const Properties& properties) {
    for (const auto& [type, bytes] : prefab.components_) {
        if (void* cell = component(entity, type, true)) {
            std::memcpy(cell, bytes.data(), type->size);
        } else {
            set_component(entity, type, bytes.data());
        }
    }
    for (const Properties* list : {&prefab.properties_, &properties}) {
        for (const auto& [name, value] : *list) {
            set(entity, name, value);
        }
    }
    for (const Prefab& child : prefab.children_) {
        spawn(child, {}, entity);
    }
}

Entity World::take(std::string_view pool, const Properties& properties) {
    const std::vector<sdk::Definition::Pool>& pools = part_.definition.pools;
    const auto found = std::ranges::find(pools, pool, &sdk::Definition::Pool::name);
    if (found == pools.end()) {
        fail("there is no pool " + in_quotes(pool) + hint(pool, names_of(pools, &sdk::Definition::Pool::name)));
        return {};
    }
    const auto index = static_cast<std::size_t>(found - pools.begin());
    if (sdk::count_members(part_, index) >= found->capacity) {
        return {};
    }
    const Entity entity = spawn(found->prefab, properties);
    part_.claims[index] += part_.queries_running > 0 ? 1 : 0;
    part_.do_after_queries({}, [this, entity, index] {
        if (alive(entity)) {
            part_.entities.add(sdk::inner(entity), part_.tags.pools[index]);
        }
    });
    return entity;
}

Value World::get(Entity object, std::string_view property) const {
    pinwheel::World& world = part_.world;
    const ecs::Entity own = sdk::inner(object);
    if (!alive(object)) {
        return {};
    }
    if (const BehaviorGroup::Variable* variable = sdk::variable_of(world, own, property)) {
        return sdk::value_of(world, variable->kind, variable->values[world.get<Instance>(own).row]);
    }
    if (property == "tags" && part_.is_object(own)) {
        std::string tags;
        for (const std::string_view tag : tags_of(world, own)) {
            tags.append(tags.empty() ? "" : " ").append(tag);
        }
        return tags;
    }
    const Result<const pinwheel::Field*> field = sdk::field_of(world, own, property);
    if (!field) {
        part_.fail(field.problem().message);
        return {};
    }
    return sdk::value_of(world, (*field)->property.kind, read_field(world, own, **field).value_or(0));
}

void World::set(Entity object, std::string_view property, const Value& value) {
    const ecs::Entity own = sdk::inner(object);
    if (part_.is_awaited(own)) {
        part_.do_after_queries(own, [=, this, was_alive = alive(object), name = std::string(property)] {
            if (alive(object) || !was_alive) {
                set(object, name, value);
            }
        });
    } else if (!alive(object)) {
        part_.require_alive(own, "set " + in_quotes(property));
    } else if (const Status written = sdk::write_property(part_.world, own, property, value); !written) {
        fail(written.problem().message);
    }
}

Entity World::find(std::string_view name) const {
    const std::optional<Symbol> symbol = part_.world.symbols.find(name);
    const ecs::Entity found = symbol ? find_from(part_.world, part_.world.acting, *symbol) : ecs::Entity();
    return part_.alive(found) ? sdk::outer(found) : Entity();
}

std::vector<Entity> World::tagged(std::string_view tag) const {
    std::vector<ecs::Entity> found = objects_called(part_.world, tag);
    std::erase_if(found, [&](ecs::Entity object) { return !has_tag(part_.world, object, tag); });
    return sdk::living(part_, found);
}

Entity World::parent(Entity object) const {
    const Links* links = alive(object) ? part_.entities.get<Links>(sdk::inner(object)) : nullptr;
    return links != nullptr ? sdk::outer(links->parent) : Entity();
}

std::vector<Entity> World::children(Entity object) const {
    std::vector<ecs::Entity> found;
    if (alive(object) && part_.is_object(sdk::inner(object))) {
        each_child(part_.world, sdk::inner(object), [&](ecs::Entity child) { found.push_back(child); });
    }
    return sdk::living(part_, found);
}

} // namespace pinwheel::v1
