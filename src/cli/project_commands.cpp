// The commands that make, check and tidy a project's files.
#include "cli/commands.h"
#include "cli/output.h"
#include "logic/lua/annotations.h"
#include "model/files/document.h"
#include "model/files/store.h"
#include "player/json_schemas.h"
#include "player/report.h"
#include "player/templates.h"
#include "player/trial.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

FileChanges canonical_changes(const Opened& opened) {
    FileChanges changes;
    const auto rewrite = [&](const std::string& file, std::string text) {
        if (const Result<std::string> old = opened.folder.read(file); old && *old != text) {
            changes[file] = text.empty() ? std::nullopt : std::optional(std::move(text));
        }
    };
    for (const auto& [path, asset] : opened.project.assets) {
        rewrite(asset.document_path(), write_document(asset));
    }
    rewrite(std::string(annotations_file), annotation_files().at(std::string(annotations_file)));
    for (auto& [path, text] : schema_files()) {
        rewrite(path, std::move(text));
    }
    for (const std::string& path : opened.tape_paths()) {
        const Result<std::string> text = opened.folder.read(path);
        if (Result<Json> document = text ? parse_json(*text, path) : text.problem()) {
            rewrite(path, write_tape_document(std::move(*document)));
        }
    }
    return changes;
}

} // namespace

int new_command(const std::string& folder, const std::string& template_name) {
    const Template* source = find_template(template_name);
    if (source == nullptr) {
        print_message(fmt::format("there is no template {}; expected {}", in_quotes(template_name),
                                  listed(names_of(templates(), &Template::name))));
        return exit_wrong_usage;
    }
    if (const Status made = create_project(folder, *source); !made) {
        return print_problems({made.problem()});
    }
    print_message(fmt::format("Made a project in {}. Give that folder to pinwheel to open it in the editor.", folder));
    return exit_fine;
}

int check_command(const Host& host, const std::string& path, bool json) {
    const Result<Opened> opened = open_game(host, path);
    const Problems problems = opened ? all_problems(*opened, PictureCheck::whole) : Problems{opened.problem()};
    const int status = finish_report(Json::object(), problems, json);
    if (!json) {
        print_line(tally(problems));
    }
    return status;
}

int fmt_command(const std::string& folder) {
    Result<Opened> opened = open_path(folder);
    if (!opened || opened->is_lone_file) {
        return print_problems({opened ? Problem{"expected a project's folder", folder} : opened.problem()});
    }
    if (print_problems(all_problems(*opened, PictureCheck::headers)) != exit_fine) {
        print_message("No file was changed. Mend the errors first.");
        return exit_failed;
    }
    const FileChanges changes = canonical_changes(*opened);
    FileChanges with_originals = changes;
    const Problems warnings = keep_commented_originals(opened->folder, with_originals);
    if (const Status saved = opened->folder.commit(with_originals); !saved) {
        return print_problems({saved.problem()});
    }
    for (const auto& [file, text] : changes) {
        print_line(file);
    }
    return print_problems(warnings);
}

} // namespace pinwheel
