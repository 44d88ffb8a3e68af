// Reading a project. Nothing here writes.
#pragma once

#include "model/files/folder.h"
#include "model/project.h"

namespace pinwheel {

constexpr std::string_view tape_ending = ".tape.json";
constexpr std::size_t max_asset_files = 50'000;
constexpr std::uint64_t max_asset_bytes = std::uint64_t{2} << 30;

/// One asset from its file or files. Failures become the asset's damage.
Asset load_asset(const ProjectFolder& folder, const std::string& path);

/// Whether the assets among these files are few and small enough to be held in memory together.
Status check_size(const ProjectFolder& folder, std::span<const std::string> files);

/// Every asset in a folder that need not be a project.
Result<Project> load_assets(const ProjectFolder& folder, Problems& warnings);

/// Every asset in the folder. Fails only where there is no project, one that is too large, or one from a newer
/// Pinwheel. Files that were passed over are noted in `warnings`; what is wrong inside the assets is for
/// `check_project` to say.
Result<Project> load_project(const ProjectFolder& folder, Problems& warnings);

/// The asset at `path` and what it refers to, in a folder that need not be a project and may hold anything else.
Result<Project> load_lone_asset(const ProjectFolder& folder, const std::string& path);

} // namespace pinwheel
