#pragma once

#include "media/image.h"
#include "player/play_hooks.h"

namespace pinwheel {

/// What commands need a screen or GL for. A build with neither leaves these null, and those commands then say so.
struct Host {
    Status (*edit)(const std::string& folder) = nullptr;
    Status (*play)(Opened& opened, const PlayHooks& hooks) = nullptr;
    Result<Image> (*shot)(const World& world, std::optional<PixelSize> size) = nullptr;
    Result<Image> (*contact_sheet)(const Project& project, const Tape& tape, int last_frame) = nullptr;
    Result<Image> (*graph_picture)(const Project& project, const Asset& graph) = nullptr;
};

/// The whole program. Returns its exit status.
int run_command_line(int count, const char* const* arguments, const Host& host);

} // namespace pinwheel
