#include "sim/slot.h"

namespace pinwheel {

Slot to_slot(Kind kind, const Json& value, SymbolTable& symbols) {
    switch (kind) {
    case Kind::number: return value.number();
    case Kind::boolean: return to_slot(value.boolean());
    case Kind::color: return to_slot(parse_color(value.text()).value_or(Color()));
    case Kind::text:
    case Kind::asset: return to_slot(symbols.intern(value.text()));
    case Kind::vector:
    case Kind::object:
    case Kind::list:
    case Kind::structure: break;
    }
    return 0;
}

Json to_json(Kind kind, Slot value, const SymbolTable& symbols) {
    switch (kind) {
    case Kind::boolean: return from_slot<bool>(value);
    case Kind::color: return color_text(from_slot<Color>(value));
    case Kind::text:
    case Kind::asset: return symbols.text(from_slot<Symbol>(value));
    default: return value;
    }
}

} // namespace pinwheel
