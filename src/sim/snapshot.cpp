#include "sim/snapshot.h"

#include "model/check_values.h"
#include "sim/hierarchy.h"
#include "sim/lifecycle.h"
#include "sim/reshape.h"

#include <fmt/core.h>

#include <set>

namespace pinwheel {
namespace {

constexpr int snapshot_format = 1;

template <typename AnyWorld, typename Visit>
void each_object_variable(AnyWorld& world, Entity object, Visit visit) {
    if (const Instance* instance = world.entities.template get<Instance>(object)) {
        for (auto& variable : world.behaviors[instance->group].variables) {
            if (variable.kind == Kind::object && !variable.is_hidden) {
                visit(world.symbols.text(variable.name), variable.values[instance->row]);
            }
        }
    }
}

bool has_only_finite_numbers(const Json& value) {
    return std::isfinite(value.number()) && std::ranges::all_of(value.items(), has_only_finite_numbers) &&
           std::ranges::all_of(value.members(), has_only_finite_numbers, &Json::Member::value);
}

class Restorer {
public:
    Restorer(World& world, std::span<const Json> records) : world_(world), records_(records) {
        of_scene_.rebuild(world);
    }

    Status check() {
        std::vector<int> depths;
        for (const Json& record : records_) {
            const Json& parent = record["parent"];
            const Type* type = find_type(record["type"].text());
            const std::string_view path = record["asset"].text();
            const bool has_parent =
                parent.is_number() && parent.number() >= 0 && parent.number() < static_cast<double>(depths.size());
            depths.push_back(has_parent ? depths[static_cast<std::size_t>(parent.number())] + 1 : 0);
            if (type == nullptr || !type->placeable || has_parent != parent.is_number() ||
                depths.back() >= max_hierarchy_depth) {
                return Problem{fmt::format("its object {} is malformed", depths.size() - 1)};
            }
            if (const SceneCell* cell =
                    world_.entities.get<SceneCell>(parent.is_text() ? object_called(parent) : Entity());
                cell != nullptr && cell->is_empty) {
                return Problem{fmt::format("the cell {} is not loaded yet", in_quotes(parent.text()))};
            }
            if (std::string objection = path.empty() ? "" : reference_objection(*world_.project, path, any_placeable);
                !objection.empty()) {
                return Problem{std::move(objection)};
            }
        }
        if (!has_room_for(world_, records_.size())) {
            return Problem{fmt::format("a world may hold {} objects at most", max_objects)};
        }
        return {};
    }

    std::vector<Entity> restore(std::string_view tag) {
        const std::vector<Entity> before = objects_within(world_, tag);
        is_whole_ = tag.empty();
        std::map<Slot, Entity> last_children;
        for (const Json& record : records_) {
            objects_.push_back(object_for(record));
            put_in_order(objects_.back(), record, last_children);
            write_known_values(objects_.back(), record);
        }
        std::set<Slot> kept;
        for (std::size_t index = 0; index < objects_.size(); ++index) {
            kept.insert(to_slot(objects_[index]));
            each_object_variable(world_, objects_[index], [&](std::string_view name, Slot& value) {
                value = to_slot(object_called(records_[index]["links"][name]));
            });
        }
        for (const Entity object : before) {
            if (!kept.contains(to_slot(object))) {
                destroy(world_, object);
            }
        }
        ++world_.remakes;
        return objects_;
    }

private:
    Entity object_called(const Json& name) const {
        if (name.is_text()) {
            return of_scene_.find(world_, name.text());
        }
        const double index = name.number(-1);
        return index >= 0 && index < static_cast<double>(objects_.size()) ? objects_[static_cast<std::size_t>(index)]
                                                                          : Entity();
    }

    /// Behind the sibling that came before it in the snapshot. With a tag, it may lack some of those of a topmost
    /// object.
    void put_in_order(Entity object, const Json& record, std::map<Slot, Entity>& last_children) {
        const Entity parent = world_.get<Links>(object).parent;
        const Entity before = std::exchange(last_children[to_slot(parent)], object);
        if (before != object && (record["parent"].is_number() || is_whole_)) {
            detach(world_, object);
            attach_after(world_, object, parent, before);
        }
    }

    Asset holder_for(const Json& record) const {
        const bool is_bare = record["asset"].text().empty();
        Asset holder{{}, &type_info(TypeId::scene)};
        holder.records(Section::objects)
            .insert(Json::object({{"id", "it"}, {is_bare ? "type" : "asset", record[is_bare ? "type" : "asset"]}}));
        return holder;
    }

    Entity object_for(const Json& record) {
        const bool is_spawned = record["spawned"].boolean();
        if (const Entity living = is_spawned ? Entity() : of_scene_.find(world_, id_of(record))) {
            return living;
        }
        const Asset holder = holder_for(record);
        Placed placed = *find_placed(*world_.project, holder, "it");
        placed.id = id_of(record);
        const Entity made =
            create_object(world_, placed, object_called(record["parent"]), is_spawned ? world_.last_serial + 1 : 0);
        if (!is_spawned) {
            of_scene_.add(world_, made);
        }
        return made;
    }

    /// The game may have changed since, and have other variables.
    void write_known_values(Entity object, const Json& record) {
        Json values = Json::object();
        for (const Property& property : placement_properties()) {
            if (property.accepts(record[property.name])) {
                values.set(property.name, record[property.name]);
            }
        }
        values.set("tags", record["tags"]);
        Json& props = values.set("props", Json::object());
        const Asset* asset = world_.project->find(world_.symbols.text(world_.get<Identity>(object).asset));
        const Type& type = type_info(world_.get<Presence>(object).type);
        for (Property property : asset != nullptr && asset->is_behavior() ? asset->properties() : type.properties) {
            property.fields.clear();
            if (const Json* value = record["props"].find(property.name); value != nullptr && property.accepts(*value)) {
                props.set(property.name, *value);
            }
        }
        write_values(world_, object, values);
        if (SceneCell* cell = world_.entities.get<SceneCell>(object)) {
            // Its content is as the snapshot has it.
            cell->is_of_scene = !world_.get<Presence>(object).spawned;
            cell->is_empty = !cell->loaded;
        }
    }

    World& world_;
    std::span<const Json> records_;
    ObjectIndex of_scene_;
    std::vector<Entity> objects_;
    bool is_whole_ = false;
};

} // namespace

std::vector<Entity> objects_within(const World& world, std::string_view tag) {
    std::vector<Entity> objects;
    Entity root;
    each_object(world, {}, [&](Entity object) {
        if (!root || !is_within(world, object, root)) {
            root = tag.empty() || has_tag(world, object, tag) ? object : Entity();
        }
        if (root && world.exists(object) && world.get<Presence>(object).level == 0) {
            objects.push_back(object);
        }
    });
    return objects;
}

Json snapshot_of(const World& world, std::string_view tag) {
    const std::vector<Entity> objects = objects_within(world, tag);
    std::map<Slot, std::size_t> indices;
    for (const Entity object : objects) {
        indices.emplace(to_slot(object), indices.size());
    }
    // By its index, or else by its id in the scene.
    const auto name_for = [&](Entity object) {
        if (const auto found = indices.find(to_slot(object)); found != indices.end()) {
            return Json(found->second);
        }
        return world.exists(object) && !world.get<Presence>(object).spawned ? Json(outline_id(world, object)) : Json();
    };
    Json records = Json::array();
    for (const Entity object : objects) {
        const Presence& presence = world.get<Presence>(object);
        Json record = Json::object({{"id", outline_id(world, object)}, {"type", type_info(presence.type).name}});
        const auto add = [&](std::string_view key, Json value, const Json& unneeded) {
            if (value != unneeded && has_only_finite_numbers(value)) {
                record.set(key, std::move(value));
            }
        };
        add("asset", world.symbols.text(world.get<Identity>(object).asset), "");
        add("parent", name_for(world.get<Links>(object).parent), {});
        add("spawned", presence.spawned, false);
        for (Json values = values_of(world, object); Json::Member & member : values.members()) {
            add(member.key, std::move(member.value), {});
        }
        Json links;
        each_object_variable(world, object, [&](std::string_view name, Slot value) {
            links.set(name, name_for(from_slot<Entity>(value)));
        });
        add("links", std::move(links), {});
        records.push(std::move(record));
    }
    Json snapshot =
        Json::object({{"format", snapshot_format}, {"scene", world.symbols.text(world.scene)}, {"tag", tag}});
    snapshot.set("objects", std::move(records));
    return snapshot;
}

Result<std::vector<Entity>> restore_snapshot(World& world, const Json& snapshot) {
    if (snapshot["format"] != Json(snapshot_format) || !snapshot["objects"].is_array()) {
        return Problem{"it is not what Objects to JSON gives"};
    }
    if (const std::string_view scene = snapshot["scene"].text();
        snapshot["tag"].text().empty() && !scene.empty() && scene != world.symbols.text(world.scene)) {
        return Problem{fmt::format("it is all of {}; load that scene first", scene)};
    }
    Restorer restorer(world, snapshot["objects"].items());
    if (const Status checked = restorer.check(); !checked) {
        return checked.problem();
    }
    const Level asking = std::exchange(world.acting, 0);
    std::vector<Entity> objects = restorer.restore(snapshot["tag"].text());
    world.acting = asking;
    return objects;
}

} // namespace pinwheel
