#include "export/local/export_to_folder.h"

#include "base/files.h"
#include "export/local/companions.h"

#include <filesystem>

namespace pinwheel {
namespace {

Status write_files(const std::string& folder, const Archive& files, std::string_view executable) {
    namespace fs = std::filesystem;
    Status done = make_folders(folder);
    const std::string draft = join_path(folder, ".draft");
    for (const auto& [name, bytes] : files) {
        // A game that is running keeps its old file. What lies at the draft's place may be a link.
        done = done ? remove_file(draft) : done;
        done = done ? write_file(draft, bytes) : done;
        if (std::error_code unsupported; name == executable) {
            fs::permissions(draft, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                            fs::perm_options::add, unsupported);
        }
        done = done ? move_file(draft, join_path(folder, name)) : done;
    }
    return done;
}

} // namespace

Result<std::string> export_to_folder(Shipment shipment, const std::string& folder) {
    const bool is_program = shipment.target == linux_target;
    Result<Archive> player = player_for(shipment.target);
    const Result<Delivery> delivery = player ? deliver(std::move(shipment), std::move(*player)) : player.problem();
    if (!delivery) {
        return delivery.problem();
    }
    if (const Status written = write_files(folder, delivery->files, is_program ? delivery->main_file : ""); !written) {
        return written.problem();
    }
    return join_path(folder, delivery->main_file);
}

Result<Exported> export_game(const Project& project, const ExportOptions& options) {
    Shipment shipment = game_shipment(project, options.target);
    const std::string remark = shipment.remark;
    const Result<std::string> path = export_to_folder(std::move(shipment), options.out);
    if (!path) {
        return path.problem();
    }
    return Exported{*path, remark};
}

} // namespace pinwheel
