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

/// For a member that is `whole` or `natural`.
double integer_in(const void* value, const Member& member) {
    static_assert(std::endian::native == std::endian::little);
    std::uint32_t bits = 0;
    std::memcpy(&bits, static_cast<const std::byte*>(value) + member.offset, member.size);
    const double range = std::ldexp(1, static_cast<int>(8 * member.size));
    return member.storage == Storage::whole && bits >= range / 2 ? bits - range : bits;
}

/// Calls `visit(item, index)` for each item of an array, or for the member itself.
template <typename Visit>
void each_item(const Member& member, Visit visit) {
    for (std::size_t index = 0; index < std::max<std::size_t>(member.items, 1); ++index) {
        visit(Member{{}, member.storage, member.offset + index * member.size, member.size}, index);
    }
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
    case Storage::whole:
    case Storage::natural: return integer_in(value, member);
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
    case Storage::whole:
    case Storage::natural: hasher.add_number(integer_in(value, member)); break;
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

void read_member(World& world, void* value, const Member& member, const Json& stated,
                 const std::function<Entity(const Json&)>& entity_called) {
    // Of a wider integer, the first bytes are the narrower one.
    const auto write_if = [&](bool fits, auto field) {
        if (fits) {
            std::memcpy(static_cast<std::byte*>(value) + member.offset, &field, std::min(member.size, sizeof field));
        }
    };
    const auto within = [&](double least, double most) { return std::clamp(stated.number(), least, most); };
    const double range = std::ldexp(1, static_cast<int>(8 * member.size));
    constexpr double largest = std::numeric_limits<float>::max();
    const std::optional<Color> color = parse_color(stated.text());
    switch (member.storage) {
    case Storage::real: write_if(stated.is_number(), stated.number()); break;
    case Storage::single: write_if(stated.is_number(), static_cast<float>(within(-largest, largest))); break;
    case Storage::whole:
        write_if(stated.is_number(), static_cast<std::int64_t>(within(-range / 2, range / 2 - 1)));
        break;
    case Storage::natural: write_if(stated.is_number(), static_cast<std::int64_t>(within(0, range - 1))); break;
    case Storage::boolean: write_if(stated.is_boolean(), stated.boolean()); break;
    case Storage::color: write_if(color.has_value(), color.value_or(Color())); break;
    case Storage::text: write_if(stated.is_text(), world.symbols.intern(stated.text())); break;
    case Storage::entity: write_if(true, entity_called(stated)); break;
    case Storage::vector: write_if(stated.is_array(), to_vector(stated).xy()); break;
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
        Json items = Json::array();
        each_item(member,
                  [&](const Member& item, std::size_t) { items.push(member_json(world, value, item, name_of)); });
        json.set(member.name, member.items > 0 ? items : items.item(0));
    }
    return json;
}

void fields_from_json(World& world, const Described& type, void* value, const Json& json,
                      const std::function<Entity(const Json&)>& entity_called) {
    if (type.type->size > 0) {
        type.type->reset(value);
    }
    for (const Member& member : type.members) {
        each_item(member, [&](const Member& item, std::size_t index) {
            read_member(world, value, item, member.items > 0 ? json[member.name].item(index) : json[member.name],
                        entity_called);
        });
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
            each_item(member, [&](const Member& item, std::size_t) { hash_member(hasher, world, value, item); });
        }
    });
}

void Part::keep_texts(SymbolTable& symbols) const {
    each_described_value(*this, [&](const Described& type, Entity, const void* value) {
        for (const Member& member : type.members) {
            if (member.storage == Storage::text) {
                each_item(member, [&](const Member& item, std::size_t) { symbols.keep(text_in(world, value, item)); });
            }
        }
    });
}

std::string Part::name_of(ecs::ComponentId component) const {
    const DataType* type = type_of(component);
    const Described* named = type != nullptr ? described(*type) : nullptr;
    return named != nullptr ? named->name : type != nullptr ? name_in_code(*type) : "";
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
