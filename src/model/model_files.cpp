#include "model/model_files.h"

#include "base/files.h"
#include "model/schema/compounds.h"

#include <algorithm>
#include <charconv>

namespace pinwheel {
namespace {

/// A binary file has it in its first chunk.
std::string_view json_of(std::string_view file) {
    constexpr std::size_t start = 20;
    if (!file.starts_with("glTF") || file.size() < start) {
        return file;
    }
    std::size_t size = 0;
    for (std::size_t byte = 15; byte >= 12; --byte) {
        size = size << 8 | static_cast<unsigned char>(file[byte]);
    }
    return file.substr(start, size);
}

/// Empty if it leaves the project.
std::string followed(std::string_view folder, std::string_view relative) {
    std::vector<std::string_view> names = words_of(folder, "/");
    for (const std::string_view name : words_of(relative, "/")) {
        if (name == ".." && names.empty()) {
            return {};
        }
        if (name == "..") {
            names.pop_back();
        } else if (name != ".") {
            names.push_back(name);
        }
    }
    std::string path;
    for (const std::string_view name : names) {
        path.append(path.empty() ? "" : "/").append(name);
    }
    return is_inner_path(path) ? path : std::string();
}

} // namespace

// References are looked for often, and a file may be megabytes of base64, so it is searched rather than parsed.
std::vector<std::string> uris_in(std::string_view model_file) {
    constexpr std::string_view key = "\"uri\"";
    constexpr std::size_t most = 4096;
    const std::string_view json = json_of(model_file);
    std::vector<std::string> uris;
    for (std::size_t at = json.find(key); at != json.npos && uris.size() < most; at = json.find(key, at)) {
        at += key.size();
        const std::string_view value = json.substr(std::min(json.find_first_not_of(": \t\r\n", at), json.size()));
        if (!value.starts_with('"') || value.starts_with("\"data:")) {
            continue;
        }
        const Result<Json> uri = parse_json(value.substr(0, value.find('"', 1) + 1), "");
        if (uri && std::ranges::count(uris, uri->text()) == 0) {
            uris.emplace_back(uri->text());
        }
    }
    return uris;
}

std::optional<std::string> path_in_uri(std::string_view uri) {
    std::string path;
    for (std::size_t at = 0; at < uri.size(); ++at) {
        unsigned code = 0;
        const char* digits = uri.data() + at + 1;
        const bool is_escape =
            uri[at] == '%' && at + 2 < uri.size() && std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
        path += is_escape ? static_cast<char>(code) : uri[at];
        at += is_escape ? 2 : 0;
    }
    std::ranges::replace(path, '\\', '/');
    const bool is_relative = !path.empty() && path[0] != '/' && path.find_first_of(":\0", 0, 2) == path.npos;
    return is_relative ? std::optional(valid_utf8(path)) : std::nullopt;
}

Json model_files(const Asset& model) {
    if (!model.is(TypeId::model) || !model.media || is_model_buffer(model)) {
        return Json::array();
    }
    Json files = model.value("files");
    if (files.items().empty()) {
        for (const std::string& uri : uris_in(*model.media)) {
            const std::optional<std::string> path = path_in_uri(uri);
            files.push(tagged(Kind::asset, path ? followed(model.folder(), *path) : std::string()));
        }
    }
    return files;
}

} // namespace pinwheel
