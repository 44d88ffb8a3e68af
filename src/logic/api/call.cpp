#include "logic/api/call.h"

#include "logic/compiler/conversions.h"
#include "model/check_values.h"
#include "model/schema/compounds.h"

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

Symbol Call::make_list() {
    const std::string_view bytes = packer.finish();
    if (Parts(bytes).size() > max_list_items) {
        error = fmt::format("a list may hold {} items at most", max_list_items);
    }
    return make_text(bytes);
}

Slot Call::read_part(const Part& part, Kind kind, const std::function<std::string()>& what) {
    if (const std::optional<Part> fitted = part_as(part, kind)) {
        return to_slot(*fitted, world.symbols);
    }
    if (kind == Kind::text) {
        return to_slot(make_text(display_text(part)));
    }
    error = fmt::format("{} is of kind {}, but the node takes it for {}", what(), kind_info(part.kind).name,
                        kind_info(kind).name);
    return 0;
}

Part Call::as_part(Kind kind, Slot value) {
    const Part part = to_part(kind, value, world.symbols);
    const Parts inside(is_compound(kind) ? part.bytes : std::string_view());
    for (std::size_t index = 0; index < inside.size() && error.empty(); ++index) {
        if (is_compound(inside[index].kind)) {
            error = fmt::format("a {} that holds a {} cannot go inside another", kind_info(kind).name,
                                kind_info(inside[index].kind).name);
        }
    }
    return part;
}

bool Call::require(Entity object) {
    if (!world.entities.alive(object)) {
        error = object ? "the object was destroyed" : "there is no object";
    }
    return error.empty();
}

bool Call::require(Symbol path, std::string_view wanted, bool may_be_none) {
    if (path != Symbol::empty) {
        error = reference_objection(*world.project, text(path), wanted);
    } else if (!may_be_none) {
        error = fmt::format("no {} is picked", wanted);
    }
    return error.empty();
}

Physics3d* Call::require_3d() {
    if (world.physics == nullptr) {
        error = "this works in a 3D scene only";
    }
    return world.physics;
}

bool Call::require_type(Entity object, TypeId type) {
    if (require(object) && world.get<Presence>(object).type != type) {
        error = fmt::format("{} is of the type {}; expected {}", in_quotes(text(world.get<Identity>(object).name)),
                            type_info(world.get<Presence>(object).type).name, type_info(type).name);
    }
    return error.empty();
}

} // namespace pinwheel
