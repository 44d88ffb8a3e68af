// The subcommands, after their arguments are parsed. Each returns the exit status.
#pragma once

#include "cli/host.h"

namespace pinwheel {

constexpr int exit_fine = 0;
constexpr int exit_failed = 1;
constexpr int exit_wrong_usage = 2;

struct RunOptions {
    std::string path;
    std::optional<int> frames;
    std::string tape;
    std::optional<std::uint64_t> seed;
    std::vector<std::string> probes;
    int every = 0;
    std::string shot;
    std::string graph;
    std::string sheet;
    std::optional<PixelSize> size;
    std::string audio;
    std::string record;
    std::string junit;
    std::string trace;
    bool profile = false;
    bool timing = false;
    bool json = false;
};

int edit_command(const Host& host, const std::string& folder);
int new_command(const std::string& folder, const std::string& template_name);
int play_command(const Host& host, const RunOptions& options);
int check_command(const Host& host, const std::string& path, bool json);
int run_command(const Host& host, const RunOptions& options);
int test_command(const Host& host, const RunOptions& options);
int export_command(const Host& host, const std::string& folder, const ExportOptions& options);
int serve_command(const Host& host, ServeOptions options);
int peek_command(const Host& host, const RunOptions& options);
int errors_command(const Host& host, const RunOptions& options);
int mcp_command(const Host& host, const std::string& folder);
int docs_command(const Host& host, const std::string& topic);
int fmt_command(const std::string& folder);
int import_command(const std::vector<std::string>& files, const std::string& folder);

/// As `open_path`, and takes a lone file of another tool too.
Result<Opened> open_or_import(const std::string& path);
/// That, or the host's own game.
inline Result<Opened> open_game(const Host& host, const std::string& path) {
    return host.own_game != nullptr ? host.own_game->opened : open_or_import(path);
}

} // namespace pinwheel
