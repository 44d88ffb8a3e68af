#include "sim/fields.h"

#include "model/schema/compounds.h"
#include "sim/hierarchy.h"
#include "sim/lens.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <unordered_map>

namespace pinwheel {
namespace {

std::span<const Property> own_properties(const Type& type) {
    return type.placeable ? std::span(type.properties).subspan(common_properties().size()) : std::span<Property>();
}

std::vector<Field> make_fields() {
    std::vector<Field> table = common_fields();
    for (const Type& type : types()) {
        for (const Property& property : own_properties(type)) {
            auto field =
                std::ranges::find(table, property.name, [](const Field& known) { return known.property.name; });
            if (field == table.end()) {
                field = table.insert(field, {property, Field::Part::own});
            }
            PINWHEEL_ASSERT(field->part == Field::Part::own && field->property.kind == property.kind);
            field->of_type[static_cast<std::size_t>(type.id)] = &property;
        }
    }
    for (Field& field : table) {
        if (field.part != Field::Part::own) {
            field.of_type.fill(&field.property);
        }
    }
    return table;
}

const void* own_component(const World& world, Entity object) {
    return world.entities.get(object, world.own_components[static_cast<std::size_t>(world.get<Presence>(object).type)]);
}

/// One value inside a component.
struct Cell {
    const Property* property = nullptr;
    std::byte* bytes = nullptr;

    Cell() = default;
    Cell(const void* component, const Property& stored)
        : property(&stored), bytes(static_cast<std::byte*>(const_cast<void*>(component)) + stored.offset) {}

    template <typename T>
    T& as() const {
        return *reinterpret_cast<T*>(bytes);
    }
    std::string_view choice() const { return property->choices[as<std::uint8_t>()]; }
};

Cell cell_of(const World& world, Entity object, const Field& field) {
    const Presence* presence = world.entities.get<Presence>(object);
    const Property* property = presence != nullptr ? field.in(presence->type) : nullptr;
    if (property == nullptr) {
        const Entity health = presence != nullptr && field.property.name == "hp" ? health_of(world, object) : Entity();
        return health ? cell_of(world, health, field) : Cell();
    }
    switch (field.part) {
    case Field::Part::position: return {&world.get<Position>(object), *property};
    case Field::Part::velocity: return {&world.get<Velocity>(object), *property};
    case Field::Part::pose: return {&world.get<Pose>(object), *property};
    case Field::Part::tilt: return {&world.get<Tilt>(object), *property};
    case Field::Part::presence: return {presence, *property};
    case Field::Part::identity: return {&world.get<Identity>(object), *property};
    case Field::Part::own: break;
    }
    return {own_component(world, object), *property};
}

/// For any cell but a choice.
Slot load_cell(Cell cell) {
    switch (cell.property->kind) {
    case Kind::number: return cell.as<double>();
    case Kind::boolean: return to_slot(cell.as<bool>());
    case Kind::color: return to_slot(cell.as<Color>());
    default: return to_slot(cell.as<Symbol>());
    }
}

bool store_cell(Cell cell, Slot value, const SymbolTable& symbols) {
    const Property& property = *cell.property;
    if (!property.choices.empty()) {
        const auto choice = std::ranges::find(property.choices, symbols.text(from_slot<Symbol>(value)));
        if (choice != property.choices.end()) {
            cell.as<std::uint8_t>() = static_cast<std::uint8_t>(choice - property.choices.begin());
        }
        return choice != property.choices.end();
    }
    switch (property.kind) {
    case Kind::number:
        value = std::isnan(value) && std::isfinite(property.min) ? property.min : value;
        cell.as<double>() = std::clamp(property.whole ? std::round(value) : value, property.min, property.max);
        break;
    case Kind::boolean: cell.as<bool>() = from_slot<bool>(value); break;
    case Kind::color: cell.as<Color>() = from_slot<Color>(value); break;
    default: cell.as<Symbol>() = from_slot<Symbol>(value); break;
    }
    return true;
}

Json to_json(const World& world, Kind kind, Slot value) {
    if (kind != Kind::object) {
        return to_json(kind, value, world.symbols);
    }
    const Identity* identity = world.entities.get<Identity>(from_slot<Entity>(value));
    return identity != nullptr ? Json(world.symbols.text(identity->name)) : Json();
}

} // namespace

std::vector<Field> common_fields() {
    const auto common = [](Field::Part part, std::size_t offset, const char* name, Kind kind, Json preset,
                           const char* help) {
        return Field{{.name = name, .kind = kind, .preset = std::move(preset), .help = help, .offset = offset}, part};
    };
    using enum Kind;
    return {
        common(Field::Part::position, offsetof(Position, x), "x", number, 0,
               "Right of its parent, in pixels or metres."),
        common(Field::Part::position, offsetof(Position, y), "y", number, 0,
               "Pixels below its parent. In 3D, metres above."),
        common(Field::Part::position, offsetof(Position, z), "z", number, 0,
               "Higher is drawn on top. In 3D, metres to the front."),
        common(Field::Part::pose, offsetof(Pose, rotation), "rotation", number, 0,
               "Degrees, clockwise. In 3D, about z."),
        common(Field::Part::pose, offsetof(Pose, scale_x), "scale_x", number, 1, "Below 0 mirrors it."),
        common(Field::Part::pose, offsetof(Pose, scale_y), "scale_y", number, 1, "Below 0 turns it upside down."),
        common(Field::Part::velocity, offsetof(Velocity, x), "velocity_x", number, 0, "Along x, in a second."),
        common(Field::Part::velocity, offsetof(Velocity, y), "velocity_y", number, 0, "Along y, in a second."),
        common(Field::Part::velocity, offsetof(Velocity, z), "velocity_z", number, 0, "Along z, in a second."),
        common(Field::Part::tilt, offsetof(Tilt, rotation_x), "rotation_x", number, 0, "In 3D, degrees about x."),
        common(Field::Part::tilt, offsetof(Tilt, rotation_y), "rotation_y", number, 0, "In 3D, degrees about y."),
        common(Field::Part::tilt, offsetof(Tilt, scale_z), "scale_z", number, 1, "In 3D, along z."),
        common(Field::Part::presence, offsetof(Presence, enabled), "enabled", boolean, true,
               "Whether it is switched on."),
        common(Field::Part::identity, offsetof(Identity, name), "name", text, "", "What logic and tapes call it."),
    };
}

std::span<const Field> fields() {
    static const std::vector<Field> table = make_fields();
    return table;
}

const Field* find_field(std::string_view name) {
    static const auto by_name = [] {
        std::unordered_map<std::string_view, const Field*> all;
        for (const Field& field : fields()) {
            all.emplace(field.property.name, &field);
        }
        return all;
    }();
    const auto found = by_name.find(name);
    return found == by_name.end() ? nullptr : found->second;
}

const Property* property_of(const World& world, Entity object, const Field& field) {
    return cell_of(world, object, field).property;
}

std::optional<Slot> read_field(World& world, Entity object, const Field& field) {
    const Cell cell = cell_of(world, object, field);
    if (cell.property == nullptr) {
        return std::nullopt;
    }
    return cell.property->choices.empty() ? load_cell(cell) : to_slot(world.symbols.intern(cell.choice()));
}

bool write_field(World& world, Entity object, const Field& field, Slot value) {
    const Cell cell = cell_of(world, object, field);
    if (cell.property == nullptr) {
        return false;
    }
    if (field.part == Field::Part::identity) {
        world.names.note_change(cell.as<Symbol>());
        world.names.note_change(from_slot<Symbol>(value));
    }
    world.may_have_velocity |= field.part == Field::Part::velocity;
    const bool switches = field.part == Field::Part::presence && load_cell(cell) != value;
    const bool stored = store_cell(cell, value, world.symbols);
    if (switches) {
        refresh_presence(world, object);
    }
    world.may_float = world.may_float || (!field.property.choices.empty() && floats(world, object));
    world.solids.note_change(object);
    return stored;
}

std::string field_objection(const World& world, Entity object, const Field& field, Slot value) {
    const std::string name = in_quotes(field.property.name);
    if (!world.entities.alive(object)) {
        return fmt::format("cannot reach {}: {}", name, object ? "the object was destroyed" : "there is no object");
    }
    const TypeId type = world.get<Presence>(object).type;
    if (const Property* property = field.in(type)) {
        return property->objection(to_json(world, property->kind, value));
    }
    return fmt::format("{} is a {}, which has no {}", in_quotes(world.symbols.text(world.get<Identity>(object).name)),
                       type_info(type).name, name);
}

double* number_address(World& world, Entity object, const Field& field) {
    PINWHEEL_ASSERT(field.is_plain_number());
    world.may_have_velocity |= field.part == Field::Part::velocity;
    const void* component =
        field.part == Field::Part::position   ? static_cast<void*>(world.entities.get<Position>(object))
        : field.part == Field::Part::velocity ? static_cast<void*>(world.entities.get<Velocity>(object))
        : field.part == Field::Part::pose     ? static_cast<void*>(world.entities.get<Pose>(object))
                                              : world.entities.get<Tilt>(object);
    return component != nullptr ? &Cell(component, field.property).as<double>() : nullptr;
}

Entity health_of(const World& world, Entity object) {
    Entity child = world.get<Links>(object).children.first;
    while (child && world.get<Presence>(child).type != TypeId::health) {
        child = world.get<Links>(child).next;
    }
    return child;
}

const Instance* find_instance(const World& world, Entity object, Symbol asset) {
    const Links* links = world.entities.get<Links>(object);
    for (Entity at = links != nullptr ? object : Entity(); at;
         at = at == object ? links->children.first : world.get<Links>(at).next) {
        const Instance* instance = world.entities.get<Instance>(at);
        if (instance != nullptr && world.behaviors[instance->group].asset == asset) {
            return instance;
        }
    }
    return nullptr;
}

void assign_values(World& world, Entity object, const Placed& placed) {
    const Vec3 position = placed.position();
    const Vec3 velocity = to_vector(placed.value("velocity"));
    const Vec3 scale = placed.scale_3d();
    const Vec3 rotation = placed.rotation_3d();
    world.get<Position>(object) = {position.x, position.y, position.z};
    world.get<Velocity>(object) = {velocity.x, velocity.y, velocity.z};
    world.may_have_velocity |= velocity != Vec3();
    world.get<Pose>(object) = {rotation.z, scale.x, scale.y};
    world.get<Tilt>(object) = {rotation.x, rotation.y, scale.z, 0, position.z, rotation.x, rotation.y};
    world.get<Presence>(object).enabled = placed.value("enabled").boolean();

    Identity& identity = world.get<Identity>(object);
    world.names.note_change(identity.name);
    identity.name = world.symbols.intern(placed.name());
    identity.tags = world.symbols.intern(tag_text(placed.tags()));
    world.names.note_change(identity.name);

    const auto slot_of = [&](const Property& property) {
        const Json& value = placed.value(property);
        return property.fields.empty() ? to_slot(property.kind, value, world.symbols)
                                       : to_slot(property.kind, completed(property, value), world.symbols);
    };
    for (const Property& property : own_properties(*placed.type)) {
        store_cell({own_component(world, object), property}, slot_of(property), world.symbols);
    }
    if (const Instance* instance = world.entities.get<Instance>(object)) {
        const Property* property = placed.properties.data() + placed.type->properties.size();
        for (BehaviorGroup::Variable& variable : world.behaviors[instance->group].variables) {
            if (!variable.is_hidden) {
                variable.values[instance->row] = slot_of(*property++);
            }
        }
    }
    refresh_presence(world, object);
    world.may_float = world.may_float || floats(world, object);
    world.solids.note_change(object);
}

void fill_component(void* component, const Asset& asset, SymbolTable& symbols) {
    for (const Property& property : own_properties(*asset.type)) {
        const Json& value = asset.value(property.name);
        store_cell({component, property},
                   is_symbol(property.kind) ? to_slot(symbols.intern_for_good(value.text()))
                                            : plain_slot(property.kind, value),
                   symbols);
    }
}

Json properties_of(const World& world, Entity object) {
    const Presence& presence = world.get<Presence>(object);
    const Velocity& velocity = world.get<Velocity>(object);
    Json values =
        Json::object({{"enabled", presence.enabled}, {"velocity", Json::array({velocity.x, velocity.y, velocity.z})}});
    for (const Property& property : own_properties(type_info(presence.type))) {
        const Cell cell(own_component(world, object), property);
        values.set(property.name,
                   property.choices.empty() ? to_json(world, property.kind, load_cell(cell)) : cell.choice());
    }
    if (const Instance* instance = world.entities.get<Instance>(object)) {
        for (const BehaviorGroup::Variable& variable : world.behaviors[instance->group].variables) {
            if (!variable.is_hidden) {
                values.set(world.symbols.text(variable.name),
                           to_json(world, variable.kind, variable.values[instance->row]));
            }
        }
    }
    return values;
}

Json reported_properties(const World& world, Entity object) {
    Json values = properties_of(world, object);
    if (const Entity health = health_of(world, object)) {
        values.set("hp", properties_of(world, health)["hp"]);
    }
    return values;
}

void add_own_properties(Hasher& hasher, const World& world, Entity object) {
    std::uint64_t sum = 0;
    for (const Property& property : own_properties(type_info(world.get<Presence>(object).type))) {
        const Cell cell(own_component(world, object), property);
        const Json value = property.choices.empty() ? to_json(world, property.kind, load_cell(cell)) : cell.choice();
        if (value != property.default_in(world.is_3d)) {
            Hasher one;
            one.add_text(property.name);
            value.is_number() ? one.add_number(value.number()) : one.add_text(json_line(value));
            sum += one.value(); // In any order.
        }
    }
    hasher.add_bits(sum);
}

void each_value(const World& world, Entity object, const std::function<void(Kind, Slot)>& visit) {
    for (const Property& property : own_properties(type_info(world.get<Presence>(object).type))) {
        const Cell cell(own_component(world, object), property);
        if (property.choices.empty()) {
            visit(property.kind, load_cell(cell));
        } else {
            visit(Kind::number, cell.as<std::uint8_t>());
        }
    }
    if (const Instance* instance = world.entities.get<Instance>(object)) {
        for (const BehaviorGroup::Variable& variable : world.behaviors[instance->group].variables) {
            visit(variable.kind, variable.values[instance->row]);
        }
    }
}

} // namespace pinwheel
