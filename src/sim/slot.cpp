#include "sim/slot.h"

#include "sim/packed.h"

namespace pinwheel {

Slot plain_slot(Kind kind, const Json& value) {
    switch (kind) {
    case Kind::boolean: return to_slot(value.boolean());
    case Kind::color: return to_slot(parse_color(value.text()).value_or(Color()));
    default: return value.number();
    }
}

Json plain_json(Kind kind, Slot value) {
    switch (kind) {
    case Kind::boolean: return from_slot<bool>(value);
    case Kind::color: return color_text(from_slot<Color>(value));
    default: return value;
    }
}

Slot to_slot(Kind kind, const Json& value, SymbolTable& symbols) {
    if (is_compound(kind)) {
        return to_slot(symbols.intern(packed(value)));
    }
    return is_symbol(kind) ? to_slot(symbols.intern(value.text())) : plain_slot(kind, value);
}

Json to_json(Kind kind, Slot value, const SymbolTable& symbols) {
    if (!is_symbol(kind)) {
        return plain_json(kind, value);
    }
    const std::string_view bytes = symbols.text(from_slot<Symbol>(value));
    return is_compound(kind) ? unpacked(kind, bytes) : Json(bytes);
}

} // namespace pinwheel
