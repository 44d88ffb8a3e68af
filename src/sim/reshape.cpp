#include "sim/reshape.h"

#include "sim/fields.h"
#include "sim/hierarchy.h"
#include "sim/lifecycle.h"

#include <algorithm>

namespace pinwheel {
namespace {

void write_vector(World& world, Entity object, const Json& vector, std::initializer_list<std::string_view> parts) {
    for (std::size_t axis = 0; const std::string_view part : parts) {
        write_field(world, object, *find_field(part), vector.item(axis++).number());
    }
}

void write_property(World& world, Entity object, std::string_view name, const Json& value) {
    if (const Instance* instance = world.entities.get<Instance>(object)) {
        for (BehaviorGroup::Variable& variable : world.behaviors[instance->group].variables) {
            if (world.symbols.text(variable.name) == name) {
                variable.values[instance->row] = to_slot(variable.kind, value, world.symbols);
                return;
            }
        }
    }
    if (name == "velocity") {
        write_vector(world, object, value, {"velocity_x", "velocity_y", "velocity_z"});
    } else if (const Field* field = find_field(name)) {
        write_field(world, object, *field, to_slot(field->property.kind, value, world.symbols));
    }
}

void redeclare(World& world, BehaviorGroup& group, const Asset& behavior) {
    std::vector<BehaviorGroup::Variable> before = std::exchange(group.variables, {});
    for (const Property& declared : behavior.variables()) {
        const Symbol name = world.symbols.intern_for_good(declared.name);
        const auto kept = std::ranges::find(before, name, &BehaviorGroup::Variable::name);
        if (kept != before.end() && kept->kind == declared.kind) {
            group.variables.push_back(std::move(*kept));
        } else {
            const Slot preset = to_slot(declared.kind, declared.default_value(), world.symbols);
            group.variables.push_back({name, declared.kind, std::vector<Slot>(group.size(), preset)});
        }
    }
    for (BehaviorGroup::Variable& variable : before) {
        if (variable.is_hidden) {
            group.variables.push_back(std::move(variable));
        }
    }
}

} // namespace

Json values_of(const World& world, Entity object) {
    const Position& position = world.get<Position>(object);
    const Pose& pose = world.get<Pose>(object);
    const Tilt& tilt = world.get<Tilt>(object);
    const std::vector<std::string_view> tags = tags_of(world, object);
    Json props = properties_of(world, object);
    if (const Instance* instance = world.entities.get<Instance>(object)) {
        for (const BehaviorGroup::Variable& variable : world.behaviors[instance->group].variables) {
            if (variable.kind == Kind::object) {
                props.erase(world.symbols.text(variable.name));
            }
        }
    }
    return Json::object({{"name", world.symbols.text(world.get<Identity>(object).name)},
                         {"pos", to_json({position.x, position.y, position.z})},
                         {"rot_x", tilt.rotation_x},
                         {"rot_y", tilt.rotation_y},
                         {"rot", pose.rotation},
                         {"scale", scale_to_json({pose.scale_x, pose.scale_y, tilt.scale_z})},
                         {"tags", Json::Array(tags.begin(), tags.end())},
                         {"props", std::move(props)}});
}

void write_values(World& world, Entity object, const Json& values) {
    for (const auto& [key, value] : values.members()) {
        if (key == "name") {
            write_field(world, object, *find_field("name"), to_slot(world.symbols.intern(value.text())));
        } else if (key == "pos") {
            write_vector(world, object, value, {"x", "y", "z"});
            world.get<Previous>(object).known = false;
        } else if (key == "rot" || key == "rot_x" || key == "rot_y") {
            write_field(world, object, *find_field("rotation" + key.substr(3)), value.number());
        } else if (key == "scale") {
            write_vector(world, object, value, {"scale_x", "scale_y"});
            world.get<Tilt>(object).scale_z = to_scale(value).z;
        } else if (key == "tags") {
            world.get<Identity>(object).tags = world.symbols.intern(tag_text(value.items()));
            world.solids.note_change(object);
        }
    }
    for (const auto& [name, value] : values["props"].members()) {
        write_property(world, object, name, value);
    }
}

Json changed_values(const Json& before, const Json& after) {
    Json changed;
    for (const auto& [key, value] : after.members()) {
        if (key != "props" && before[key] != value) {
            changed.set(key, value);
        }
    }
    Json props;
    for (const auto& [name, value] : after["props"].members()) {
        if (before["props"][name] != value) {
            props.set(name, value);
        }
    }
    if (!props.is_null()) {
        changed.set("props", std::move(props));
    }
    return changed;
}

std::uint64_t values_hash(const World& world, Entity object) {
    Hasher hasher;
    const auto& [x, y, z] = world.get<Position>(object);
    const auto& [velocity_x, velocity_y, velocity_z] = world.get<Velocity>(object);
    const auto& [rotation, scale_x, scale_y] = world.get<Pose>(object);
    const Tilt& tilt = world.get<Tilt>(object);
    for (const double number : {x, y, z, velocity_x, velocity_y, velocity_z, rotation, scale_x, scale_y,
                                tilt.rotation_x, tilt.rotation_y, tilt.scale_z}) {
        hasher.add_number(number);
    }
    hasher.add_bits(world.symbols.hash(world.get<Identity>(object).name));
    hasher.add_bits(world.symbols.hash(world.get<Identity>(object).tags));
    hasher.add_bits(world.get<Presence>(object).enabled);
    each_value(world, object, [&](Kind kind, Slot value) {
        if (is_symbol(kind)) {
            hasher.add_bits(world.symbols.hash(from_slot<Symbol>(value)));
        } else if (kind != Kind::object) {
            hasher.add_number(value);
        }
    });
    return hasher.value();
}

void move_object(World& world, Entity object, Entity parent, Entity after) {
    detach(world, object);
    attach_after(world, object, parent, after);
    if (const Instance* instance = world.entities.get<Instance>(object)) {
        world.behaviors[instance->group].owners[instance->row] = owner_of(world, object);
    }
    refresh_presence(world, object);
    world.names.forget();
    world.solids.forget();
}

void redeclare_variables(World& world) {
    const auto asset_of = [&](const BehaviorGroup& group) {
        return world.project->find_behavior(world.symbols.text(group.asset));
    };
    for (BehaviorGroup& group : world.behaviors) {
        if (const Asset* behavior = asset_of(group)) {
            redeclare(world, group, *behavior);
        } else {
            std::ranges::for_each(group.selves, [&](Entity self) { destroy(world, self); });
        }
    }
    remove_doomed(world);
    if (std::erase_if(world.behaviors, std::not_fn(asset_of)) > 0) {
        for (std::uint32_t index = 0; index < world.behaviors.size(); ++index) {
            for (const Entity self : world.behaviors[index].selves) {
                world.get<Instance>(self).group = index;
            }
        }
    }
}

void ObjectIndex::rebuild(const World& world) {
    objects_.clear();
    world.entities.each<const Presence>([&](Entity object, const Presence& presence) {
        if (!presence.spawned) {
            add(world, object);
        }
    });
}

void ObjectIndex::add(const World& world, Entity object) {
    const auto index = static_cast<std::size_t>(world.get<Identity>(object).id);
    objects_.resize(std::max(objects_.size(), index + 1));
    objects_[index] = object;
}

Entity ObjectIndex::find(const World& world, std::string_view id) const {
    const std::optional<Symbol> symbol = id.empty() ? std::nullopt : world.symbols.find(id);
    const auto index = symbol ? static_cast<std::size_t>(*symbol) : objects_.size();
    return index < objects_.size() && world.exists(objects_[index]) ? objects_[index] : Entity();
}

} // namespace pinwheel
