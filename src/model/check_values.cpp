#include "model/check_values.h"

#include "base/files.h"
#include "model/check.h"
#include "model/schema/compounds.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

std::string missing_asset(const Project& project, std::string_view path) {
    // In JSON, the backslash of `art\tree.png` has become a tab.
    if (path.find_first_of("\\\b\f\n\r\t") != std::string_view::npos) {
        return fmt::format(R"({} is written with a backslash; a path has / between its folders, as in "art/hero.png")",
                           in_quotes(path));
    }
    if (!is_inner_path(path)) {
        return fmt::format("{} is not a path inside the project, such as \"art/hero.png\"", in_quotes(path));
    }
    if (const Asset* other = project.find_in_any_case(path)) {
        return fmt::format("there is no asset {}; the file is called {}, and letter case matters", in_quotes(path),
                           in_quotes(other->path));
    }
    const Type* type = type_of_path(path);
    if (type == nullptr) {
        return fmt::format("{} does not name an asset; {}", in_quotes(path),
                           type_of_path(lower_case(path)) != nullptr
                               ? capital_ending_objection
                               : "expected NAME.TYPE.json, a picture, a sound or a font");
    }
    return fmt::format("there is no asset {}{}", in_quotes(path), hint(path, project.paths_near(path, *type)));
}

/// About the first asset in a well-formed list or struct that is missing.
std::string parts_objection(const Project& project, const Json& value) {
    if (kind_of_part(value) == Kind::asset) {
        const std::string_view reference = untagged(value).text();
        return reference.empty() ? "" : reference_objection(project, reference, {});
    }
    std::string objection;
    for (const Json& item : value.items()) {
        objection = objection.empty() ? parts_objection(project, item) : objection;
    }
    for (const Json::Member& field : value.members()) {
        objection = objection.empty() ? parts_objection(project, field.value) : objection;
    }
    return objection;
}

} // namespace

std::string reference_objection(const Project& project, std::string_view text, std::string_view wanted) {
    const Reference reference = split_reference(text);
    const Asset* asset = project.find(reference.path);
    if (asset == nullptr) {
        const std::vector<Preset>& sounds = type_info(TypeId::synth).presets;
        const bool is_preset = wanted == any_sound && std::ranges::count(sounds, text, &Preset::name) > 0;
        return is_preset ? "" : missing_asset(project, reference.path);
    }
    if (wanted == any_placeable && placed_type(*asset->type) == nullptr) {
        return fmt::format("{} is a {}, which cannot be placed", in_quotes(text), asset->type->name);
    }
    if (!wanted.empty() && !is_wanted(*asset->type, wanted)) {
        return fmt::format("{} is a {}; expected a {}", in_quotes(text), asset->type->name, wanted);
    }
    const Records& frames = asset->records(Section::frames);
    if (reference.path != text && frames.find(reference.frame) == nullptr) {
        return fmt::format("{} has no frame {}{}", asset->path, in_quotes(reference.frame),
                           hint(reference.frame, names_of(frames, id_of)));
    }
    return {};
}

std::string value_objection(const Project& project, const Property& property, const Json& value) {
    if (!property.accepts(value)) {
        return property.objection(value);
    }
    if (is_compound(property.kind)) {
        return parts_objection(project, completed(property, value));
    }
    return property.kind == Kind::asset && !value.text().empty()
               ? reference_objection(project, value.text(), property.asset_type)
               : "";
}

void check_variables(const Project& project, const Asset& behavior, Problems& problems) {
    const auto complain = [&](const Json& where, std::string message, Severity severity = Severity::error) {
        if (!message.empty()) {
            problems.push_back({std::move(message), behavior.path, where.line(), {}, severity});
        }
    };
    std::size_t count = 0;
    for (const Json& variable : behavior.records(Section::variables)) {
        if (++count > max_variables) {
            complain(variable, fmt::format("a behavior may have {} variables at most", max_variables));
            return;
        }
        if (behavior.is(TypeId::script) && id_of(variable) == "owner") {
            complain(variable, R"(the name "owner" is taken by Pinwheel; give the variable another)");
        } else if (behavior.is(TypeId::script) && variable.find("kind") == nullptr) {
            complain(variable,
                     fmt::format("only this script sees {}: the inspector and graphs need a value that is spelled out",
                                 in_quotes(id_of(variable))),
                     Severity::warning);
            continue;
        }
        warn_of_unknown_keys(variable, {"id", "kind", "value"}, "key", behavior.path, problems);
        complain(variable, variable_name_objection(id_of(variable)));
        const Property kind = Property{"kind", Kind::text}.one_of(variable_kind_names());
        if (!kind.accepts(variable["kind"])) {
            complain(variable, kind.objection(variable["kind"].text()));
        }
        const std::optional<Property> property = variable_property(variable);
        if (const Json* value = variable.find("value"); value != nullptr && property) {
            complain(*value, value_objection(project, *property, *value));
        }
    }
}

} // namespace pinwheel
