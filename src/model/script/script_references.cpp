#include "model/script/script.h"
#include "model/script/tokens.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// A module's name keeps the form that it was written in, where the new path allows.
std::string literal_for(std::string path, const ScriptReference& old) {
    const std::string_view quote = old.spelling.starts_with('\'') ? "'" : "\"";
    if (old.is_module && old.spelling.find(script_ending) == std::string_view::npos &&
        std::ranges::count(path, '.') == 1) {
        path.resize(path.size() - script_ending.size());
        std::ranges::replace(path, '/', old.spelling.find('/') == std::string_view::npos ? '.' : '/');
    }
    std::string literal(quote);
    for (const char byte : path) {
        literal += byte == '\\' || byte == quote[0] ? std::string{'\\', byte} : std::string(1, byte);
    }
    return literal.append(quote);
}

} // namespace

std::string module_path(std::string_view name) {
    std::string path(name.substr(name.starts_with("./") ? 2 : 0));
    if (!lower_case(name).ends_with(script_ending)) {
        std::ranges::replace(path, '.', '/');
        path += script_ending;
    }
    return path;
}

std::vector<ScriptReference> references_in(const Asset& script) {
    const std::vector<Token> tokens = code_tokens_of(script.source);
    std::vector<ScriptReference> references;
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        const std::optional<std::string> text = text_value(tokens[at]);
        if (!text) {
            continue;
        }
        const bool is_module = tokens[at - 1].is("require") || (at > 1 && tokens[at - 2].is("require") &&
                                                                tokens[at - 1].is("(") && tokens[at + 1].is(")"));
        if (is_module || type_of_path(split_reference(*text).path) != nullptr) {
            references.push_back(
                {is_module ? module_path(*text) : *text, tokens[at].spelling, tokens[at].line, is_module});
        }
    }
    return references;
}

std::string redirected_source(const Asset& script,
                              const std::function<std::optional<std::string>(std::string_view)>& redirection) {
    std::string source;
    const char* copied = script.source.data();
    for (const ScriptReference& reference : references_in(script)) {
        if (std::optional<std::string> path = redirection(reference.path); path && *path != reference.path) {
            source.append(copied, static_cast<std::size_t>(&reference.spelling.front() - copied))
                .append(literal_for(std::move(*path), reference));
            copied = reference.spelling.data() + reference.spelling.size();
        }
    }
    return source.append(copied, script.source.data() + script.source.size());
}

} // namespace pinwheel
