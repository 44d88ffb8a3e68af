#include "sdk/bridge.h"

#include "base/trig.h"
#include "model/check_values.h"
#include "sim/packed.h"

#include <fmt/core.h>

namespace pinwheel::sdk {

std::optional<Kind> kind_of(const v1::Value& value) {
    return value.is<double>()                   ? Kind::number
           : value.is<bool>()                   ? Kind::boolean
           : value.is<std::string>()            ? Kind::text
           : value.is<v1::Color>()              ? Kind::color
           : value.is<std::vector<v1::Value>>() ? Kind::list
           : value.is<v1::Entity>()             ? std::optional(Kind::object)
                                                : std::nullopt;
}

Json to_json(const v1::Value& value) {
    if (value.is<std::vector<v1::Value>>()) {
        Json items = Json::array();
        for (const v1::Value& item : value.list()) {
            const bool is_plain = !item.is<std::vector<v1::Value>>() && std::isfinite(item.number());
            items.push(item.is<v1::Color>() ? Json::object({{std::string(kind_info(Kind::color).tag), to_json(item)}})
                       : is_plain           ? to_json(item)
                                            : Json());
        }
        return items;
    }
    return value.is<double>()        ? Json(value.number())
           : value.is<bool>()        ? Json(value.boolean())
           : value.is<std::string>() ? Json(valid_utf8(value.text()))
           : value.is<v1::Color>()   ? Json(color_text(std::bit_cast<Color>(value.color())))
                                     : Json();
}

Result<Slot> slot_of(World& world, const Property& property, const v1::Value& value) {
    if (property.kind == Kind::number && value.is<double>() && std::isfinite(value.number())) {
        return value.number();
    }
    if (property.kind == Kind::color && value.is<v1::Color>()) {
        return to_slot(std::bit_cast<Color>(value.color()));
    }
    if (property.kind == Kind::object && value.is<v1::Entity>()) {
        const Entity object = inner(value.entity());
        if (world.entities.is_reserved(object) ||
            (world.entities.alive(object) && !world.entities.has<Presence>(object))) {
            return Problem{
                fmt::format("{}: expected an object, not a bare or unmade entity", in_quotes(property.name))};
        }
        return to_slot(world.entities.alive(object) ? object : Entity());
    }
    if (const std::optional<Color> color = property.kind == Kind::color ? read_color(value.text()) : std::nullopt) {
        return to_slot(*color);
    }
    const Json json = to_json(value);
    if (json.is_null() || property.kind == Kind::object || property.kind == Kind::structure || value.is<double>()) {
        return Problem{fmt::format("{}: expected {}", in_quotes(property.name), kind_info(property.kind).expected)};
    }
    if (std::string objection = value_objection(*world.project, property, json); !objection.empty()) {
        return Problem{std::move(objection)};
    }
    return to_slot(property.kind, json, world.symbols);
}

v1::Value value_of(const World& world, Kind kind, Slot slot) {
    switch (kind) {
    case Kind::number: return slot;
    case Kind::boolean: return from_slot<bool>(slot);
    case Kind::color: return std::bit_cast<v1::Color>(from_slot<Color>(slot));
    case Kind::object: return outer(from_slot<Entity>(slot));
    case Kind::text:
    case Kind::asset: return world.symbols.text(from_slot<Symbol>(slot));
    case Kind::list: {
        std::vector<v1::Value> items;
        const Parts parts(world.symbols.text(from_slot<Symbol>(slot)));
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const auto [own_kind, number, bytes] = parts[index];
            items.push_back(is_compound(own_kind) ? v1::Value()
                            : is_symbol(own_kind) ? bytes
                                                  : value_of(world, own_kind, number));
        }
        return items;
    }
    default: return {};
    }
}

} // namespace pinwheel::sdk

namespace pinwheel::v1 {

Vec2 direction(double degrees) {
    return std::bit_cast<Vec2>(trig::direction(degrees));
}

double angle_of(Vec2 vector) {
    return trig::atan2(vector.y, vector.x) * 180 / trig::pi;
}

} // namespace pinwheel::v1
