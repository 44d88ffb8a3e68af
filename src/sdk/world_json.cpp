// A world as JSON: `objects` is the engine's snapshot; `entities` has an entry for each of those, and then one for each
// bare entity; and a field names an entity by its place in that list.
#include "sdk/fields.h"
#include "sim/scenes.h"
#include "sim/snapshot.h"

#include <fmt/core.h>

#include <charconv>

namespace pinwheel::sdk {
namespace {

constexpr int world_format = 1;

Problem undescribed(const DataType& type) {
    return {fmt::format("cannot make JSON: {} is not described; call Game::describe for it", name_in_code(type))};
}

/// An object's are in the snapshot.
std::array<std::pair<const char*, ecs::ComponentId>, 2> places_of(const Part& part) {
    return {{{"position", part.entities.find_component<Position>()},
             {"velocity", part.entities.find_component<Velocity>()}}};
}

Result<Json> entity_to_json(const Part& part, Entity entity, const std::function<Json(Entity)>& name_of) {
    Json record = Json::object();
    Json components = Json::object();
    const auto places = places_of(part);
    for (const ecs::ComponentId id : part.entities.components_of(entity)) {
        const void* value = part.entities.get(entity, id);
        const auto place = std::ranges::find(places, id, &std::pair<const char*, ecs::ComponentId>::second);
        const auto pool = std::ranges::find(part.tags.pools, id);
        if (place != places.end() && !part.is_object(entity)) {
            record.set(place->first, pinwheel::to_json(*static_cast<const Vec3*>(value)));
        } else if (pool != part.tags.pools.end()) {
            record.set("pool", part.definition.pools[static_cast<std::size_t>(pool - part.tags.pools.begin())].name);
        } else if (const DataType* type = place == places.end() ? part.type_of(id) : nullptr) {
            if (part.described(*type) == nullptr) {
                return undescribed(*type);
            }
            components.set(part.described(*type)->name,
                           fields_to_json(part.world, *part.described(*type), value, name_of));
        }
    }
    if (!components.members().empty()) {
        record.set("components", std::move(components));
    }
    return record;
}

std::vector<Entity> lowest_bare_entities(const Part& part) {
    std::vector<Entity> bare = part.bare_entities(0);
    std::erase_if(bare, [&](Entity entity) { return part.level_of(part.entities.place_of(entity).first) > 0; });
    return bare;
}

/// The keys that lead to the first number that JSON cannot hold, each after a dot.
std::optional<std::string> path_to_infinity(const Json& value) {
    for (const Json& item : value.items()) {
        if (std::optional<std::string> path = path_to_infinity(item)) {
            return path;
        }
    }
    for (const auto& [key, member] : value.members()) {
        if (const std::optional<std::string> path = path_to_infinity(member)) {
            return key == "components" ? *path : '.' + key + *path;
        }
    }
    return std::isfinite(value.number()) ? std::nullopt : std::optional("");
}

Result<Json> world_to_json(const Part& part) {
    std::vector<Entity> all = objects_within(part.world, {});
    std::ranges::copy(lowest_bare_entities(part), std::back_inserter(all));
    std::map<Entity, std::size_t> indices;
    for (const Entity entity : all) {
        indices.emplace(entity, indices.size());
    }
    const auto name_of = [&](Entity entity) { return indices.contains(entity) ? Json(indices.at(entity)) : Json(); };
    Json records = Json::array();
    for (const Entity entity : all) {
        Result<Json> record = entity_to_json(part, entity, name_of);
        if (!record) {
            return record;
        }
        records.push(std::move(*record));
    }
    Json resources = Json::object();
    for (const Part::Use& use : part.state.uses) {
        if (!use.resource.empty() && part.described(*use.type) == nullptr) {
            return undescribed(*use.type);
        }
    }
    for (const Described& type : part.definition.described) {
        if (const std::size_t index = type.type->index;
            index < part.state.uses.size() && !part.state.uses[index].resource.empty()) {
            resources.set(type.name, fields_to_json(part.world, type, part.state.uses[index].resource.data(), name_of));
        }
    }
    for (const Json* values : {&resources, &records}) {
        if (const std::optional<std::string> path = path_to_infinity(*values)) {
            return Problem{fmt::format("cannot make JSON: {} is not a finite number", path->substr(1))};
        }
    }
    Json json = Json::object({{"format", world_format}, {"random", fmt::format("{:x}", part.state.random.state)}});
    json.set("resources", std::move(resources));
    json.set("entities", std::move(records));
    json.set("objects", snapshot_of(part.world, {}));
    return json;
}

class WorldReader {
public:
    WorldReader(Part& part, const Json& json) : part_(part), json_(json) {}

    Status check() const {
        if (json_["format"] != Json(world_format) || !json_["entities"].is_array() ||
            !json_["objects"]["tag"].text().empty() ||
            json_["entities"].items().size() < json_["objects"]["objects"].items().size()) {
            return Problem{json_["format"].number() > world_format ? "it is from a newer Pinwheel"
                                                                   : "it is not what to_json gives"};
        }
        if (part_.entities.is_full(json_["entities"].items().size() + 2 * max_objects)) {
            return Problem{"it has too many entities"};
        }
        Status known = check_names(json_["resources"]);
        for (const Json& record : json_["entities"].items()) {
            known = known ? check_names(record["components"]) : known;
        }
        return known;
    }

    /// `objects` are those of the snapshot, as restored.
    void read(std::vector<Entity> objects) {
        for (const Entity entity : lowest_bare_entities(part_)) {
            part_.entities.destroy(entity);
        }
        all_ = std::move(objects);
        while (all_.size() < json_["entities"].items().size()) {
            all_.push_back(part_.entities.create());
        }
        for (std::size_t index = 0; index < all_.size(); ++index) {
            strip(all_[index]);
            read_entity(all_[index], json_["entities"].item(index));
        }
        // A reference to a resource stays good.
        for (Part::Use& use : part_.state.uses) {
            if (!use.resource.empty()) {
                use.type->reset(use.resource.data());
            }
        }
        for (const auto& [name, fields] : json_["resources"].members()) {
            std::vector<std::byte>& bytes = part_.use_of(*type_called(name)->type).resource;
            bytes.resize(std::max(type_called(name)->type->size, 1U));
            read_fields(*type_called(name), bytes.data(), fields);
        }
        const std::string_view random = json_["random"].text();
        std::from_chars(random.data(), random.data() + random.size(), part_.state.random.state, 16);
    }

private:
    const Described* type_called(std::string_view name) const {
        const auto found = std::ranges::find(part_.definition.described, name, &Described::name);
        return found != part_.definition.described.end() ? &*found : nullptr;
    }

    Status check_names(const Json& values) const {
        for (const Json::Member& member : values.members()) {
            if (type_called(member.key) == nullptr) {
                return Problem{"no type is described as " + in_quotes(member.key)};
            }
        }
        return {};
    }

    /// Of all that the program has given it.
    void strip(Entity entity) {
        const std::span<const ecs::ComponentId> present = part_.entities.components_of(entity);
        const Presence* presence = part_.entities.get<Presence>(entity);
        for (const ecs::ComponentId id : std::vector(present.begin(), present.end())) {
            const bool is_its_own = presence != nullptr && part_.comes_with(presence->type, id);
            if ((part_.type_of(id) != nullptr && !is_its_own) || std::ranges::count(part_.tags.pools, id) > 0) {
                part_.entities.remove(entity, id);
            }
        }
    }

    void read_entity(Entity entity, const Json& record) {
        for (const auto& [name, id] : places_of(part_)) {
            if (record[name].is_array()) {
                const Vec3 vector = to_vector(record[name]);
                std::memcpy(part_.entities.add(entity, id), &vector, sizeof vector);
            }
        }
        for (const auto& [name, fields] : record["components"].members()) {
            const Described& type = *type_called(name);
            read_fields(type, part_.entities.add(entity, part_.id_of(*type.type)), fields);
        }
        const auto& pools = part_.definition.pools;
        if (const auto pool = std::ranges::find(pools, record["pool"].text(), &Definition::Pool::name);
            pool != pools.end()) {
            part_.entities.add(entity, part_.tags.pools[static_cast<std::size_t>(pool - pools.begin())]);
        }
    }

    void read_fields(const Described& type, void* value, const Json& fields) {
        fields_from_json(part_.world, type, value, fields, [&](const Json& name) {
            const double index = name.number(-1);
            return index >= 0 && index < static_cast<double>(all_.size()) ? all_[static_cast<std::size_t>(index)]
                                                                          : Entity();
        });
    }

    Part& part_;
    const Json& json_;
    std::vector<Entity> all_;
};

Status read_world(Part& part, const Json& json) {
    WorldReader reader(part, json);
    if (Status sound = reader.check(); !sound) {
        return sound;
    }
    World& world = part.world;
    if (const std::string_view scene = json["objects"]["scene"].text(); scene != world.symbols.text(world.scene)) {
        Status asked = request_scene_step(world, {SceneStep::Type::load, {world.symbols.intern(scene)}});
        part.state.awaited_world = asked ? std::make_shared<const Json>(json) : nullptr;
        return asked;
    }
    Result<std::vector<Entity>> objects = restore_snapshot(world, json["objects"]);
    if (!objects) {
        return objects.problem();
    }
    const std::size_t queued = part.state.deliveries.size();
    part.hide_the_doomed();
    part.state.deliveries.resize(queued);
    part.state.last_serial = part.world.last_serial;
    reader.read(std::move(*objects));
    return {};
}

bool report_reading(Part& part, const Status& read) {
    if (!read) {
        const Problem& problem = read.problem();
        part.fail(fmt::format("cannot read the JSON: {}{}",
                              problem.line > 0 ? fmt::format("line {}: ", problem.line) : "", problem.message));
    }
    return static_cast<bool>(read);
}

} // namespace

void Part::read_awaited_world() {
    // Another scene may have been asked for since.
    if (const std::shared_ptr<const Json> json =
            world.scene_steps.empty() ? std::exchange(state.awaited_world, nullptr) : nullptr;
        json && (*json)["objects"]["scene"].text() == world.symbols.text(world.scene)) {
        report_reading(*this, read_world(*this, *json));
    }
}

} // namespace pinwheel::sdk

namespace pinwheel::v1 {

std::string World::to_json() {
    const Result<Json> json = sdk::world_to_json(part_);
    if (!json) {
        fail(json.problem().message);
    }
    return json ? json_document(*json) : "";
}

bool World::from_json(std::string_view json) {
    const Result<Json> read = part_.queries_running > 0 ? Problem{"a query is running"} : parse_json(json, {});
    return sdk::report_reading(part_, read ? sdk::read_world(part_, *read) : read.problem());
}

} // namespace pinwheel::v1
