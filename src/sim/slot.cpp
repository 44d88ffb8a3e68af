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
    case Kind::object: break;
    }
    return 0;
}

} // namespace pinwheel
