// The kinds of value that properties, variables and ports hold.
#pragma once

#include "base/json.h"
#include "base/vector.h"

#include <span>
#include <string_view>

namespace pinwheel {

enum class Kind : std::uint8_t { number, boolean, text, color, vector, asset, object, list, structure };

constexpr bool is_compound(Kind kind) {
    return kind == Kind::list || kind == Kind::structure;
}

struct KindInfo {
    Kind kind;
    /// As files spell it.
    std::string_view name;
    /// As the editor shows it.
    std::string_view title;
    /// Completes "expected ...".
    std::string_view expected;
    bool (*accepts)(const Json& value);
    Json zero;
    bool for_variables;
    /// Whether it is one plain value, which a list or a struct at any depth can hold.
    bool flat = false;
    /// For a kind that JSON cannot tell from a text: the key that it is wrapped in where nothing declares it.
    std::string_view tag{};
};

std::span<const KindInfo> kinds();
const KindInfo& kind_info(Kind kind);
const KindInfo* find_kind(std::string_view name);
std::vector<std::string_view> variable_kind_names();

/// A vector is stored as `[x, y]` or `[x, y, z]`.
Vec3 to_vector(const Json& value);
Json to_json(Vec3 vector);

} // namespace pinwheel
