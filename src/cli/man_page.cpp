#include "cli/usage.h"

#include <fmt/format.h>

namespace pinwheel {
namespace {

std::string roff_text(std::string_view text) {
    std::string result;
    for (const char letter : text) {
        result += letter == '-' ? "\\-" : letter == '\\' ? "\\e" : std::string(1, letter);
    }
    return result;
}

std::string roff_argument(const ArgumentUsage& argument) {
    const std::string option = argument.option.empty() ? "" : "\\fB" + roff_text(argument.option) + "\\fR";
    const std::string value = argument.value.empty() ? "" : "\\fI" + argument.value + "\\fR";
    return option + (option.empty() || value.empty() ? "" : " ") + value + (argument.repeats ? "..." : "");
}

std::string roff_synopsis(const CommandUsage& command) {
    std::string line = command.name;
    for (const ArgumentUsage& argument : command.arguments) {
        if (argument.is_required || argument.option.empty()) {
            line += argument.is_required ? " " + roff_argument(argument) : " [" + roff_argument(argument) + "]";
        }
    }
    return line;
}

std::string roff_arguments(const CommandUsage& command) {
    std::string text = fmt::format("\\&{}\n", roff_text(command.help));
    for (const ArgumentUsage& argument : command.arguments) {
        if (argument.option != "--help" || !command.commands.empty()) {
            text += fmt::format(".TP\n{}\n\\&{}\n", roff_argument(argument), roff_text(argument.help));
        }
    }
    return text;
}

} // namespace

std::string man_page(const CommandUsage& program, std::string_view version) {
    std::string commands;
    for (const CommandUsage& command : program.commands) {
        commands += fmt::format(".SS {} {}\n{}", program.name, roff_synopsis(command), roff_arguments(command));
    }
    return fmt::format(R"(.TH PINWHEEL 1 "" "Pinwheel {}"
.SH NAME
pinwheel \- make and play 2D and 3D games
.SH SYNOPSIS
{}
.br
pinwheel \fISUBCOMMAND\fR [\fIARGUMENT\fR...]
.SH DESCRIPTION
{}.SH SUBCOMMANDS
{}.SH NOTES
{}
.PP
\fBpinwheel docs\fR lists the pages of the whole manual.
)",
                       version, roff_synopsis(program), roff_arguments(program), commands, program.footer);
}

} // namespace pinwheel
