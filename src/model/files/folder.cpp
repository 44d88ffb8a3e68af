#include "model/files/folder.h"

#include "base/folder_lock.h"
#include "base/json.h"
#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace pinwheel {
namespace {

constexpr std::string_view staging_folder = ".pinwheel/saving";
constexpr std::string_view journal_file = ".pinwheel/saving/journal.json";
constexpr int max_folder_depth = 32;

Problem link_problem(std::string path, Severity severity) {
    return {.message = "this is a symbolic link, which Pinwheel does not follow",
            .file = std::move(path),
            .severity = severity};
}

/// A journal comes with the project, so it is no more trusted than the rest: it must not reach `.git`, say.
bool may_write(std::string_view path) {
    return is_inner_path(path) && path.find("/.") == std::string_view::npos &&
           (!path.starts_with('.') || path.starts_with(".pinwheel/") || path.starts_with(".lua-api/") ||
            path.starts_with(".schemas/") || path == ".luarc.json");
}

/// Why no file can be put at `path`; empty if one can. Once a journal is written, it is too late to find that out.
std::string place_objection(const std::string& root, const std::string& path, const FileChanges& changes) {
    constexpr std::size_t longest_name = 255;
    constexpr std::size_t longest_path = 4000;
    const auto is_too_long = [](std::string_view name) { return name.size() > longest_name; };
    if (root.size() + path.size() > longest_path || std::ranges::any_of(words_of(path, "/"), is_too_long)) {
        return "its name is too long";
    }
    for (std::size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1)) {
        const std::string folder = path.substr(0, slash);
        const FileKind kind = file_info(join_path(root, folder)).kind;
        const auto change = changes.find(folder);
        if (change != changes.end() ? change->second.has_value()
                                    : kind != FileKind::missing && kind != FileKind::folder) {
            return in_quotes(folder) + " is a file, and no folder";
        }
    }
    return {};
}

} // namespace

ProjectFolder::ProjectFolder(std::string root) : root_(std::move(root)) {
    read_journal();
}

std::vector<std::string> ProjectFolder::list(std::string_view folder, bool recursive, Problems& problems) const {
    std::vector<std::string> paths;
    const std::string prefix = join_path(folder, "");
    if (link_before(prefix).empty() && is_folder(join_path(root_, folder))) {
        list_into(paths, std::string(folder), recursive ? max_folder_depth : 0, problems);
    }
    std::erase_if(paths, [&](const std::string& path) { return journal_.contains(path); });
    for (const auto& [path, staged] : journal_) {
        const bool inside = path.starts_with(prefix) && (recursive || path.find('/', prefix.size()) == path.npos);
        if (inside && !staged.empty() && !path.starts_with('.')) {
            paths.push_back(path);
        }
    }
    std::ranges::sort(paths);
    return paths;
}

void ProjectFolder::list_into(std::vector<std::string>& paths, const std::string& folder, int depth,
                              Problems& problems) const {
    const Result<std::vector<std::string>> names = list_folder(join_path(root_, folder));
    if (!names) {
        problems.push_back({.message = names.problem().message, .file = folder, .severity = Severity::warning});
        return;
    }
    for (const std::string& name : *names) {
        std::string path = join_path(folder, name);
        if (name.starts_with('.') || !is_inner_path(path)) {
            continue;
        }
        const FileKind kind = file_info(join_path(root_, path)).kind;
        if (kind == FileKind::file) {
            paths.push_back(std::move(path));
        } else if (kind == FileKind::folder && depth > 0) {
            list_into(paths, path, depth - 1, problems);
        } else if (kind == FileKind::folder && std::ranges::count(path, '/') >= max_folder_depth) {
            problems.push_back(
                {.message =
                     fmt::format("the folder is passed over: folders may be nested {} deep at most", max_folder_depth),
                 .file = std::move(path),
                 .severity = Severity::warning});
        } else if (kind == FileKind::link) {
            problems.push_back(link_problem(std::move(path), Severity::warning));
        }
    }
}

FileInfo ProjectFolder::info(std::string_view path) const {
    const std::string found = location(path);
    return found.empty() ? FileInfo() : file_info(found);
}

Result<std::string> ProjectFolder::read(std::string_view path) const {
    if (info(path).kind != FileKind::file) {
        return Problem{"there is no such file", std::string(path)};
    }
    Result<std::string> bytes = read_file(location(path));
    return bytes ? std::move(bytes) : Problem{bytes.problem().message, std::string(path)};
}

std::string ProjectFolder::location(std::string_view path) const {
    if (const auto entry = journal_.find(path); entry != journal_.end()) {
        if (entry->second.empty()) {
            return {};
        }
        std::string staged = join_path(root_, join_path(staging_folder, entry->second));
        if (file_info(staged).kind == FileKind::file) {
            return staged;
        }
    }
    return is_inner_path(path) && link_before(path).empty() ? join_path(root_, path) : std::string();
}

std::string ProjectFolder::link_before(std::string_view path) const {
    for (std::size_t slash = path.find('/'); slash != std::string_view::npos; slash = path.find('/', slash + 1)) {
        if (file_info(join_path(root_, path.substr(0, slash))).kind == FileKind::link) {
            return std::string(path.substr(0, slash));
        }
    }
    return {};
}

void ProjectFolder::read_journal() {
    journal_.clear();
    const Result<std::string> text = read(journal_file);
    if (!text) {
        return;
    }
    if (const Result<Json> entries = parse_json(*text, journal_file)) {
        for (const auto& [path, staged] : entries->members()) {
            const bool plain_name = staged.text().find_first_not_of("0123456789") == std::string_view::npos;
            if (may_write(path) && staged.is_text() && plain_name && link_before(path).empty()) {
                journal_[path] = staged.text();
            }
        }
    }
}

Status ProjectFolder::commit(const FileChanges& changes) {
    if (std::string link = link_before(journal_file); !link.empty()) {
        return link_problem(std::move(link), Severity::error);
    }
    // The editor and an agent's tools may save at the same moment, and there is one journal.
    const FolderLock lock(root_);
    if (Status finished = finish_journal(); !finished || changes.empty()) {
        return finished;
    }
    if (Status staged = stage(changes); !staged) {
        // On a full disk, what was staged is in the way of everything else.
        for (std::size_t number = 0; number < changes.size(); ++number) {
            std::ignore = remove_file(join_path(root_, join_path(staging_folder, std::to_string(number))));
        }
        return staged;
    }
    return finish_journal();
}

Status ProjectFolder::stage(const FileChanges& changes) const {
    const std::string staging = join_path(root_, staging_folder);
    const auto write_staged = [&](const std::string& name, std::string_view bytes) {
        const std::string path = join_path(staging, name);
        const Status removed = remove_file(path); // What lies there may be a link.
        return removed ? write_file(path, bytes) : removed;
    };
    if (Status made = make_folders(staging); !made) {
        return made;
    }
    Json::Object journal;
    for (const auto& [path, bytes] : changes) {
        if (!may_write(path) || !link_before(path).empty() || info(path).kind > FileKind::file) {
            return Problem{"cannot write the file: a project holds only ordinary files in its own folders", path};
        }
        if (const std::string objection = place_objection(root_, path, changes); !objection.empty()) {
            return Problem{"cannot write the file: " + objection, path};
        }
        const std::string name = bytes ? std::to_string(journal.size()) : "";
        if (const Status written = bytes ? write_staged(name, *bytes) : Status(); !written) {
            return Problem{written.problem().message, path};
        }
        journal.push_back({path, name});
    }
    if (Status written = write_staged("draft", json_document(std::move(journal))); !written) {
        return written;
    }
    return move_file(join_path(staging, "draft"), join_path(root_, journal_file));
}

Status ProjectFolder::finish_journal() {
    read_journal();
    if (journal_.empty()) {
        return {};
    }
    for (const auto& [path, staged] : journal_) {
        const std::string target = join_path(root_, path);
        const std::string source = location(path);
        const Status done = staged.empty()     ? remove_file(target)
                            : source == target ? Status()
                                               : move_file(source, target);
        if (!done) {
            return Problem{done.problem().message, path};
        }
    }
    for (const auto& [path, staged] : journal_) {
        // A folder goes with the last file that is moved out of it.
        std::string folder = staged.empty() ? folder_of(path) : ".";
        while (folder != "." && remove_folder_if_empty(join_path(root_, folder))) {
            folder = folder_of(folder);
        }
    }
    journal_.clear();
    return remove_file(join_path(root_, journal_file));
}

} // namespace pinwheel
