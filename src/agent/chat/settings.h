// The programs that the chat starts. They are the user's choice, kept in the settings folder: a project has no say.
#pragma once

#include "base/result.h"

#include <array>
#include <span>

namespace pinwheel::agent {

/// A program and its arguments.
using Words = std::vector<std::string>;

enum class Role : std::uint8_t { agent, recogniser, reader };

struct CommandPreset {
    Role role;
    std::string_view title;
    std::string_view command;
};

std::span<const CommandPreset> command_presets();

struct ChatSettings {
    /// By role, as the user typed them. An empty one stands for the first preset that is installed.
    std::array<std::string, 3> commands{};
    bool reads_aloud = false;
    /// Is asked for where an agent offers it.
    std::string model{};

    bool operator==(const ChatSettings&) const = default;

    std::string& command(Role role) { return commands[static_cast<std::size_t>(role)]; }
    const std::string& command(Role role) const { return commands[static_cast<std::size_t>(role)]; }
    /// Fails with what to do about it, if the program is not installed.
    Result<Words> words_for(Role role) const;
};

/// Spaces part the words, except between quotes of either kind, and `~/` at the start of one is the home folder.
/// Nothing else has a meaning.
Result<Words> split_command(std::string_view line);
bool is_installed(const CommandPreset& preset);

ChatSettings read_chat_settings(const std::string& settings_folder);
Status write_chat_settings(const std::string& settings_folder, const ChatSettings& settings);

} // namespace pinwheel::agent
