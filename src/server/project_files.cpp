#include "server/project_files.h"

#include "base/base64.h"
#include "base/text.h"
#include "model/project.h"
#include "server/stored_file.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

constexpr std::size_t max_project_files = 10'000;
constexpr std::size_t max_project_bytes = std::size_t{512} << 20;

Problem too_large() {
    return {
        fmt::format("a served project may have {} files and {} MB at most", max_project_files, max_project_bytes >> 20),
        std::string(project_file)};
}

Result<std::string> content_of(const Json& entry, const std::map<std::string, const std::string*>& by_hash,
                               const TextureShelf& textures) {
    if (entry.is_text()) {
        return std::string(entry.text());
    }
    if (entry["texture"].is_text()) {
        return textures.read(entry["texture"].text());
    }
    if (entry["hash"].is_text()) {
        const auto known = by_hash.find(std::string(entry["hash"].text()));
        return known != by_hash.end() ? Result<std::string>(*known->second)
                                      : Problem{"no file of the project has that hash"};
    }
    std::optional<std::string> bytes = entry["base64"].is_text() ? from_base64(entry["base64"].text()) : std::nullopt;
    if (!bytes) {
        return Problem{R"(expected a text, or an object with "base64", "hash" or "texture")"};
    }
    return std::move(*bytes);
}

} // namespace

bool is_servable(std::string_view path) {
    constexpr std::size_t longest = 1024;
    constexpr std::ptrdiff_t deepest = 32;
    if (path.size() > longest || std::ranges::count(path, '/') > deepest) {
        return false;
    }
    for (std::size_t slash = path.find('/'); slash != std::string_view::npos; slash = path.find('/')) {
        if (!is_plain_name(path.substr(0, slash))) {
            return false;
        }
        path.remove_prefix(slash + 1);
    }
    return is_plain_name(path);
}

Result<ProjectFiles> read_files(const ProjectFolder& folder) {
    Problems ignored;
    ProjectFiles files;
    std::size_t total = 0;
    for (const std::string& path : folder.list("", true, ignored)) {
        if (!is_servable(path)) {
            continue;
        }
        Result<std::string> bytes = folder.read(path);
        if (!bytes) {
            return bytes.problem();
        }
        total += bytes->size();
        if (total > max_project_bytes || files.size() >= max_project_files) {
            return too_large();
        }
        files[path] = std::move(*bytes);
    }
    return files;
}

std::string digest_of(const ProjectFiles& files) {
    std::string lines;
    for (const auto& [path, bytes] : files) {
        lines += fmt::format("{} {}\n", content_hash(bytes), path);
    }
    return content_hash(lines);
}

Json files_as_json(const ProjectFiles& files) {
    // A client may spell each byte of a text in three, and it needs room for its changes.
    std::size_t room = max_request_bytes / 4;
    Json::Object entries;
    for (const auto& [path, bytes] : files) {
        const bool is_text =
            bytes.size() <= room && valid_utf8(bytes) == bytes && std::ranges::none_of(bytes, [](char byte) {
                return byte >= 0 && byte < ' ' && byte != '\n' && byte != '\r' && byte != '\t';
            });
        room -= is_text ? bytes.size() : 0;
        if (is_text) {
            entries.push_back({path, bytes});
        } else {
            entries.push_back({path, Json::object({{"hash", content_hash(bytes)}, {"bytes", bytes.size()}})});
        }
    }
    return entries;
}

Result<ProjectFiles> files_from_json(const Json& json, const ProjectFiles& present, const TextureShelf& textures) {
    if (json.find(project_file) == nullptr) {
        return Problem{
            R"(expected "files" in "project": an object with each file by its path, project.json among them)"};
    }
    std::map<std::string, const std::string*> by_hash;
    for (const auto& [path, bytes] : present) {
        by_hash[content_hash(bytes)] = &bytes;
    }
    ProjectFiles files;
    std::size_t total = 0;
    for (const auto& [path, entry] : json.members()) {
        if (!is_servable(path)) {
            return Problem{fmt::format("{} is no path inside a project, or is hidden", in_quotes(path))};
        }
        Result<std::string> bytes = content_of(entry, by_hash, textures);
        if (!bytes) {
            return Problem{fmt::format("{}: {}", in_quotes(path), bytes.problem().message)};
        }
        total += bytes->size();
        if (total > max_project_bytes || files.size() >= max_project_files) {
            return too_large();
        }
        files[path] = std::move(*bytes);
    }
    return files;
}

Result<FileChanges> changes_between(const ProjectFolder& folder, const ProjectFiles& present, ProjectFiles wanted) {
    FileChanges changes;
    for (const auto& [path, bytes] : present) {
        if (!wanted.contains(path)) {
            changes[path] = std::nullopt;
        }
    }
    // A save that cannot be finished would stand in the way of every later one, so this is found out first.
    for (auto& [path, bytes] : wanted) {
        bool has_room = folder.info(path).kind <= FileKind::file;
        for (std::size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1)) {
            const std::string_view above = std::string_view(path).substr(0, slash);
            const FileKind kind = folder.info(above).kind;
            has_room = has_room && !wanted.contains(above) && (kind == FileKind::missing || kind == FileKind::folder);
        }
        if (!has_room) {
            return Problem{fmt::format("{} cannot be written: a file, folder or link is in its way", in_quotes(path))};
        }
        if (const auto old = present.find(path); old == present.end() || old->second != bytes) {
            changes[path] = std::move(bytes);
        }
    }
    return changes;
}

} // namespace pinwheel
