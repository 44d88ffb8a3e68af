#include "logic/api/call.h"

#include <fmt/core.h>

namespace pinwheel {

Symbol Call::make_text(std::string_view text) {
    if (text.size() > max_text_bytes) {
        error = fmt::format("a text, list or struct may take {} MB at most", max_text_bytes >> 20);
    } else if (world.symbols.bytes() > max_all_text_bytes) {
        error = fmt::format("all texts, lists and structs together may take {} MB at most", max_all_text_bytes >> 20);
    }
    return error.empty() ? world.symbols.intern(text) : Symbol::empty;
}

bool Call::require(Entity object) {
    if (!world.entities.alive(object)) {
        error = object ? "the object was destroyed" : "there is no object";
    }
    return error.empty();
}

} // namespace pinwheel
