#include "agent/tools/arguments.h"

#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pinwheel::agent {
namespace {

/// Empty if the value is that.
std::string expectation(const Json& schema, const Json& value) {
    const std::string_view type = schema["type"].text();
    if (type == "integer") {
        const double number = value.number(-1);
        const bool fits = number == std::floor(number) && number >= schema["minimum"].number() &&
                          number <= schema["maximum"].number();
        return fits ? ""
                    : fmt::format("a whole number from {} to {}", json_line(schema["minimum"]),
                                  json_line(schema["maximum"]));
    }
    return type == "string" && !value.is_text()       ? "a text"
           : type == "boolean" && !value.is_boolean() ? "true or false"
           : type == "array" && !value.is_array()     ? "a list"
           : type == "object" && !value.is_object()   ? "an object in braces"
                                                      : "";
}

} // namespace

std::string schema_objection(const Json& schema, const Json& value, const std::string& name) {
    if (const std::string expected = expectation(schema, value); !expected.empty()) {
        return fmt::format("{} is {}; expected {}", name, describe(value), expected);
    }
    for (std::size_t index = 0; schema.find("items") != nullptr && index < value.items().size(); ++index) {
        const std::string item = fmt::format("item {} of {}", index + 1, name);
        if (std::string objection = schema_objection(schema["items"], value.item(index), item); !objection.empty()) {
            return objection;
        }
    }
    const Json* known = schema.find("properties");
    for (const auto& [key, member] : known != nullptr ? value.members() : std::span<const Json::Member>()) {
        const Json* rule = known->find(key);
        if (rule == nullptr) {
            return fmt::format("{} is unknown in {}{}", in_quotes(key), name,
                               hint(key, names_of(known->members(), &Json::Member::key)));
        }
        if (std::string objection = schema_objection(*rule, member, in_quotes(key)); !objection.empty()) {
            return objection;
        }
    }
    for (const Json& key : schema["required"].items()) {
        if (value.find(key.text()) == nullptr) {
            return fmt::format("{} is missing from {}", in_quotes(key.text()), name);
        }
    }
    return {};
}

} // namespace pinwheel::agent
