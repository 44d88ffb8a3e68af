// Entities, their components, and queries over them.
#include "sdk/part.h"
#include "sim/hierarchy.h"
#include "sim/lifecycle.h"

#include <fmt/core.h>

namespace pinwheel::sdk {

Part::Use& Part::use_of(const DataType& type) {
    if (type.index >= state.uses.size()) {
        state.uses.resize(type.index + 1);
    }
    state.uses[type.index].type = &type;
    return state.uses[type.index];
}

ecs::ComponentId Part::define(const DataType& type) {
    // Every column starts on a cache line, and a type's size is a multiple of its alignment.
    const ecs::ComponentId id = use_of(type).component = entities.define_component(type.size, 1);
    state.types.resize(entities.component_count());
    state.types.back() = &type;
    return id;
}

const Described* Part::described(const DataType& type) const {
    const auto found =
        std::ranges::find(definition.described, type.index, [](const Described& each) { return each.type->index; });
    return found != definition.described.end() ? &*found : nullptr;
}

Level Part::level_of(const ecs::Table& table) const {
    const auto tag = std::ranges::find_if(tags.levels, [&](ecs::ComponentId id) { return table.has(id); });
    return static_cast<Level>(tag != tags.levels.end() ? tag - tags.levels.begin() : 0);
}

std::vector<Entity> Part::bare_entities(Level lowest) const {
    std::vector<Entity> found;
    for (const ecs::Table& table : entities.tables()) {
        if (!table.has(entities.find_component<Presence>()) && level_of(table) >= lowest) {
            found.insert(found.end(), table.entities().begin(), table.entities().end());
        }
    }
    return found;
}

bool Part::require_alive(Entity entity, std::string_view deed) {
    if (!alive(entity)) {
        fail(fmt::format("cannot {}: {}", deed, entity ? "the entity is not alive" : "there is no entity"));
    }
    return alive(entity);
}

void Part::create(Entity entity, std::span<const DataType* const> types, const void* const* values) {
    if (!knows_table_for(types)) {
        std::vector<ecs::ComponentId> ids(world.acting > 0 ? 1 : 0, tags.levels[world.acting]);
        for (const DataType* type : types) {
            ids.push_back(id_of(*type));
        }
        const std::uint32_t table = entities.table_for(ids);
        shortcut = {types.data(), world.acting, table, !is_heard(entities.tables()[table], Cause::add)};
    }
    const auto [table, row] = entities.create_in(shortcut.table, entity);
    for (const DataType* type : types) {
        std::memcpy(table.cell(find_id(*type), row), *values++, type->size);
    }
    queue_all(Cause::add, entity);
}

bool Part::is_heard(const ecs::Table& table, Cause cause) const {
    return std::ranges::any_of(table.components(), [&](ecs::ComponentId id) {
        return type_of(id) != nullptr && !definition.handlers_for(*type_of(id), cause).empty();
    });
}

void Part::queue_all(Cause cause, Entity entity) {
    const auto [table, row] = entities.place_of(entity);
    for (const ecs::ComponentId id : is_hidden(table) ? std::span<const ecs::ComponentId>() : table.components()) {
        if (const DataType* type = type_of(id)) {
            queue(*type, cause, entity, table.cell(id, row));
        }
    }
}

void Part::destroy(Entity entity) {
    if (!entities.alive(entity)) {
        return;
    }
    const ecs::Table& table = entities.place_of(entity).first;
    if (is_hidden(table)) {
        return;
    }
    if (table.has(entities.find_component<Presence>())) {
        pinwheel::destroy(world, entity);
        hide_the_doomed();
        return;
    }
    unheard_table = is_heard(table, Cause::remove) ? unheard_table : entities.locate(entity)->table;
    queue_all(Cause::remove, entity);
    entities.destroy(entity);
}

void Part::hide_the_doomed() {
    while (doomed_seen_ < world.doomed.size()) {
        if (const Entity root = world.doomed[doomed_seen_++]; entities.alive(root)) {
            each_object(world, root, [&](Entity object) {
                queue_all(Cause::remove, object);
                entities.add(object, tags.gone);
            });
        }
    }
}

void Part::note_removal(Entity object) {
    if (!scenes_are_closing_) {
        queue_all(Cause::remove, object);
    }
    // The engine is emptying its list.
    doomed_seen_ = 0;
}

void Part::greet_the_newborn() {
    const std::uint64_t known = std::exchange(state.last_serial, world.last_serial);
    if (known == world.last_serial) {
        return;
    }
    for (const ecs::ComponentId id : objects_own_) {
        if (definition.handlers_for(*type_of(id), Cause::add).empty()) {
            continue;
        }
        entities.each<const Identity, const Presence>(
            [&](Entity object, const Identity& identity, const Presence& presence) {
                if (identity.serial > known && alive(object) && comes_with(presence.type, id)) {
                    world.acting = presence.level;
                    queue(*type_of(id), Cause::add, object, entities.get(object, id));
                }
            });
    }
}

bool Part::comes_with(TypeId type, ecs::ComponentId id) const {
    return id == entities.find_component<Position>() || id == entities.find_component<Velocity>() ||
           id == world.own_components[static_cast<std::size_t>(type)];
}

void Part::do_after_queries(Entity about, std::function<void()> deed) {
    if (queries_running == 0) {
        deed();
        return;
    }
    if (about) {
        awaited_.insert(about.index);
    }
    waiting_.push_back(std::move(deed));
}

void Part::end_query() {
    if (--queries_running == 0 && !waiting_.empty()) {
        awaited_.clear();
        std::ranges::fill(claims, 0);
        for (const std::function<void()>& deed : std::exchange(waiting_, {})) {
            deed();
        }
    }
}

} // namespace pinwheel::sdk

namespace pinwheel::v1 {
namespace {

using sdk::inner;

std::vector<std::byte> bytes_of(const detail::Type& type, const void* value) {
    return {static_cast<const std::byte*>(value), static_cast<const std::byte*>(value) + std::max(type.size, 1U)};
}

bool is_position(const detail::Type& type) {
    return type.index == detail::type_of<Position>()->index;
}

[[gnu::noinline]] void create_later(sdk::Part& part, ecs::Entity entity, std::span<const detail::Type* const> types,
                                    const void* const* values) {
    std::vector<std::vector<std::byte>> copies;
    for (const detail::Type* type : types) {
        copies.push_back(bytes_of(*type, *values++));
    }
    part.do_after_queries(entity, [&part, entity, types, copies] {
        std::vector<const void*> kept(copies.size());
        std::ranges::transform(copies, kept.begin(), [](const auto& copy) { return copy.data(); });
        part.create(entity, types, kept.data());
    });
}

[[gnu::noinline]] void destroy_in_turn(sdk::Part& part, ecs::Entity entity) {
    part.do_after_queries(entity, [&part, entity] { part.destroy(entity); });
}

} // namespace

[[gnu::flatten]] Entity World::create_in_place(std::span<const detail::Type* const> types, void** cells) {
    sdk::Part& part = part_;
    if (part.queries_running > 0 || !part.knows_table_for(types) || !part.shortcut.is_unheard ||
        part.entities.is_full(2 * max_objects)) {
        return {};
    }
    const ecs::Entity entity = part.entities.reserve();
    const auto [table, row] = part.entities.create_in(part.shortcut.table, entity);
    for (const detail::Type* type : types) {
        *cells++ = table.known_cell(part.state.uses[type->index].component, row);
    }
    return sdk::outer(entity);
}

Entity World::create_entity(std::span<const detail::Type* const> types, const void* const* values) {
    if (part_.entities.is_full(2 * max_objects)) [[unlikely]] {
        fail(fmt::format("a world may hold {} entities at most", ecs::Entity::index_limit - 2 * max_objects));
        return {};
    }
    const ecs::Entity entity = part_.entities.reserve();
    if (part_.queries_running == 0) [[likely]] {
        part_.create(entity, types, values);
    } else {
        create_later(part_, entity, types, values);
    }
    return sdk::outer(entity);
}

[[gnu::flatten]] void World::destroy(Entity entity) {
    const ecs::Location* location = part_.entities.locate(inner(entity));
    if (location != nullptr && location->table == part_.unheard_table && part_.queries_running == 0) {
        part_.entities.destroy(inner(entity));
    } else {
        destroy_in_turn(part_, inner(entity));
    }
}

bool World::alive(Entity entity) const {
    return part_.alive(inner(entity));
}

void* World::component(Entity entity, const detail::Type* type, bool may_be_written) const {
    part_.has_lent_positions |= may_be_written && is_position(*type);
    return alive(entity) ? part_.entities.get(inner(entity), part_.find_id(*type)) : nullptr;
}

void World::set_component(Entity entity, const detail::Type* type, const void* value) {
    void* cell = component(entity, type, true);
    if (part_.queries_running > 0 && (cell == nullptr || part_.is_awaited(inner(entity)))) {
        // That a waiting `destroy` comes first is no mistake of the program's.
        const bool was_alive = alive(entity);
        part_.do_after_queries(inner(entity), [this, entity, type, was_alive, copy = bytes_of(*type, value)] {
            if (alive(entity) || !was_alive) {
                set_component(entity, type, copy.data());
            }
        });
    } else if (cell != nullptr) {
        std::memmove(cell, value, type->size);
        part_.queue(*type, sdk::Cause::change, inner(entity), cell);
    } else if (alive(entity)) {
        std::memcpy(part_.entities.add(inner(entity), part_.id_of(*type)), value, type->size);
        part_.queue(*type, sdk::Cause::add, inner(entity), value);
    } else {
        part_.require_alive(inner(entity), "set " + sdk::name_in_code(*type));
    }
}

void World::remove_component(Entity entity, const detail::Type* type) {
    part_.do_after_queries(inner(entity), [this, entity, type] {
        const void* cell = component(entity, type, true);
        if (cell == nullptr) {
            return;
        }
        const ecs::ComponentId id = part_.find_id(*type);
        if (const auto* presence = part_.entities.get<Presence>(inner(entity));
            presence != nullptr && part_.comes_with(presence->type, id)) {
            fail(fmt::format("cannot remove {} from an object", sdk::name_in_code(*type)));
            return;
        }
        part_.queue(*type, sdk::Cause::remove, inner(entity), cell);
        part_.entities.remove(inner(entity), id);
    });
}

void World::query(std::span<const detail::Term> terms, void** columns, void* context,
                  void (*visit)(void*, std::span<const Entity>)) {
    bool sees_all = part_.world.overlays.empty();
    for (const detail::Term& term : terms) {
        part_.has_lent_positions |= term.use == detail::Use::write && is_position(*term.type);
        sees_all = sees_all || term.use == detail::Use::all_scenes;
    }
    const Level level = part_.world.acting;
    const auto visit_rows = [&](ecs::Table& table, std::uint32_t first, std::uint32_t end) {
        for (std::size_t index = 0; index < terms.size(); ++index) {
            columns[index] =
                terms[index].type != nullptr ? table.cell(part_.find_id(*terms[index].type), first) : nullptr;
        }
        visit(context, {reinterpret_cast<const Entity*>(table.entities().data()) + first, end - first});
    };
    ++part_.queries_running;
    part_.entities.each_table(ecs::Query(), [&](ecs::Table& table) {
        const auto fits = [&](const detail::Term& term) {
            return term.type == nullptr || table.has(part_.find_id(*term.type)) != (term.use == detail::Use::without);
        };
        if (part_.is_hidden(table) || !std::ranges::all_of(terms, fits)) {
            return;
        }
        const auto* presences = static_cast<const Presence*>(table.cell(part_.entities.find_component<Presence>(), 0));
        if (sees_all || (presences == nullptr && part_.level_of(table) == level)) {
            visit_rows(table, 0, table.size());
            return;
        }
        // The objects of all scenes share their tables.
        for (std::uint32_t first = 0, end = 0; presences != nullptr && first < table.size(); first = end + 1) {
            for (end = first; end < table.size() && presences[end].level == level; ++end) {
            }
            if (end > first) {
                visit_rows(table, first, end);
            }
        }
    });
    part_.end_query();
}

void* World::resource_of(const detail::Type* type) {
    std::vector<std::byte>& bytes = part_.use_of(*type).resource;
    if (bytes.empty()) {
        bytes.resize(std::max(type->size, 1U));
        type->reset(bytes.data());
    }
    return bytes.data();
}

void World::send_event(const detail::Type* type, const void* event) {
    part_.queue(*type, sdk::Cause::event, {}, event);
}

} // namespace pinwheel::v1
