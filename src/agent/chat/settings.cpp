#include "agent/chat/settings.h"

#include "base/text.h"
#include "editor/settings_file.h"
#include "platform/local/process.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel::agent {
namespace {

constexpr std::string_view settings_file = "chat.json";
constexpr auto role_keys = std::to_array<std::string_view>({"agent", "recogniser", "reader"});
constexpr auto role_nouns =
    std::to_array<std::string_view>({"AI agent", "speech recogniser", "program that reads aloud"});

// None goes through npx, which would prefer a program from the project's own folder.
constexpr auto presets = std::to_array<CommandPreset>({
    {Role::agent, "Claude Code", "claude-agent-acp"},
    {Role::agent, "Codex", "codex-acp"},
    {Role::agent, "Gemini CLI", "gemini --acp"},
    {Role::agent, "GitHub Copilot", "copilot --acp"},
    {Role::agent, "goose", "goose acp"},
    {Role::agent, "OpenCode", "opencode acp"},
    {Role::recogniser, "whisper.cpp",
     "whisper-cli --no-prints --no-timestamps --model ~/.local/share/whisper/ggml-base.bin --language auto --file "
     "{wav}"},
    {Role::recogniser, "PocketSphinx", "pocketsphinx_continuous -logfn /dev/null -infile {wav}"},
    {Role::reader, "eSpeak NG", "espeak-ng --stdin"},
});

} // namespace

std::span<const CommandPreset> command_presets() {
    return presets;
}

Result<Words> split_command(std::string_view line) {
    Words words;
    char quote = 0;
    bool is_between = true;
    for (const char byte : line) {
        const bool is_gap = quote == 0 && (byte == ' ' || byte == '\t');
        if (std::exchange(is_between, is_gap) && !is_gap) {
            words.emplace_back();
        }
        if (quote != 0 ? byte == quote : byte == '"' || byte == '\'') {
            quote = quote != 0 ? '\0' : byte;
        } else if (!is_gap) {
            words.back() += byte;
        }
    }
    if (quote != 0 || words.empty()) {
        return Problem{quote != 0 ? "a quote in the command is never closed" : "the command is empty"};
    }
    for (const char* home = std::getenv("HOME"); std::string & word : words) {
        word = home != nullptr && word.starts_with("~/") ? home + word.substr(1) : word;
    }
    return words;
}

bool is_installed(const CommandPreset& preset) {
    return !find_program(std::string(words_of(preset.command).front())).empty();
}

Result<Words> ChatSettings::words_for(Role role) const {
    if (!words_of(command(role)).empty()) {
        Result<Words> words = split_command(command(role));
        if (words && find_program(words->front()).empty()) {
            return Problem{fmt::format(
                "{} is not installed, or not on PATH. Install it, or choose another program in the chat's settings.",
                in_quotes(words->front()))};
        }
        return words;
    }
    std::vector<std::string_view> titles;
    for (const CommandPreset& preset : presets) {
        if (preset.role == role && is_installed(preset)) {
            return split_command(preset.command);
        }
        if (preset.role == role) {
            titles.push_back(words_of(preset.command).front());
        }
    }
    return Problem{fmt::format("No {} is installed. Install {}, or name another program in the chat's settings.",
                               role_nouns[static_cast<std::size_t>(role)], listed(titles))};
}

ChatSettings read_chat_settings(const std::string& settings_folder) {
    const Json file = read_json_file(settings_folder, settings_file);
    ChatSettings settings{.reads_aloud = file["read_aloud"].boolean(), .model = std::string(file["model"].text())};
    std::ranges::transform(role_keys, settings.commands.begin(),
                           [&](std::string_view key) { return file[key].text(); });
    return settings;
}

Status write_chat_settings(const std::string& settings_folder, const ChatSettings& settings) {
    Json file = Json::object();
    for (std::size_t role = 0; role < role_keys.size(); ++role) {
        file.set(role_keys[role], settings.commands[role]);
    }
    file.set("read_aloud", settings.reads_aloud);
    file.set("model", settings.model);
    return write_settings_file(settings_folder, settings_file, file);
}

} // namespace pinwheel::agent
