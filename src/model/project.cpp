#include "model/project.h"

#include "base/files.h"
#include "model/schema/compounds.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace pinwheel {
namespace {

constexpr std::string_view texture_document_ending = ".texture.json";

bool is_picture_path(std::string_view path) {
    constexpr std::array<std::string_view, 5> endings = {".png", ".jpg", ".jpeg", ".webp", ".gif"};
    const std::string lower = lower_case(path);
    return std::ranges::any_of(endings, [&](std::string_view ending) { return lower.ends_with(ending); });
}

} // namespace

std::string Asset::document_path() const {
    return is(TypeId::texture) ? path + std::string(texture_document_ending) : path;
}

std::string_view Asset::name() const {
    std::string_view stem = file_name(path);
    stem = stem.substr(0, stem.rfind('.'));
    return is(TypeId::texture) || is(TypeId::script) ? stem : stem.substr(0, stem.rfind('.'));
}

const Json& Asset::value(std::string_view key) const {
    if (const Property* setting = find_property(type->settings, key)) {
        return setting->or_default(fields[key]);
    }
    const Property* property = find_property(type->properties, key);
    PINWHEEL_ASSERT(property != nullptr);
    return property->or_default(fields["props"][key]);
}

std::vector<Property> Asset::properties() const {
    std::vector<Property> all = variables();
    const Type& own = is_behavior() ? *placed_type(*type) : *type;
    all.insert(all.begin(), own.properties.begin(), own.properties.end());
    return all;
}

std::vector<Property> Asset::variables() const {
    std::vector<Property> all;
    for (const Json& record : records(Section::variables)) {
        if (std::optional<Property> variable = variable_property(record)) {
            all.push_back(std::move(*variable));
        }
    }
    return all;
}

Asset make_asset(std::string path) {
    const Type* type = type_of_path(path);
    PINWHEEL_ASSERT(type != nullptr);
    Asset asset{std::move(path), type};
    if (asset.is(TypeId::project)) {
        asset.fields.set("format", format_version);
    }
    return asset;
}

const Type* type_of_path(std::string_view path) {
    if (path == project_file) {
        return &type_info(TypeId::project);
    }
    if (is_picture_path(path)) {
        return &type_info(TypeId::texture);
    }
    if (lower_case(path).ends_with(script_ending)) {
        return &type_info(TypeId::script);
    }
    if (!path.ends_with(".json")) {
        return nullptr;
    }
    path.remove_suffix(5);
    const std::size_t dot = path.rfind('.');
    const Type* type = dot == std::string_view::npos ? nullptr : find_type(path.substr(dot + 1));
    constexpr std::array named_otherwise = {TypeId::project, TypeId::texture, TypeId::script};
    return type != nullptr && std::ranges::count(named_otherwise, type->id) == 0 ? type : nullptr;
}

std::string_view asset_path_of(std::string_view file) {
    if (file.ends_with(texture_document_ending)) {
        const std::string_view picture = file.substr(0, file.size() - texture_document_ending.size());
        return is_picture_path(picture) ? picture : file;
    }
    return file;
}

std::string variable_name_objection(std::string_view name) {
    if (!is_identifier(name)) {
        return fmt::format("{} cannot name a variable; use letters, digits and _, and start with a letter",
                           in_quotes(name));
    }
    // A variable is a property of its object, and a port of the Properties node beside the one called "object".
    if (find_property(type_info(TypeId::behavior).properties, name) != nullptr || name == "object") {
        return fmt::format("the name {} is taken by Pinwheel; give the variable another", in_quotes(name));
    }
    return {};
}

std::optional<Property> variable_property(const Json& record) {
    const KindInfo* kind = find_kind(record["kind"].text());
    if (kind == nullptr || !kind->for_variables || !variable_name_objection(id_of(record)).empty()) {
        return std::nullopt;
    }
    Property variable{std::string(id_of(record)), kind->kind};
    variable.preset = Json(variable.or_default(record["value"]));
    variable.fields = fields_of(variable.preset);
    return variable;
}

Reference split_reference(std::string_view reference) {
    // A file's own name may hold a # as well.
    const std::size_t mark = reference.rfind('#');
    if (mark == std::string_view::npos || !is_picture_path(reference.substr(0, mark))) {
        return {reference, {}};
    }
    return {reference.substr(0, mark), reference.substr(mark + 1)};
}

const Asset* Project::find(std::string_view path) const {
    const auto found = assets.find(path);
    return found == assets.end() ? nullptr : &found->second;
}

const Asset* Project::find(std::string_view path, TypeId type) const {
    const Asset* asset = find(path);
    return asset != nullptr && asset->is(type) ? asset : nullptr;
}

const Asset* Project::find_behavior(std::string_view path) const {
    const Asset* asset = find(path);
    return asset != nullptr && asset->is_behavior() ? asset : nullptr;
}

const Asset& Project::settings() const {
    const Asset* asset = find(project_file);
    PINWHEEL_ASSERT(asset != nullptr);
    return *asset;
}

const Asset* Project::start_scene() const {
    return find(settings().value("start").text(), TypeId::scene);
}

Asset& Project::put(Asset asset) {
    asset.revision = ++revision;
    const std::string path = asset.path;
    return assets.insert_or_assign(path, std::move(asset)).first->second;
}

std::string Project::unused_path(std::string_view stem, std::string_view ending) const {
    std::set<std::string> taken;
    for (const auto& [path, asset] : assets) {
        taken.insert(lower_case(path));
    }
    std::string path = fmt::format("{}.{}", stem, ending);
    for (int number = 2; taken.contains(lower_case(path)); ++number) {
        path = fmt::format("{}-{}.{}", stem, number, ending);
    }
    return path;
}

} // namespace pinwheel
