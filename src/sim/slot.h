// A value of any kind, as logic holds it.
//
// Every kind fits a double exactly: a boolean is 0 or 1, a colour its 32 bits, a text, asset, list or struct its
// symbol, an object its handle. So one sort of register and column serves them all, `==` compares any of them, and 0 is
// always "nothing".
#pragma once

#include "base/color.h"
#include "base/symbols.h"
#include "ecs/entity.h"
#include "model/schema/kinds.h"

namespace pinwheel {

using ecs::Entity;
using Slot = double;

constexpr Slot to_slot(double number) {
    return number;
}
constexpr Slot to_slot(bool boolean) {
    return boolean ? 1 : 0;
}
constexpr Slot to_slot(Color color) {
    return color.pack();
}
constexpr Slot to_slot(Symbol symbol) {
    return static_cast<std::uint32_t>(symbol);
}
constexpr Slot to_slot(Entity entity) {
    return static_cast<Slot>(std::int64_t{entity.generation} * Entity::index_limit + entity.index);
}

template <typename T>
constexpr T from_slot(Slot slot) {
    if constexpr (std::is_same_v<T, Entity>) {
        const auto bits = static_cast<std::uint64_t>(static_cast<std::int64_t>(slot));
        return {static_cast<std::uint32_t>(bits % Entity::index_limit),
                static_cast<std::uint32_t>(bits / Entity::index_limit)};
    } else if constexpr (std::is_same_v<T, Color>) {
        return Color::unpack(static_cast<std::uint32_t>(slot));
    } else if constexpr (std::is_same_v<T, Symbol>) {
        return static_cast<Symbol>(static_cast<std::uint32_t>(slot));
    } else {
        return static_cast<T>(slot);
    }
}

constexpr bool is_symbol(Kind kind) {
    return kind == Kind::text || kind == Kind::asset || is_compound(kind);
}

/// `value` must be one that the kind accepts, and the kind no vector.
Slot to_slot(Kind kind, const Json& value, SymbolTable& symbols);
/// The way back, for any kind but a vector or an object.
Json to_json(Kind kind, Slot value, const SymbolTable& symbols);
/// The same two, for the kinds that are no symbols.
Slot plain_slot(Kind kind, const Json& value);
Json plain_json(Kind kind, Slot value);

} // namespace pinwheel
