#include "model/project.h"

#include "base/files.h"
#include "model/schema/compounds.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

/// Null unless the ending is one of a media type's, in any letter case.
const Type* media_type_of(std::string_view path) {
    constexpr std::size_t longest = 4;
    const std::size_t dot = path.rfind('.');
    if (dot == std::string_view::npos || path.size() - dot - 1 > longest) {
        return nullptr;
    }
    const std::string ending = lower_case(path.substr(dot + 1));
    const auto type = std::ranges::find_if(
        types(), [&](const Type& candidate) { return std::ranges::count(candidate.media_endings, ending) > 0; });
    return type == types().end() ? nullptr : &*type;
}

/// What `NAME.TYPE.json` says, and the `NAME` of that.
std::pair<const Type*, std::string_view> split_document_path(std::string_view path) {
    constexpr std::string_view ending = ".json";
    const std::string_view stem = path.ends_with(ending) ? path.substr(0, path.size() - ending.size()) : "";
    const std::size_t dot = stem.rfind('.');
    return {dot == std::string_view::npos ? nullptr : find_type(stem.substr(dot + 1)), stem.substr(0, dot)};
}

} // namespace

std::string Asset::document_path() const {
    return type->is_media() ? fmt::format("{}.{}.json", path, type->name) : path;
}

std::string_view Asset::name() const {
    std::string_view stem = file_name(path);
    stem = stem.substr(0, stem.rfind('.'));
    return type->is_media() || is(TypeId::script) ? stem : stem.substr(0, stem.rfind('.'));
}

const Json& Asset::value(std::string_view key) const {
    if (const Property* setting = find_property(type->settings, key)) {
        return setting->accepts(fields[key]) ? fields[key] : setting->default_in(is_3d());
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
        if (std::optional<Property> variable = all.size() < max_variables ? variable_property(record) : std::nullopt) {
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
    if (const Type* type = media_type_of(path)) {
        return type;
    }
    if (lower_case(path).ends_with(script_ending)) {
        return &type_info(TypeId::script);
    }
    const Type* type = split_document_path(path).first;
    return type == nullptr || type->is_media() || type->id == TypeId::project || type->id == TypeId::script ? nullptr
                                                                                                            : type;
}

std::string_view asset_path_of(std::string_view file) {
    const auto [type, stem] = split_document_path(file);
    return type != nullptr && type == media_type_of(stem) ? stem : file;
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
    if (mark == std::string_view::npos || media_type_of(reference.substr(0, mark)) != &type_info(TypeId::texture)) {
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

const Asset* Project::find_in_any_case(std::string_view path) const {
    // Letter by letter, the spellings with which some asset's path begins.
    std::vector<std::string> starts(1);
    for (const char letter : lower_case(path)) {
        std::vector<std::string> longer;
        const auto keep = [&](std::string start) {
            if (const auto next = assets.lower_bound(start); next != assets.end() && next->first.starts_with(start)) {
                longer.push_back(std::move(start));
            }
        };
        for (const std::string& start : starts) {
            keep(start + letter);
            if (letter >= 'a' && letter <= 'z') {
                keep(start + static_cast<char>(letter - 'a' + 'A'));
            }
        }
        starts = std::move(longer);
    }
    const auto whole = std::ranges::find_if(starts, [&](const std::string& start) { return assets.contains(start); });
    return whole == starts.end() ? nullptr : find(*whole);
}

std::vector<std::string_view> Project::paths_near(std::string_view path, const Type& type) const {
    auto at = assets.lower_bound(path);
    for (std::size_t step = 0; step < max_hint_names / 2 && at != assets.begin(); ++step) {
        --at;
    }
    std::vector<std::string_view> paths;
    for (std::size_t step = 0; step < max_hint_names && at != assets.end(); ++step, ++at) {
        if (at->second.type == &type) {
            paths.emplace_back(at->first);
        }
    }
    return paths;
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
    std::string path = fmt::format("{}.{}", stem, ending);
    for (int number = 2; find_in_any_case(path) != nullptr; ++number) {
        path = fmt::format("{}-{}.{}", stem, number, ending);
    }
    return path;
}

} // namespace pinwheel
