// A project's files, to and from the JSON that carries them.
#pragma once

#include "model/files/folder.h"
#include "server/texture_shelf.h"

namespace pinwheel {

/// Bytes by path.
using ProjectFiles = std::map<std::string, std::string, std::less<>>;

/// Whether the path is made of ordinary names, none of them hidden.
bool is_servable(std::string_view path);

/// All that are servable, whether or not they are assets.
Result<ProjectFiles> read_files(const ProjectFolder& folder);

/// Changes with any of them.
std::string digest_of(const ProjectFiles& files);

/// Texts go as they are, while they fit into a request. The rest go by their hash, so that this can always be sent
/// back.
Json files_as_json(const ProjectFiles& files);

/// The way back. A hash stands for one of `present`.
Result<ProjectFiles> files_from_json(const Json& json, const ProjectFiles& present, const TextureShelf& textures);

/// What turns `present` into `wanted`, or why the folder has no room for one of them.
Result<FileChanges> changes_between(const ProjectFolder& folder, const ProjectFiles& present, ProjectFiles wanted);

} // namespace pinwheel
