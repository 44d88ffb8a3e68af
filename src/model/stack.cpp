#include "model/stack.h"

#include "model/check.h"
#include "model/check_values.h"
#include "model/files/document.h"

#include <algorithm>

namespace pinwheel {
namespace {

constexpr std::size_t max_steps = 32;

} // namespace

const Json& Step::value(std::string_view name) const {
    const Property* property = find_property(type->properties, name);
    PINWHEEL_ASSERT(property != nullptr);
    return property->or_default((*record)[name]);
}

const StepType* find_step_type(const Type& type, std::string_view name) {
    const auto found = std::ranges::find(type.steps, name, &StepType::name);
    return found == type.steps.end() ? nullptr : &*found;
}

std::vector<Step> steps_of(const Asset& asset) {
    std::vector<Step> steps;
    if (asset.type->steps.empty()) {
        return steps;
    }
    for (const Json& record : asset.records(asset.type->sections.front())) {
        if (const StepType* type = find_step_type(*asset.type, record["type"].text());
            type != nullptr && steps.size() < max_steps) {
            steps.push_back({type, &record});
        }
    }
    return steps;
}

void check_steps(const Project& project, const Asset& asset, Problems& problems) {
    if (asset.type->steps.empty()) {
        return;
    }
    const auto complain = [&](const Json& where, std::string message) {
        if (!message.empty()) {
            problems.push_back({std::move(message), asset.path, where.line()});
        }
    };
    const Property type_rule = Property{"type", Kind::text}.one_of(names_of(asset.type->steps, &StepType::name));
    for (std::size_t count = 0; const Json& record : asset.records(asset.type->sections.front())) {
        if (++count == max_steps + 1) {
            complain(record, "a stack may have " + counted(max_steps, "step") + " at most");
        }
        const StepType* type = find_step_type(*asset.type, record["type"].text());
        if (type == nullptr) {
            complain(record, type_rule.objection(record["type"].text()));
            continue;
        }
        std::vector<std::string_view> known = {"id", "type"};
        for (const Property& property : type->properties) {
            known.emplace_back(property.name);
            if (const Json* value = record.find(property.name)) {
                complain(*value, value_objection(project, property, *value));
            }
        }
        warn_of_unknown_keys(record, known, "key", asset.path, problems);
    }
}

Asset preset_asset(const Type& type, const Preset& preset) {
    Asset asset{std::string(preset.name), &type};
    read_document(asset, preset.document);
    return asset;
}

void apply_preset(Transaction& transaction, const Asset& asset, const Preset& preset) {
    Asset filled = preset_asset(*asset.type, preset);
    Json props = filled.fields["props"].is_object() ? filled.fields["props"] : Json::object();
    if (const Json* group = asset.fields["props"].find("group")) {
        props.set("group", *group);
    }
    filled.path = asset.path;
    filled.fields = asset.fields;
    filled.fields.set("props", std::move(props));
    transaction.put_asset(std::move(filled));
}

} // namespace pinwheel
