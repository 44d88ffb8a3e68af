#include "logic/lua/check_script.h"

#include "logic/lua/library.h"
#include "logic/lua/sandbox.h"
#include "model/script/script.h"
#include "model/script/tokens.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

class NameCheck {
public:
    explicit NameCheck(const Asset& script) : script_(script), tokens_(code_tokens_of(script.source)) {
        for (const Token& token : tokens_) {
            ++mentions_[token.spelling];
        }
    }

    Problems run() && {
        for (std::size_t at = 0; at + 3 < tokens_.size(); ++at) {
            if (tokens_[at].is("function") && tokens_[at + 2].is("(")) {
                check_function(at);
            } else if (tokens_[at + 1].is(".") && (at == 0 || !tokens_[at - 1].is("."))) {
                check_call(at);
            }
        }
        return std::move(problems_);
    }

private:
    void warn(std::size_t at, std::string message) {
        problems_.push_back({std::move(message), script_.path, tokens_[at].line, {}, Severity::warning});
    }

    void check_function(std::size_t at) {
        const std::vector<std::string_view> handlers = names_of(lua::handlers(), &lua::LibraryFunction::name);
        const std::string_view name = tokens_[at + 1].spelling;
        const std::string_view first = tokens_[at + 3].spelling;
        // A function that the script calls itself may have any name.
        if (mentions_[name] > 1) {
            return;
        }
        if (std::ranges::count(handlers, name) == 0) {
            const std::string lower = lower_case(name);
            const std::string meant = lower.starts_with("on") ? lower : "on_" + lower;
            const bool is_near = lower.starts_with("on") || std::ranges::count(handlers, meant) > 0;
            if (const std::string guess = is_near ? near_hint(meant, handlers) : ""; !guess.empty()) {
                warn(at, fmt::format("nothing calls {}{}", in_quotes(name), guess));
            }
        } else if (at > 0 && tokens_[at - 1].is("local")) {
            warn(at, fmt::format("nothing calls {}: a handler cannot be local", in_quotes(name)));
        } else if (first == "dt" || first == "other" || first == "action" || first == "key") {
            warn(at, fmt::format("a handler gets self first: {}(self, {})", name, first));
        }
    }

    void check_call(std::size_t at) {
        const std::string_view owner = tokens_[at].spelling;
        if (owner != "game" && owner != "input" && owner != "sound" && owner != "draw" && owner != "vector") {
            return;
        }
        const std::string name = fmt::format("{}.{}", owner, tokens_[at + 2].spelling);
        const std::vector<std::string_view> known = names_of(lua::library(), &lua::LibraryFunction::name);
        const bool is_called = tokens_[at + 3].is("(") || tokens_[at + 3].is("{");
        if (const std::string guess = is_called && std::ranges::count(known, name) == 0 ? near_hint(name, known) : "";
            !guess.empty()) {
            warn(at, fmt::format("there is no {}{}", in_quotes(name), guess));
        }
        const auto function = std::ranges::find(lua::library(), name, &lua::LibraryFunction::name);
        if (function != lua::library().end() && tokens_[at + 3].is("(")) {
            if (const std::size_t given = count_arguments(at + 3); given > function->parameters.size()) {
                warn(at, fmt::format("{} is given {}, and ignores the last {}", function->signature(),
                                     counted(given, "argument"), given - function->parameters.size()));
            }
        }
    }

    /// Of the call whose bracket opens at `open`. It stops at a function, whose commas are its own.
    std::size_t count_arguments(std::size_t open) const {
        std::size_t count = tokens_[open + 1].is(")") ? 0 : 1;
        int depth = 1;
        // No call is read further than this, so that a script of nested calls is checked as fast as any.
        const std::size_t end = std::min(tokens_.size(), open + 200);
        for (std::size_t at = open + 1; at < end && depth > 0 && !tokens_[at].is("function"); ++at) {
            const Token& token = tokens_[at];
            depth += token.is("(") || token.is("{") ? 1 : token.is(")") || token.is("}") ? -1 : 0;
            count += depth == 1 && token.is(",") ? 1U : 0U;
        }
        return count;
    }

    const Asset& script_;
    std::vector<Token> tokens_;
    std::map<std::string_view, int> mentions_;
    Problems problems_;
};

} // namespace

std::string missing_module(const Project& project, std::string_view path) {
    return fmt::format("there is no script {} to require{}", in_quotes(path),
                       near_hint(path, project.paths_near(path, type_info(TypeId::script))));
}

Problems check_script(const Project& project, const Asset& script) {
    lua::Sandbox sandbox;
    if (std::optional<Problem> fault = lua::compile(sandbox.open(), script.path, script.source)) {
        return {std::move(*fault)};
    }
    Problems problems = NameCheck(script).run();
    if (const std::string text = plain_text(script.source), valid = valid_utf8(text); valid != text) {
        const auto line = 1 + std::count(text.begin(), std::ranges::mismatch(text, valid).in1, '\n');
        problems.push_back({"this line is not UTF-8, so its letters will look wrong; save the file as UTF-8",
                            script.path,
                            static_cast<int>(line),
                            {},
                            Severity::warning});
    }
    for (const ScriptReference& reference : references_in(script)) {
        if (reference.is_module && project.find(reference.path) == nullptr) {
            problems.push_back(
                {missing_module(project, reference.path), script.path, reference.line, {}, Severity::warning});
        }
    }
    return problems;
}

} // namespace pinwheel
