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
    const Json& format = project.settings().fields["format"];
    if (format.number() > format_version) {
        return Problem{fmt::format("the project has format {}, and this Pinwheel reads up to {}; update Pinwheel",
                                   json_line(format), format_version),
                       std::string(project_file), format.line()};
    }
    return project;
}

/// Whether the name has the form NAME.TYPE.json.
bool looks_like_asset(std::string_view path) {
    return path.ends_with(".json") && !path.ends_with(tape_ending) && std::ranges::count(file_name(path), '.') >= 2;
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

/// The files that `path` would name if letter case did not matter, so that a check can say what was meant.
std::vector<std::string> files_like(const ProjectFolder& folder, const std::string& path) {
    Problems ignored;
    std::vector<std::string> files = folder.list(path.find('/') == path.npos ? "" : folder_of(path), false, ignored);
    std::erase_if(files, [&](const std::string& file) {
        return lower_case(file) != lower_case(path) || type_of_path(file) == nullptr;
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

Project load_assets(const ProjectFolder& folder, Problems& warnings) {
    Project project;
    for (const std::string& path : folder.list("", true, warnings)) {
        if (type_of_path(path) != nullptr) {
            project.put(load_asset(folder, path));
        } else if (asset_path_of(path) == path && looks_like_asset(path)) {
            const std::string_view stem = std::string_view(path).substr(0, path.rfind('.'));
            const std::string_view type = stem.substr(stem.rfind('.') + 1);
            warnings.push_back({.message = fmt::format("the file is passed over: {} is no type of asset{}",
                                                       in_quotes(type), hint(type, names_of(types(), &Type::name))),
                                .file = path,
                                .severity = Severity::warning});
        }
    }
    return project;
}

Result<Project> load_project(const ProjectFolder& folder, Problems& warnings) {
    if (folder.info(project_file).kind != FileKind::file) {
        return Problem{is_folder(folder.root())
                           ? "this folder has no project.json; `pinwheel new FOLDER` makes a project"
                           : "there is no such folder",
                       folder.root()};
    }
    Project project = load_assets(folder, warnings);
    if (project.find(project_file) == nullptr) {
        return Problem{"cannot read the folder", folder.root()};
    }
    return refuse_newer_format(std::move(project));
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
            if (project.find(file) == nullptr) {
                load(file);
            }
        }
    }
    return refuse_newer_format(std::move(project));
}

} // namespace pinwheel
