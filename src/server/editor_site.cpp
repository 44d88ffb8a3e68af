#include "server/editor_site.h"

#include "base/files.h"
#include "export/local/companions.h"
#include "server/stored_file.h"

#include <array>

namespace pinwheel {
namespace {

constexpr const char* page_type = "text/html; charset=utf-8";

constexpr const char* waiting_page = R"(<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Pinwheel</title><script src="wait.js"></script>
<body style="margin: 20vh auto; max-width: 30em; background: #141a2b; color: #e8ecf8; font: 16px system-ui, sans-serif">
<h1>The editor is being built</h1><p>The first time, that takes about ten minutes. This page opens it when it is ready.
)";

/// A refresh that the page asked for would not reload an address with a token behind its `#`.
constexpr const char* waiting_script = "setTimeout(() => location.reload(), 3000);\n";

const char* type_of(std::string_view name) {
    constexpr auto types = std::to_array<std::pair<std::string_view, const char*>>({
        {".html", page_type},
        {".js", "text/javascript; charset=utf-8"},
        {".wasm", "application/wasm"},
        {".txt", "text/plain; charset=utf-8"},
        {".zip", "application/zip"},
    });
    for (const auto& [ending, type] : types) {
        if (name.ends_with(ending)) {
            return type;
        }
    }
    return nullptr;
}

} // namespace

Reply EditorSite::answer(std::string_view path) {
    const std::string_view name = path == "/" ? "index.html" : path.substr(std::min<std::size_t>(path.size(), 1));
    Reply missing = refusal(HttpStatus::not_found, "there is no such address; the editor is at /");
    if (name == "wait.js") {
        return {HttpStatus::ok, waiting_script, type_of(name)};
    }
    if (!is_plain_name(name) || type_of(name) == nullptr) {
        return missing;
    }
    std::call_once(begun_, [&] { folder_ = std::async(std::launch::async, web_companion, "web-editor").share(); });
    // Long enough to find that there is nothing to build.
    if (folder_.wait_for(std::chrono::seconds(5)) != std::future_status::ready) {
        return {HttpStatus::unavailable, waiting_page, page_type};
    }
    const Result<std::string>& folder = folder_.get();
    if (!folder) {
        return refusal(HttpStatus::failed, folder.problem().message);
    }
    Result<std::string> bytes = read_file(join_path(*folder, name));
    if (!bytes) {
        return missing;
    }
    constexpr std::string_view mark = R"(data-storage="browser")";
    if (const std::size_t at = name == "index.html" ? bytes->find(mark) : std::string::npos; at != std::string::npos) {
        bytes->replace(at, mark.size(), R"(data-storage="server")");
    }
    return {HttpStatus::ok, std::move(*bytes), type_of(name)};
}

} // namespace pinwheel
