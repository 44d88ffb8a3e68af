#include "sim/value_store.h"

#include "base/text.h"
#include "model/schema/compounds.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

std::size_t size_of(std::string_view name, std::string_view bytes) {
    constexpr std::size_t overhead = 32;
    return name.size() + bytes.size() + overhead;
}

} // namespace

Result<ValueStore> ValueStore::read(const Json& object) {
    if (!object.is_object()) {
        return Problem{
            fmt::format("there is {}; expected named values in braces", describe(object)), {}, object.line()};
    }
    ValueStore store;
    for (const auto& [name, stated] : object.members()) {
        const std::optional<Kind> kind = kind_of_part(stated);
        const Json& value = untagged(stated);
        if (!kind || !Property{name, *kind}.accepts(value)) {
            return Problem{fmt::format("{} is {}, which is no value that a game can hold", in_quotes(name),
                                       shortened(json_line(stated))),
                           {},
                           stated.line()};
        }
        const std::string bytes = is_compound(*kind) ? packed(value)
                                  : is_symbol(*kind) ? std::string(value.text())
                                                     : "";
        if (const Result<bool> set =
                store.set(name, Part{*kind, is_symbol(*kind) ? 0 : plain_slot(*kind, value), bytes});
            !set) {
            return Problem{set.problem().message, {}, stated.line()};
        }
    }
    return store;
}

Json ValueStore::json() const {
    Json::Object members;
    for (const auto& [name, value] : values_) {
        const auto& [kind, number, bytes] = value;
        members.push_back({name, tagged(kind, is_compound(kind) ? unpacked(kind, bytes)
                                              : is_symbol(kind) ? Json(bytes)
                                                                : plain_json(kind, number))});
    }
    return members;
}

std::optional<Part> ValueStore::find(std::string_view name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? std::nullopt
                                  : std::optional(Part{found->second.kind, found->second.number, found->second.bytes});
}

Result<bool> ValueStore::set(std::string_view name, const std::optional<Part>& value) {
    const std::optional<Part> old = find(name);
    if (old == value) {
        return false;
    }
    const std::size_t bytes =
        bytes_ - (old ? size_of(name, old->bytes) : 0) + (value ? size_of(name, value->bytes) : 0);
    if (bytes > max_bytes) {
        return Problem{fmt::format("all the values together may take {} MB at most", max_bytes >> 20)};
    }
    bytes_ = bytes;
    if (value) {
        values_.insert_or_assign(std::string(name), Value{value->kind, value->number, std::string(value->bytes)});
    } else {
        values_.erase(values_.find(name));
    }
    return true;
}

void ValueStore::add_to(Hasher& hasher) const {
    for (const auto& [name, value] : values_) {
        hasher.add_text(name);
        hasher.add_number(value.number);
        hasher.add_text(value.bytes);
    }
}

bool is_finite(const Part& value) {
    const Parts parts(is_compound(value.kind) ? value.bytes : std::string_view());
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (!is_finite(parts[index])) {
            return false;
        }
    }
    return std::isfinite(value.number);
}

} // namespace pinwheel
