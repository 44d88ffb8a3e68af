#include "profiler/survey.h"

#include "sim/reshape.h"

#include <fmt/core.h>

namespace pinwheel::profiler {
namespace {

std::string component_name(const Game& game, ecs::ComponentId id) {
    const World& world = game.world();
    const ecs::Registry& entities = world.entities;
    const auto common =
        std::to_array<std::pair<ecs::ComponentId, std::string_view>>({{entities.find_component<Position>(), "position"},
                                                                      {entities.find_component<Velocity>(), "velocity"},
                                                                      {entities.find_component<Identity>(), "object"}});
    for (const auto& [component, name] : common) {
        if (component == id) {
            return std::string(name);
        }
    }
    for (const Type& type : types()) {
        if (world.own_components[static_cast<std::size_t>(type.id)] == id) {
            return std::string(type.name);
        }
    }
    return game.native() != nullptr ? game.native()->name_of(id) : "";
}

Json entity_json(const Game& game, Entity entity) {
    const World& world = game.world();
    const Identity* identity = world.entities.get<Identity>(entity);
    Json values = identity != nullptr ? values_of(world, entity) : Json::object();
    values.erase("name");
    for (Json own = game.native() != nullptr ? game.native()->components_of(entity) : Json();
         Json::Member & member : own.members()) {
        values.set(member.key, std::move(member.value));
    }
    const std::string_view name = identity != nullptr ? world.symbols.text(identity->name) : "";
    return Json::object(
        {{"handle", fmt::format("{}.{}", entity.index, entity.generation)}, {"name", name}, {"values", values}});
}

} // namespace

void gauge_world(Meter& meter, const Game& game) {
    const World& world = game.world();
    const auto gauge = [&](std::string_view name, std::size_t count) {
        meter.gauge({Topic::world, name}, static_cast<double>(count));
    };
    std::size_t instances = 0;
    for (const BehaviorGroup& group : world.behaviors) {
        instances += group.size();
    }
    std::size_t particles = 0;
    for (const Swarm& swarm : world.swarms) {
        particles += swarm.all_living();
    }
    gauge("entities", world.entities.size());
    gauge("behaviors", instances);
    gauge("waiting flows", world.waits.flows.size());
    gauge("contacts", world.contacts.size());
    gauge("particles", particles);
    gauge("voices", world.sounds.voices.size());
    meter.gauge({Topic::world, "checkpoint", "MB"}, static_cast<double>(game.bytes()) / 1e6);
}

Json survey_behaviors(const Game& game) {
    const World& world = game.world();
    Json all = Json::array();
    for (std::uint32_t index = 0; const BehaviorGroup& group : world.behaviors) {
        Json handlers = Json::array();
        for (const BehaviorRunner::Pace& pace : game.behaviors().paces_of(index++)) {
            Json handler = Json::object({{"node", pace.node}});
            if (!pace.why_one_at_a_time.empty()) {
                handler.set("one_at_a_time", pace.why_one_at_a_time);
            }
            handlers.push(std::move(handler));
        }
        const std::string_view asset = world.symbols.text(group.asset);
        all.push(Json::object({{"asset", asset},
                               {"instances", group.size()},
                               {"script", asset.ends_with(script_ending)},
                               {"handlers", handlers}}));
    }
    return all;
}

Json survey_tables(const Game& game) {
    const ecs::Registry& entities = game.world().entities;
    Json all = Json::array();
    for (std::size_t number = 0; const ecs::Table& table : entities.tables()) {
        Json names = Json::array();
        std::size_t row_bytes = sizeof(Entity);
        for (const ecs::ComponentId id : table.components()) {
            row_bytes += entities.component_size(id);
            // An object's position and velocity go without saying.
            const std::string name = component_name(game, id);
            const bool is_common = name == "position" || name == "velocity" || name == "object";
            if (!name.empty() && !(is_common && table.has(entities.find_component<Identity>()))) {
                names.push(name);
            }
        }
        if (table.size() > 0) {
            all.push(Json::object(
                {{"number", number},
                 {"components",
                  names.items().empty()
                      ? Json::array({table.has(entities.find_component<Identity>()) ? "group or container" : "bare"})
                      : names},
                 {"rows", table.size()},
                 {"bytes", row_bytes * table.size()}}));
        }
        ++number;
    }
    return all;
}

Json survey_entities(const Game& game, Page page) {
    const std::span<const ecs::Table> tables = game.world().entities.tables();
    const std::span<const Entity> rows =
        page.table < tables.size() ? tables[page.table].entities() : std::span<Entity>();
    Json all = Json::array();
    for (std::size_t row = page.first; row < rows.size() && row - page.first < Page::rows; ++row) {
        all.push(entity_json(game, rows[row]));
    }
    return all;
}

Json survey(const Game& game, Page page) {
    Json json = Json::object();
    json.set("behaviors", survey_behaviors(game));
    json.set("tables", survey_tables(game));
    json.set("entities", survey_entities(game, page));
    return json;
}

} // namespace pinwheel::profiler
