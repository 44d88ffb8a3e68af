#include "logic/lua/check_script.h"

#include "logic/lua/library.h"
#include "logic/lua/sandbox.h"
#include "model/check_values.h"
#include "model/script/script.h"
#include "model/script/tokens.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {

Problems check_script(const Project& project, const Asset& script) {
    lua::Sandbox sandbox;
    if (std::optional<Problem> fault = lua::compile(sandbox.open(), script.path, script.source)) {
        return {std::move(*fault)};
    }
    Problems problems;
    const auto warn = [&](std::string message, int line) {
        problems.push_back({std::move(message), script.path, line, {}, Severity::warning});
    };
    for (const ScriptReference& reference : references_in(script)) {
        if (reference.is_module && project.find(reference.path) == nullptr) {
            warn(reference_objection(project, reference.path, "script"), reference.line);
        }
    }
    const std::vector<Token> tokens = code_tokens_of(script.source);
    const std::vector<std::string_view> handlers = names_of(lua::handlers(), &lua::LibraryFunction::name);
    std::map<std::string_view, int> mentions;
    for (const Token& token : tokens) {
        mentions[token.spelling] += token.spelling.starts_with("on") ? 1 : 0;
    }
    for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
        const std::string_view name = tokens[at + 1].spelling;
        // A function that the script calls itself may have any name.
        if (!tokens[at].is("function") || !tokens[at + 2].is("(") || mentions[name] != 1) {
            continue;
        }
        if (std::ranges::count(handlers, name) == 0) {
            if (const std::string guess = hint(name, handlers); guess.starts_with("; did")) {
                warn(fmt::format("nothing calls {}{}", in_quotes(name), guess), tokens[at].line);
            }
        } else if (at > 0 && tokens[at - 1].is("local")) {
            warn(fmt::format("nothing calls {}: a handler cannot be local", in_quotes(name)), tokens[at].line);
        }
    }
    return problems;
}

} // namespace pinwheel
