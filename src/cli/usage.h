// The command line as plain data, and what is written from it for other programs.
#pragma once

#include <string>
#include <vector>

namespace pinwheel {

struct ArgumentUsage {
    /// Such as `--out`. Empty for one that is known by its place.
    std::string option;
    /// Such as `FOLDER`. Empty for a flag.
    std::string value;
    std::string help;
    std::vector<std::string> choices;
    bool is_required = false;
    bool repeats = false;
};

struct CommandUsage {
    std::string name;
    std::string help;
    std::vector<ArgumentUsage> arguments;
    std::vector<CommandUsage> commands;
    std::string footer;
};

std::string bash_completions(const CommandUsage& program);
std::string zsh_completions(const CommandUsage& program);
std::string fish_completions(const CommandUsage& program);
std::string man_page(const CommandUsage& program, std::string_view version);

} // namespace pinwheel
