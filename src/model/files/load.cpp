#include "model/files/load.h"

#include "model/files/document.h"
#include "model/font_pages.h"
#include "model/model_files.h"
#include "model/script/script.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace pinwheel {
namespace {

Result<Project> refuse_newer_format(Project project) {
    const Status known = check_format(project.settings().fields, project_file);
    return known ? Result<Project>(std::move(project)) : known.problem();
}

/// For a file that is no asset: why it is not, if its name suggests that it was meant as one.
std::string near_miss(const ProjectFolder& folder, const std::string& path) {
    const std::string lower = lower_case(path);
    if (const std::string_view owner = asset_path_of(path); owner != path) {
        return folder.info(owner).kind == FileKind::missing ? "there is no " + in_quotes(owner) + " for it to describe"
                                                            : "";
    }
    if (!lower.ends_with(".json") || path.ends_with(tape_ending) || std::ranges::count(file_name(path), '.') < 2) {
        return {};
    }
    if (type_of_path(asset_path_of(lower)) != nullptr || lower.ends_with(tape_ending)) {
        return capital_ending_objection;
    }
    const std::string_view stem = std::string_view(path).substr(0, path.rfind('.'));
    const std::string_view name = stem.substr(stem.rfind('.') + 1);
    std::vector<std::string_view> names;
    for (const Type& type : types()) {
        if (type.name == name && type.is_media()) {
            return fmt::format("the settings of a {0} lie beside it, as in NAME.{1}.{0}.json", name,
                               type.media_endings[0]);
        }
        if (type_of_path(fmt::format("a.{}.json", type.name)) != nullptr) {
            names.push_back(type.name);
        }
    }
    return fmt::format("{} is no type of asset{}", in_quotes(name), hint(name, names));
}

void gather_asset_paths(const Json& value, std::vector<std::string>& paths) {
    const std::string_view path = split_reference(value.text()).path;
    if (type_of_path(path) != nullptr && is_inner_path(path)) {
        paths.emplace_back(path);
    }
    for (const Json& item : value.items()) {
        gather_asset_paths(item, paths);
    }
    for (const Json::Member& member : value.members()) {
        gather_asset_paths(member.value, paths);
    }
}

/// The files that `path` would name if letter case and the form of accents did not matter, so that a check can say what
/// was meant.
std::vector<std::string> files_like(const ProjectFolder& folder, const std::string& path) {
    Problems ignored;
    std::vector<std::string> files = folder.list(path.find('/') == path.npos ? "" : folder_of(path), false, ignored);
    std::erase_if(files, [&](const std::string& file) {
        return lower_case(file) != lower_case(path) && !differ_in_accent_form(file, path);
    });
    return files;
}

} // namespace

Asset load_asset(const ProjectFolder& folder, const std::string& path) {
    Asset asset = make_asset(path);
    if (asset.type->is_media()) {
        Result<std::string> bytes = folder.read(path);
        if (!bytes) {
            asset.damage.push_back(bytes.problem());
            return asset;
        }
        asset.media = std::make_shared<const std::string>(std::move(*bytes));
        if (folder.info(asset.document_path()).kind == FileKind::missing) {
            return asset;
        }
    }
    if (const Result<std::string> text = folder.read(asset.document_path())) {
        read_document(asset, *text);
    } else {
        asset.damage.push_back(text.problem());
    }
    return asset;
}

Status check_size(const ProjectFolder& folder, std::span<const std::string> files) {
    std::size_t count = 0;
    std::uint64_t bytes = 0;
    for (const std::string& file : files) {
        if (type_of_path(asset_path_of(file)) != nullptr) {
            ++count;
            // One that is too large is not read.
            const std::uint64_t size = folder.info(file).size;
            bytes += size <= max_file_bytes ? size : 0;
        }
    }
    if (count > max_asset_files || bytes > max_asset_bytes) {
        return Problem{fmt::format("a project's assets may be {} files and {} MB at most, and these are {} and {} MB; "
                                   "move what the game does not use out of its folder",
                                   max_asset_files, max_asset_bytes >> 20, count, bytes >> 20),
                       folder.root()};
    }
    return {};
}

Result<Project> load_assets(const ProjectFolder& folder, Problems& warnings) {
    const std::vector<std::string> files = folder.list("", true, warnings);
    if (const Status fits = check_size(folder, files); !fits) {
        return fits.problem();
    }
    Project project;
    for (const std::string& path : files) {
        if (type_of_path(path) != nullptr) {
            project.put(load_asset(folder, path));
        } else if (const std::string reason = near_miss(folder, path); !reason.empty()) {
            warnings.push_back(
                {.message = "the file is passed over: " + reason, .file = path, .severity = Severity::warning});
        }
    }
    return project;
}

Result<Project> load_project(const ProjectFolder& folder, Problems& warnings) {
    if (folder.info(project_file).kind != FileKind::file) {
        return Problem{
            !files_like(folder, std::string(project_file)).empty() ? "the name project.json must be in lower case"
            : is_folder(folder.root()) ? "this folder has no project.json; `pinwheel new FOLDER` makes a project"
                                       : "there is no such folder",
            folder.root()};
    }
    Result<Project> project = load_assets(folder, warnings);
    if (project && project->find(project_file) == nullptr) {
        return Problem{"cannot read the folder", folder.root()};
    }
    return project ? refuse_newer_format(std::move(*project)) : project.problem();
}

Result<Project> load_lone_asset(const ProjectFolder& folder, const std::string& path) {
    Project project;
    const std::string settings(project_file);
    project.put(folder.info(settings).kind == FileKind::file ? load_asset(folder, settings) : make_asset(settings));

    std::vector<std::string> wanted;
    const auto load = [&](const std::string& file) {
        const Asset& asset = project.put(load_asset(folder, file));
        gather_asset_paths(asset.fields, wanted);
        gather_asset_paths(font_pages(asset), wanted);
        gather_asset_paths(model_files(asset), wanted);
        for (const ScriptReference& reference : references_in(asset)) {
            gather_asset_paths(reference.path, wanted);
        }
        for (const Records& section : asset.sections) {
            for (const Json& record : section) {
                gather_asset_paths(record, wanted);
            }
        }
    };
    load(path);
    for (std::set<std::string> seen; !wanted.empty();) {
        const std::string next = std::move(wanted.back());
        wanted.pop_back();
        for (const std::string& file :
             seen.insert(next).second ? files_like(folder, next) : std::vector<std::string>()) {
            if (project.find(file) == nullptr && type_of_path(file) != nullptr) {
                load(file);
            }
        }
    }
    return refuse_newer_format(std::move(project));
}

} // namespace pinwheel
