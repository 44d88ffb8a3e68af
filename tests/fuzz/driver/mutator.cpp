#include "fuzz/driver/mutator.h"

#include "base/text.h"
#include "logic/api/function.h"
#include "model/schema/types.h"

#include <algorithm>
#include <array>

namespace pinwheel::fuzz {
namespace {

constexpr auto odd_numbers =
    std::to_array<double>({0,          1,          -1,         2,           3,    0.5,  -0.5, 1e-9,  1e-300, 7,    16,
                           90,         180,        255,        256,         360,  1000, 8192, 8193,  65536,  -1e6, 1e6,
                           2147483647, 2147483648, 4294967296, -2147483649, 1e15, 1e19, 1e39, 1e308, -1e308});

template <typename Items>
auto& one_of(Items& items, Random& random) {
    return items[random.below(items.size())];
}

Json odd_value(Random& random) {
    const auto number = [&] { return Json(one_of(odd_numbers, random)); };
    switch (random.below(12)) {
    case 0: return {};
    case 1: return random.below(2) == 0;
    case 2: return "";
    case 3: return Json::array();
    case 4: return Json::object();
    case 5: return Json::array({number(), number(), number()});
    default: return number();
    }
}

/// All that a document holds, itself included.
struct Parts {
    std::vector<Json*> values;
    std::vector<std::string> texts{""};

    void gather(Json& value) {
        values.push_back(&value);
        if (value.is_text()) {
            texts.emplace_back(value.text());
        }
        for (Json& item : value.items()) {
            gather(item);
        }
        for (auto& [key, member] : value.members()) {
            texts.push_back(key);
            gather(member);
        }
    }
};

Json value_for(const Property& property, const Parts& parts, Random& random) {
    if (!property.choices.empty()) {
        return one_of(property.choices, random);
    }
    switch (property.kind) {
    case Kind::number: return std::clamp(one_of(odd_numbers, random), property.min, property.max);
    case Kind::boolean: return random.below(2) == 0;
    case Kind::text:
    case Kind::asset: return random.below(2) == 0 ? Json(one_of(parts.texts, random)) : property.default_value();
    default: return odd_value(random);
    }
}

void set_any(Json& owner, std::span<const Property> properties, const Parts& parts, Random& random) {
    if (!properties.empty()) {
        const Property& property = one_of(properties, random);
        owner.set(property.name, value_for(property, parts, random));
    }
}

Json& member_of(Json& owner, std::string_view key) {
    return owner.find(key) != nullptr ? *owner.find(key) : owner.set(key, Json::object());
}

/// Links an input or an exit of a node to another.
void wire(Json& node, const Function& function, const Parts& parts, Random& random) {
    const Json other = *one_of(parts.values, random);
    const Function* source = find_function(other["type"].text());
    if (source != nullptr && !source->outputs.empty() && !function.inputs.empty()) {
        const std::string from = std::string(other["id"].text()) + '.' + one_of(source->outputs, random).name;
        member_of(node, "in").set(one_of(function.inputs, random).name, Json::object({{"from", from}}));
    } else if (!function.exits.empty()) {
        member_of(node, "next").set(one_of(function.exits, random), one_of(parts.texts, random));
    }
}

/// For an object, asset or node: something that its type allows.
bool follow_schema(Json& record, const Parts& parts, Random& random) {
    const std::span<const Type> all_types = types();
    const std::span<const Function> all_functions = functions();
    if (const Type* type = find_type(record["type"].text())) {
        switch (random.below(8)) {
        case 0: record.set("type", one_of(all_types, random).name); break;
        case 1:
            set_any(record, record.find("id") != nullptr ? placement_properties() : type->settings, parts, random);
            break;
        default: set_any(member_of(record, "props"), type->properties, parts, random); break;
        }
        return true;
    }
    if (const Function* function = find_function(record["type"].text())) {
        switch (random.below(6)) {
        case 0: record = Json::object({{"id", record["id"]}, {"type", one_of(all_functions, random).name}}); break;
        case 1: set_any(record, function->settings, parts, random); break;
        case 2: set_any(member_of(record, "in"), function->inputs, parts, random); break;
        default: wire(record, *function, parts, random); break;
        }
        return true;
    }
    return false;
}

void change_value(Json& value, const Parts& parts, Random& random) {
    const Json other = *one_of(parts.values, random);
    if (value.is_object() && !value.members().empty() && random.below(4) > 0) {
        const std::span<const Json::Member> members = value.members();
        random.below(2) == 0 ? value.erase(std::string(one_of(members, random).key))
                             : void(value.set(one_of(parts.texts, random), other));
    } else if (!value.items().empty() && random.below(4) > 0) {
        Json::Array items(value.items().begin(), value.items().end());
        Json copy = one_of(items, random);
        if (copy["id"].is_text()) {
            copy.set("id", std::string(copy["id"].text()) + '2');
        }
        const auto place = items.begin() + static_cast<std::ptrdiff_t>(random.below(items.size()));
        random.below(3) == 0 ? items.erase(place) : items.insert(place, std::move(copy));
        value = std::move(items);
    } else if (random.below(8) == 0) {
        value = other;
    } else {
        value = value.is_text() && random.below(4) > 0 ? Json(one_of(parts.texts, random)) : odd_value(random);
    }
}

} // namespace

bool mutate_json(std::string& text, Random& random) {
    Result<Json> document = parse_json(text, {});
    if (!document) {
        return false;
    }
    Parts parts;
    parts.gather(*document);
    std::vector<Json*> records = parts.values;
    std::erase_if(records, [](const Json* value) { return !(*value)["type"].is_text(); });
    if (records.empty() || random.below(2) == 0 || !follow_schema(*one_of(records, random), parts, random)) {
        change_value(*one_of(parts.values, random), parts, random);
    }
    text = document->is_object() ? json_document(*document) : json_line(*document);
    return true;
}

bool mutate_literal(std::string& text, Random& random) {
    constexpr const char* digits = "0123456789";
    const auto anywhere = [&] { return random.below(text.size() + 1); };
    if (random.below(3) > 0) {
        const std::size_t start = text.find_first_of(digits, anywhere());
        if (start != std::string::npos) {
            text.replace(start, text.find_first_not_of(digits, start) - start,
                         number_text(one_of(odd_numbers, random)));
        }
        return start != std::string::npos;
    }
    std::vector<std::pair<std::size_t, std::size_t>> quoted;
    for (std::size_t open = text.find('"');
         open != std::string::npos && text.find('"', open + 1) != std::string::npos;) {
        const std::size_t close = text.find('"', open + 1);
        quoted.emplace_back(open + 1, close - open - 1);
        open = text.find('"', close + 1);
    }
    if (!quoted.empty()) {
        const auto [start, size] = one_of(quoted, random);
        const auto [other_start, other_size] = one_of(quoted, random);
        text.replace(start, size, random.below(8) == 0 ? "" : text.substr(other_start, other_size));
    }
    return !quoted.empty();
}

} // namespace pinwheel::fuzz
