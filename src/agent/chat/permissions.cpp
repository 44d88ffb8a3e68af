#include "agent/chat/permissions.h"

#include <algorithm>
#include <filesystem>

namespace pinwheel::agent {
namespace {

namespace fs = std::filesystem;

/// Agents spell it in many ways: `mcp__pinwheel__run`, `pinwheel: run`, `run (pinwheel MCP Server)`.
const Tool* tool_called(std::string_view title) {
    const std::string lower = lower_case(title);
    std::vector<std::string_view> words = words_of(lower, " _.:/-()");
    std::erase_if(words, [](std::string_view word) { return word == "mcp" || word == "server"; });
    return words.size() == 2 && std::erase(words, "pinwheel") == 1 ? find_tool(words.front()) : nullptr;
}

std::vector<std::string_view> paths_of(const Json& call) {
    std::vector<std::string_view> paths;
    for (const char* list : {"locations", "content"}) {
        for (const Json& entry : call[list].items()) {
            if (entry.find("path") != nullptr) {
                paths.push_back(entry["path"].text());
            }
        }
    }
    for (const auto& [key, value] : call["rawInput"].members()) {
        if (value.is_text() && (lower_case(key).ends_with("path") || key == "source" || key == "destination")) {
            paths.push_back(value.text());
        }
    }
    return paths;
}

} // namespace

Result<std::string> path_in_project(const std::string& folder, std::string_view path, Access access) {
    const Problem outside{"refused: " + in_quotes(path) + " is not among the project's files"};
    std::error_code failure;
    const fs::path root = fs::canonical(folder, failure);
    const fs::path stated = root / path;
    // The program that asks may expand a tilde, and resolve dots before or after links.
    if (failure || path.empty() || path.starts_with('~') || path.find('\0') != std::string_view::npos ||
        std::ranges::count(stated, fs::path("..")) > 0) {
        return outside;
    }
    const fs::path real = fs::weakly_canonical(stated, failure);
    std::string inner = real.lexically_relative(root).string();
    inner.resize(inner == "." ? 0 : inner.find_last_not_of('/') + 1);
    if (failure || (inner.empty() ? access == Access::write : !is_inner_path(inner))) {
        return outside;
    }
    // What is left of a link now is one that leads nowhere yet.
    for (fs::path part = root; const std::string_view name : words_of(inner, "/")) {
        const bool is_api = access == Access::read && (name == ".schemas" || name == ".lua-api");
        if (file_info((part /= name).string()).kind == FileKind::link || (name.starts_with('.') && !is_api)) {
            return outside;
        }
    }
    return inner;
}

const Tool* our_tool_in(const Json& call) {
    // A model chooses the title of a shell command, and may well call one `pinwheel check`.
    const bool is_marked =
        call["rawInput"]["server"].text() == "pinwheel" && call["_meta"]["is_mcp_tool_call"].boolean();
    if ((!is_marked && call["kind"].text("other") != "other") || call["rawInput"].find("command") != nullptr) {
        return nullptr;
    }
    const Tool* named = tool_called(call["name"].text());
    return named != nullptr ? named : tool_called(call["title"].text());
}

bool is_granted(const std::string& folder, const Json& call) {
    if (our_tool_in(call) != nullptr) {
        return true;
    }
    const std::string_view kind = call["kind"].text();
    const bool reads = kind == "read" || kind == "search";
    const std::vector<std::string_view> paths = paths_of(call);
    return (reads || kind == "edit" || kind == "delete" || kind == "move") && !paths.empty() &&
           std::ranges::all_of(paths, [&](std::string_view path) {
               return static_cast<bool>(path_in_project(folder, path, reads ? Access::read : Access::write));
           });
}

} // namespace pinwheel::agent
