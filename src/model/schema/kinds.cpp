#include "model/schema/kinds.h"

#include "base/color.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

bool is_finite_number(const Json& value) {
    return value.is_number() && std::isfinite(value.number());
}

bool is_vector(const Json& value) {
    const std::span<const Json> parts = value.items();
    return (parts.size() == 2 || parts.size() == 3) && std::ranges::all_of(parts, is_finite_number);
}

} // namespace

std::span<const KindInfo> kinds() {
    constexpr auto is_text = [](const Json& value) { return value.is_text(); };
    static const std::vector<KindInfo> table = {
        {Kind::number, "number", "Number", "a number", is_finite_number, 0, true, true},
        {Kind::boolean, "boolean", "Yes/no", "true or false", [](const Json& value) { return value.is_boolean(); },
         false, true, true},
        {Kind::text, "text", "Text", "a text", is_text, "", true, true},
        {Kind::color, "color", "Colour", R"(a colour such as "#ff8800")",
         [](const Json& value) { return parse_color(value.text()).has_value(); }, "#ffffff", true, true, "$color"},
        {Kind::vector, "vector", "Vector", "two or three numbers, such as [10, 20]", is_vector, Json::array({0, 0}),
         false},
        {Kind::asset, "asset", "Asset", "the path of an asset", is_text, "", true, true, "$asset"},
        // An object exists only while a game runs, so a file can hold none.
        {Kind::object, "object", "Object", "an object, which only a link can give",
         [](const Json& value) { return value.is_null(); }, Json(), true},
        {Kind::list, "list", "List", "a list", [](const Json& value) { return value.is_array(); }, Json::array(), true},
        {Kind::structure, "struct", "Struct", "named values in braces",
         [](const Json& value) { return value.is_object(); }, Json::object(), true},
    };
    return table;
}

const KindInfo& kind_info(Kind kind) {
    return *std::ranges::find(kinds(), kind, &KindInfo::kind);
}

const KindInfo* find_kind(std::string_view name) {
    const auto found = std::ranges::find(kinds(), name, &KindInfo::name);
    return found == kinds().end() ? nullptr : &*found;
}

std::vector<std::string_view> variable_kind_names() {
    std::vector<std::string_view> names;
    for (const KindInfo& info : kinds()) {
        if (info.for_variables) {
            names.push_back(info.name);
        }
    }
    return names;
}

Vec3 to_vector(const Json& value) {
    return {value.item(0).number(), value.item(1).number(), value.item(2).number()};
}

Json to_json(Vec3 vector) {
    return vector.z == 0 ? Json::array({vector.x, vector.y}) : Json::array({vector.x, vector.y, vector.z});
}

} // namespace pinwheel
