#include "server/project_shelf.h"

#include "base/text.h"
#include "player/templates.h"
#include "server/stored_file.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

constexpr const char* revision_file = ".pinwheel/revision.json";

struct Version {
    ProjectFiles files;
    double revision;
};

std::string revision_text(double revision, const ProjectFiles& files) {
    return json_document(Json::object({{"revision", revision}, {"digest", digest_of(files)}}));
}

Result<Version> current_version(ProjectFolder& folder) {
    Result<ProjectFiles> files = read_files(folder);
    if (!files) {
        return files.problem();
    }
    const Result<std::string> text = folder.read(revision_file);
    const Result<Json> noted = parse_json(text ? *text : "{}", revision_file);
    double revision = noted ? std::clamp((*noted)["revision"].number(), 0.0, 1e15) : 0;
    if (!noted || (*noted)["digest"].text() != digest_of(*files)) {
        if (const Status written = folder.commit({{revision_file, revision_text(++revision, *files)}}); !written) {
            return written.problem();
        }
    }
    return Version{std::move(*files), revision};
}

std::string updated_at(const ProjectFolder& folder) {
    return time_text(folder.info(revision_file).modified);
}

Json summary_of(std::string_view id, const ProjectFolder& folder, const Version& version) {
    const auto text = version.files.find(project_file);
    const Result<Json> settings = parse_json(text != version.files.end() ? text->second : "", project_file);
    const std::string_view name = settings ? (*settings)["name"].text() : "";
    return Json::object({{"id", id},
                         {"name", name.empty() ? id : name},
                         {"revision", version.revision},
                         {"updatedAt", updated_at(folder)}});
}

/// Small letters, digits and dashes, which need no care in an address.
std::string slug_of(std::string_view name) {
    constexpr std::size_t longest = 40;
    std::string slug;
    for (const char byte : lower_case(name.substr(0, longest))) {
        if ((byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9')) {
            slug += byte;
        } else if (!slug.empty() && slug.back() != '-') {
            slug += '-';
        }
    }
    slug.resize(slug.size() - (slug.ends_with('-') ? 1 : 0));
    return slug.empty() ? "project" : slug;
}

std::string unused_name(const std::string& folder, std::string_view stem) {
    std::string name(stem);
    for (int number = 2; file_info(join_path(folder, name)).kind != FileKind::missing; ++number) {
        name = fmt::format("{}-{}", stem, number);
    }
    return name;
}

Reply no_such_project(std::string_view id) {
    return refusal(HttpStatus::not_found, "there is no project " + in_quotes(id));
}

} // namespace

std::optional<ProjectFolder> ProjectShelf::folder_of(std::string_view id) const {
    if (!is_plain_name(id) || file_info(join_path(root_, id)).kind != FileKind::folder) {
        return std::nullopt;
    }
    ProjectFolder folder(join_path(root_, id));
    return folder.info(project_file).kind == FileKind::file ? std::optional(std::move(folder)) : std::nullopt;
}

Reply ProjectShelf::list() {
    const Result<std::vector<std::string>> names = list_folder(root_);
    if (!names) {
        return failure(names.problem());
    }
    Json projects = Json::array();
    for (const std::string& id : *names) {
        if (std::optional<ProjectFolder> folder = folder_of(id)) {
            // One that cannot be read is still listed. Opening it says why.
            const Result<Version> version = current_version(*folder);
            projects.push(version ? summary_of(id, *folder, *version) : summary_of(id, *folder, {{}, 0}));
        }
    }
    return json_reply(projects);
}

Reply ProjectShelf::create(const Json& request) {
    constexpr std::size_t longest = 200;
    const std::string_view name = request["name"].text();
    if (name.find_first_not_of(" \t\r\n") == std::string_view::npos || name.size() > longest) {
        return refusal(HttpStatus::bad_request, fmt::format(R"(expected "name": a text of 1 to {} bytes)", longest));
    }
    const Template* source =
        find_template(request["template"].is_null() ? default_template : request["template"].text());
    if (source == nullptr) {
        return refusal(HttpStatus::bad_request,
                       R"("template" must be )" + listed(names_of(templates(), &Template::name)));
    }
    const std::string id = unused_name(root_, slug_of(name));
    const Status made = create_project(join_path(root_, id), *source, name);
    return made ? get(id, HttpStatus::created) : failure(made.problem());
}

Reply ProjectShelf::get(std::string_view id, HttpStatus status) {
    std::optional<ProjectFolder> folder = folder_of(id);
    if (!folder) {
        return no_such_project(id);
    }
    const Result<Version> version = current_version(*folder);
    if (!version) {
        return failure(version.problem());
    }
    Json document = summary_of(id, *folder, *version);
    document.set("project", Json::object()).set("files", files_as_json(version->files));
    return json_reply(document, status);
}

Reply ProjectShelf::get_revision(std::string_view id) {
    std::optional<ProjectFolder> folder = folder_of(id);
    if (!folder) {
        return no_such_project(id);
    }
    const Result<Version> version = current_version(*folder);
    return version ? json_reply(Json::object({{"revision", version->revision}})) : failure(version.problem());
}

Reply ProjectShelf::get_file(std::string_view id, std::string_view path) const {
    const std::optional<ProjectFolder> folder = folder_of(id);
    if (!folder) {
        return no_such_project(id);
    }
    if (!is_servable(path) || folder->info(path).kind != FileKind::file) {
        return refusal(HttpStatus::not_found, "the project has no file " + in_quotes(path));
    }
    Result<std::string> bytes = folder->read(path);
    return bytes ? file_reply(std::move(*bytes)) : failure(bytes.problem());
}

Reply ProjectShelf::save(std::string_view id, const Json& request) {
    std::optional<ProjectFolder> folder = folder_of(id);
    if (!folder) {
        return no_such_project(id);
    }
    if (!request["revision"].is_number() || !request["project"].is_object()) {
        return refusal(HttpStatus::bad_request, R"(expected "revision" and "project", as GET gave them)");
    }
    const Result<Version> present = current_version(*folder);
    if (!present) {
        return failure(present.problem());
    }
    if (request["revision"].number() != present->revision) {
        return json_reply(
            Json::object({{"error", "the project has changed since that revision"}, {"revision", present->revision}}),
            HttpStatus::conflict);
    }
    Result<ProjectFiles> wanted = files_from_json(request["project"]["files"], present->files, *textures_);
    if (!wanted) {
        return refusal(HttpStatus::bad_request, wanted.problem().message);
    }
    const double revision = present->revision + 1;
    std::string noted = revision_text(revision, *wanted);
    Result<FileChanges> changes = changes_between(*folder, present->files, std::move(*wanted));
    if (!changes) {
        return refusal(HttpStatus::bad_request, changes.problem().message);
    }
    (*changes)[revision_file] = std::move(noted);
    if (const Status saved = folder->commit(*changes); !saved) {
        return failure(saved.problem());
    }
    return json_reply(Json::object({{"revision", revision}, {"updatedAt", updated_at(*folder)}}));
}

Reply ProjectShelf::remove(std::string_view id) {
    if (!folder_of(id)) {
        return no_such_project(id);
    }
    const Result<std::string> trash = own_folder(root_, ".trash");
    const Status moved =
        trash ? move_file(join_path(root_, id), join_path(*trash, unused_name(*trash, id))) : trash.problem();
    return moved ? Reply() : failure(moved.problem());
}

} // namespace pinwheel
