#include "sdk/fields.h"

#include <fmt/core.h>

namespace pinwheel::sdk {
namespace {

using v1::detail::Member;
using v1::detail::Storage;

template <typename T>
T member_of(const void* value, const Member& member) {
    T read;
    std::memcpy(static_cast<void*>(&read), static_cast<const std::byte*>(value) + member.offset, sizeof read);
    return read;
}

Symbol text_in(const World& world, const void* value, const Member& member) {
    const auto symbol = member_of<Symbol>(value, member);
    return world.symbols.contains(symbol) ? symbol : Symbol::empty;
}

Json member_json(const World& world, const void* value, const Member& member,
                 const std::function<Json(Entity)>& name_of) {
    switch (member.storage) {
    case Storage::real: return member_of<double>(value, member);
    case Storage::single: return double{member_of<float>(value, member)};
    case Storage::whole: return member_of<std::int32_t>(value, member);
    case Storage::boolean: return member_of<bool>(value, member);
    case Storage::color: return color_text(member_of<Color>(value, member));
    case Storage::text: return world.symbols.text(text_in(world, value, member));
    case Storage::entity: return name_of(inner(member_of<v1::Entity>(value, member)));
    case Storage::vector: return Json::array({member_of<Vec2>(value, member).x, member_of<Vec2>(value, member).y});
    }
    return {};
}

void hash_member(Hasher& hasher, const World& world, const void* value, const Member& member) {
    switch (member.storage) {
    case Storage::real: hasher.add_number(member_of<double>(value, member)); break;
    case Storage::single: hasher.add_number(member_of<float>(value, member)); break;
    case Storage::whole: hasher.add_number(member_of<std::int32_t>(value, member)); break;
    case Storage::boolean: hasher.add_bits(member_of<bool>(value, member)); break;
    case Storage::color: hasher.add_bits(member_of<Color>(value, member).pack()); break;
    case Storage::text: hasher.add_bits(world.symbols.hash(text_in(world, value, member))); break;
    case Storage::entity: hasher.add_number(to_slot(member_of<Entity>(value, member))); break;
    case Storage::vector:
        hasher.add_number(member_of<Vec2>(value, member).x);
        hasher.add_number(member_of<Vec2>(value, member).y);
        break;
    }
}

/// Calls `visit(described type, entity, value)`. A resource has no entity.
template <typename Visit>
void each_described_value(const Part& part, Visit visit) {
    for (const Described& type : part.definition.described) {
        const ecs::ComponentId id = part.find_id(*type.type);
        for (const ecs::Table& table : part.entities.tables()) {
            for (std::uint32_t row = 0; row < table.size() && table.has(id); ++row) {
                visit(type, table.entities()[row], table.cell(id, row));
            }
        }
        if (type.type->index < part.state.uses.size() && !part.state.uses[type.type->index].resource.empty()) {
            visit(type, Entity(), part.state.uses[type.type->index].resource.data());
        }
    }
}

} // namespace

Json fields_to_json(const World& world, const Described& type, const void* value,
                    const std::function<Json(Entity)>& name_of) {
    Json json = Json::object();
    for (const Member& member : type.members) {
        json.set(member.name, member_json(world, value, member, name_of));
    }
    return json;
}

void fields_from_json(World& world, const Described& type, void* value, const Json& json,
                      const std::function<Entity(const Json&)>& entity_called) {
    if (type.type->size > 0) {
        type.type->reset(value);
    }
    for (const Member& member : type.members) {
        const Json& stated = json[member.name];
        const auto write_if = [&](bool fits, auto field) {
            if (fits) {
                std::memcpy(static_cast<std::byte*>(value) + member.offset, &field, sizeof field);
            }
        };
        const auto within = [&]<typename T>(T /*type*/) {
            return static_cast<T>(
                std::clamp<double>(stated.number(), std::numeric_limits<T>::lowest(), std::numeric_limits<T>::max()));
        };
        const std::optional<Color> color = parse_color(stated.text());
        switch (member.storage) {
        case Storage::real: write_if(stated.is_number(), stated.number()); break;
        case Storage::single: write_if(stated.is_number(), within(float())); break;
        case Storage::whole: write_if(stated.is_number(), within(std::int32_t())); break;
        case Storage::boolean: write_if(stated.is_boolean(), stated.boolean()); break;
        case Storage::color: write_if(color.has_value(), color.value_or(Color())); break;
        case Storage::text: write_if(stated.is_text(), world.symbols.intern(stated.text())); break;
        case Storage::entity: write_if(true, entity_called(stated)); break;
        case Storage::vector: write_if(stated.is_array(), to_vector(stated).xy()); break;
        }
    }
}

void Part::add_to(Hasher& hasher) const {
    // A program that adds nothing leaves the hash as `pinwheel` has it.
    if (state.random.state != scramble(world.seed)) {
        hasher.add_bits(state.random.state);
    }
    for (const Entity entity : bare_entities(0)) {
        hasher.add_number(to_slot(entity));
        for (const Vec3 vector :
             {entities.has<Position>(entity) ? std::bit_cast<Vec3>(world.get<Position>(entity)) : Vec3(),
              entities.has<Velocity>(entity) ? std::bit_cast<Vec3>(world.get<Velocity>(entity)) : Vec3()}) {
            hasher.add_number(vector.x);
            hasher.add_number(vector.y);
            hasher.add_number(vector.z);
        }
    }
    each_described_value(*this, [&](const Described& type, Entity entity, const void* value) {
        hasher.add_text(type.name);
        hasher.add_number(to_slot(entity));
        for (const Member& member : type.members) {
            hash_member(hasher, world, value, member);
        }
    });
}

void Part::keep_texts(SymbolTable& symbols) const {
    each_described_value(*this, [&](const Described& type, Entity, const void* value) {
        for (const Member& member : type.members) {
            if (member.storage == Storage::text) {
                symbols.keep(text_in(world, value, member));
            }
        }
    });
}

std::string Part::name_of(ecs::ComponentId component) const {
    const DataType* type = type_of(component);
    const Described* named = type != nullptr ? described(*type) : nullptr;
    return named != nullptr           ? named->name
           : type != nullptr          ? name_in_code(*type)
           : component == tags.parked ? "parked"
                                      : "";
}

Json Part::components_of(Entity entity) const {
    const auto handle = [](Entity other) { return Json(fmt::format("{}.{}", other.index, other.generation)); };
    Json all;
    for (const ecs::ComponentId id : entities.components_of(entity)) {
        if (const Described* type = type_of(id) != nullptr ? described(*type_of(id)) : nullptr) {
            all.set(type->name, fields_to_json(world, *type, entities.get(entity, id), handle));
        }
    }
    return all;
}

} // namespace pinwheel::sdk
