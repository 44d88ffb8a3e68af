#include "base/text.h"
#include "cli/usage.h"

#include <fmt/format.h>

namespace pinwheel {
namespace {

/// How a shell is told to offer nothing, folders or files.
struct Offers {
    const char* nothing;
    const char* folders;
    const char* files;

    const char* for_value(std::string_view value) const {
        return value == "DIR" || value == "FOLDER" || value == "ROOT" ? folders
               : value.starts_with("FILE") || value == "PATH"         ? files
                                                                      : nothing;
    }
};

std::string with_backslashes(std::string_view text, std::string_view before) {
    std::string result;
    for (const char letter : text) {
        result.append(before.find(letter) != std::string_view::npos ? "\\" : "").push_back(letter);
    }
    return result;
}

std::string bash_offer(const ArgumentUsage& argument) {
    return argument.choices.empty() ? Offers{":", "kind=-d", "kind=-f"}.for_value(argument.value)
                                    : fmt::format("words='{}'", fmt::join(argument.choices, " "));
}

/// Patterns for `COMMAND:PREVIOUS:CURRENT`. The first that fits decides.
std::string bash_cases(std::string_view name, const CommandUsage& command) {
    std::string cases;
    std::string options;
    std::string by_place = ":";
    for (const ArgumentUsage& argument : command.arguments) {
        if (argument.option.empty()) {
            by_place = bash_offer(argument);
            continue;
        }
        options += " " + argument.option;
        if (!argument.value.empty()) {
            cases += fmt::format("    {}:{}:*) {} ;;\n", name, argument.option, bash_offer(argument));
        }
    }
    if (!command.commands.empty()) {
        by_place += fmt::format(" words='{}'", fmt::join(names_of(command.commands, &CommandUsage::name), " "));
    }
    return cases + fmt::format("    {0}:*:-*) words='{1}' ;;\n    {0}:*) {2} ;;\n", name, options, by_place);
}

/// Inside a word in single quotes.
std::string zsh_text(std::string_view text) {
    std::string result;
    for (const char letter : with_backslashes(text, "[]:")) {
        result += letter == '\'' ? R"('\'')" : std::string(1, letter);
    }
    return result;
}

std::string zsh_specs(const CommandUsage& command) {
    std::string specs;
    for (const ArgumentUsage& argument : command.arguments) {
        const std::string offer = argument.choices.empty()
                                      ? Offers{" ", "_files -/", "_files"}.for_value(argument.value)
                                      : fmt::format("({})", fmt::join(argument.choices, " "));
        if (!argument.option.empty() || command.commands.empty()) {
            specs += fmt::format(" \\\n        '{}{}{}{}'", argument.repeats ? "*" : "", argument.option,
                                 argument.option.empty() ? "" : "[" + zsh_text(argument.help) + "]",
                                 argument.value.empty() ? "" : fmt::format(":{}:{}", argument.value, offer));
        }
    }
    return specs;
}

std::string fish_lines(std::string_view condition, const CommandUsage& command) {
    const std::string start = fmt::format("complete -c pinwheel -n '{}'", condition);
    std::string lines;
    for (const ArgumentUsage& argument : command.arguments) {
        const std::string offer =
            argument.choices.empty()
                ? Offers{" -f", " -f -a '(__fish_complete_directories)'", " -F"}.for_value(argument.value)
                : fmt::format(" -f -a '{}'", fmt::join(argument.choices, " "));
        lines += argument.option.empty()
                     ? start + offer + "\n"
                     : fmt::format("{} -l {}{} -d '{}'\n", start, argument.option.substr(2),
                                   argument.value.empty() ? "" : " -r" + offer, with_backslashes(argument.help, "'\\"));
    }
    for (const CommandUsage& below : command.commands) {
        lines += fmt::format("{} -f -a {} -d '{}'\n", start, below.name, with_backslashes(below.help, "'\\"));
    }
    return lines;
}

} // namespace

std::string bash_completions(const CommandUsage& program) {
    std::string cases = bash_cases("", program);
    for (const CommandUsage& command : program.commands) {
        cases += bash_cases(command.name, command);
    }
    return R"(# Written by `pinwheel --completions bash`.
_pinwheel() {
    local command='' words='' kind=''
    ((COMP_CWORD == 1)) || [[ ${COMP_WORDS[1]} == -* ]] || command=${COMP_WORDS[1]}
    case $command:$3:$2 in
)" + cases +
           R"(    esac
    mapfile -t COMPREPLY < <(compgen ${kind:+"$kind"} -W "$words" -- "$2")
    [[ -z $kind ]] || compopt -o filenames
}
complete -F _pinwheel pinwheel
)";
}

std::string zsh_completions(const CommandUsage& program) {
    std::string cases;
    std::string commands;
    for (const CommandUsage& command : program.commands) {
        cases += fmt::format("    {}) _arguments{} ;;\n", command.name, zsh_specs(command));
        commands += fmt::format("    '{}:{}'\n", command.name, zsh_text(command.help));
    }
    return fmt::format(R"(#compdef pinwheel
# Written by `pinwheel --completions zsh`.
local curcontext=$curcontext state state_descr line
local -A opt_args
local -a subcommands=(
{})
_arguments -C{} \
        ':subcommand or project:->first' '*:: :->rest' && return
case $state in
first) _alternative 'commands:subcommand: _describe subcommand subcommands' 'directories:project:_files -/' ;;
rest)
    case $words[1] in
{}    esac ;;
esac
)",
                       commands, zsh_specs(program), cases);
}

std::string fish_completions(const CommandUsage& program) {
    std::string lines = R"(# Written by `pinwheel --completions fish`.
function __pinwheel_is_in
    set -l words (commandline -opc | string match -v -- '-*')
    test "$words[2]" = "$argv"
end
)" + fish_lines("__pinwheel_is_in", program);
    for (const CommandUsage& command : program.commands) {
        lines += fish_lines("__pinwheel_is_in " + command.name, command);
    }
    return lines;
}

} // namespace pinwheel
