#pragma once

#include "media/image.h"
#include "player/export_options.h"
#include "player/play_hooks.h"
#include "player/serve_options.h"

namespace pinwheel {

/// The one game of a C++ program, whose commands take no PATH.
struct OwnGame {
    Result<Opened> opened;
    /// If not, it is made in code.
    bool is_project;
    /// For one made in code. Empty if it cannot be kept.
    std::string saved_game;
};

/// What commands need a screen, GL, a network or other programs for. A build without them leaves these null, and those
/// commands then say so.
struct Host {
    Status (*edit)(const std::string& folder) = nullptr;
    Status (*play)(Opened& opened, const PlayHooks& hooks) = nullptr;
    Result<Image> (*shot)(const World& world, std::optional<PixelSize> size) = nullptr;
    Result<Image> (*contact_sheet)(const Project& project, const Tape& tape, int last_frame) = nullptr;
    Result<Image> (*graph_picture)(const Project& project, const Asset& graph) = nullptr;
    Result<Exported> (*export_game)(const Project& project, const ExportOptions& options) = nullptr;
    Status (*serve)(const ServeOptions& options) = nullptr;
    Result<Peek> (*peek)(const std::string& path, std::span<const std::string> probes) = nullptr;
    Result<Problems> (*live_errors)(const std::string& path) = nullptr;
    Status (*serve_tools)(const std::string& folder) = nullptr;
    Result<std::string> (*manual)(std::string_view topic) = nullptr;
    std::vector<std::string> (*manual_pages)() = nullptr;
    const OwnGame* own_game = nullptr;
};

/// The whole program. Returns its exit status.
int run_command_line(int count, const char* const* arguments, const Host& host);
/// The same for a host with its own game.
int run_own_command_line(int count, const char* const* arguments, const Host& host);

} // namespace pinwheel
