// An export in two steps. The first reads the project. The second needs a player, which may take long to come by.
#pragma once

#include "model/project.h"
#include "pack/zip.h"

namespace pinwheel {

constexpr std::string_view web_target = "web";
constexpr std::string_view linux_target = "linux";
/// The project itself, for another editor to open.
constexpr std::string_view project_target = "project";

struct Shipment {
    std::string target;
    std::string title;
    Archive files;
    /// What has been left out, in a line for the user; or empty.
    std::string remark{};
};

/// The project must have no errors.
Shipment game_shipment(const Project& project, std::string_view target);
Result<Shipment> project_shipment(const Project& project, const std::string& folder);

struct Delivery {
    Archive files;
    /// The one of them that holds everything.
    std::string main_file;
};

/// `player` holds the files of the target's player, `NOTICES.txt` among them. The project target has none.
Result<Delivery> deliver(Shipment shipment, Archive player);

} // namespace pinwheel
