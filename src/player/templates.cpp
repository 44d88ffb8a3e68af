#include "player/templates.h"

#include "embedded/examples.h"
#include "embedded/guide.h"
#include "embedded/templates.h"
#include "logic/lua/annotations.h"
#include "model/files/document.h"
#include "model/files/unpack.h"
#include "player/json_schemas.h"

#include <algorithm>
#include <tuple>

namespace pinwheel {
namespace {

Asset settings_of(const Template& source) {
    Asset settings = make_asset(std::string(project_file));
    read_document(settings, source.files.at(settings.path));
    return settings;
}

void add_templates(std::vector<Template>& all, std::span<const EmbeddedFile> files, bool are_examples) {
    for (const EmbeddedFile& file : files) {
        const std::size_t slash = file.name.find('/');
        const std::string_view name = file.name.substr(0, slash);
        if (all.empty() || all.back().name != name) {
            all.push_back({.name = std::string(name), .is_example = are_examples});
        }
        all.back().files.emplace(file.name.substr(slash + 1), file.content());
    }
}

} // namespace

std::span<const Template> templates() {
    static const std::vector<Template> table = [] {
        std::vector<Template> all;
        add_templates(all, embedded_templates(), false);
        add_templates(all, embedded_examples(), true);
        std::ranges::sort(all, {}, [](const Template& source) { return std::tie(source.is_example, source.name); });
        for (Template& source : all) {
            const Asset settings = settings_of(source);
            source.title = settings.value("name").text();
            source.description = settings.value("description").text();
        }
        return all;
    }();
    return table;
}

const Template* find_template(std::string_view name) {
    const auto found = std::ranges::find(templates(), name, &Template::name);
    return found == templates().end() ? nullptr : &*found;
}

Project preview_project(const Template& source) {
    return unpack_project(source.files);
}

Status create_project(const std::string& folder, const Template& source, std::string_view name) {
    Asset settings = settings_of(source);
    const std::string whole_path = absolute_path(folder);
    settings.fields.set("name", name.empty() ? file_name(whole_path) : name);
    settings.fields.erase("description");
    FileChanges files = {{"AGENTS.md", std::string(embedded_guide().front().content())}};
    for (const auto& [path, bytes] : source.files) {
        files[path] = path == settings.path ? write_document(settings) : std::string(bytes);
    }
    return create_project(folder, std::move(files));
}

Status create_project(const std::string& folder, FileChanges files) {
    if (Status made = make_folders(folder); !made) {
        return made;
    }
    const Result<std::vector<std::string>> present = list_folder(folder);
    if (!present) {
        return present.problem();
    }
    if (!std::ranges::all_of(*present, [](const std::string& entry) { return entry.starts_with('.'); })) {
        return Problem{"the folder is not empty; a new project needs a new or empty one", folder};
    }
    std::map<std::string, std::string> for_other_programs = annotation_files();
    for_other_programs.merge(schema_files());
    for (auto& [path, text] : for_other_programs) {
        if (file_info(join_path(folder, path)).kind == FileKind::missing) {
            files[path] = std::move(text);
        }
    }
    return ProjectFolder(folder).commit(files);
}

} // namespace pinwheel
