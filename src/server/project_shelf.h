#pragma once

#include "server/project_files.h"

namespace pinwheel {

/// The projects in ROOT, which are ordinary folders; a project's id is its folder's name. One thread at a time may use
/// it.
///
/// A revision is kept in the project's `.pinwheel/`, with a digest of the files that it stands for, and is saved in one
/// step with them. Files that no longer have that digest were changed on the disk, and get the next revision.
class ProjectShelf {
public:
    /// `textures` must outlive it.
    ProjectShelf(std::string root, const TextureShelf& textures) : root_(std::move(root)), textures_(&textures) {}

    Reply list();
    Reply create(const Json& request);
    Reply get(std::string_view id, HttpStatus status = HttpStatus::ok);
    Reply get_revision(std::string_view id);
    Reply get_file(std::string_view id, std::string_view path) const;
    Reply save(std::string_view id, const Json& request);
    /// Moves it to `ROOT/.trash`.
    Reply remove(std::string_view id);

private:
    /// Nothing if there is no such project.
    std::optional<ProjectFolder> folder_of(std::string_view id) const;

    std::string root_;
    const TextureShelf* textures_;
};

} // namespace pinwheel
