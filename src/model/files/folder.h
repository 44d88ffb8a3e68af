// A project's folder on the disk, which changes a whole set of files at once or not at all.
//
// A save first writes every new file into `.pinwheel/saving/`, and then a journal that says where each belongs. The
// journal's arrival is the moment the save happens. Until it is removed again readers look through it, and whoever
// writes next first finishes what it says.
#pragma once

#include "base/files.h"

#include <map>
#include <optional>

namespace pinwheel {

/// New content by project-relative path; nothing removes the file.
using FileChanges = std::map<std::string, std::optional<std::string>, std::less<>>;

class ProjectFolder {
public:
    /// Writes nothing.
    explicit ProjectFolder(std::string root);

    const std::string& root() const { return root_; }

    /// The files in `folder`, and with `recursive` in all below it, sorted. Hidden files are left out, and so are
    /// symbolic links, which could lead out of the project.
    std::vector<std::string> list(std::string_view folder, bool recursive, Problems& problems) const;
    FileInfo info(std::string_view path) const;
    Result<std::string> read(std::string_view path) const;

    Status commit(const FileChanges& changes);

private:
    std::string location(std::string_view path) const;
    /// The first folder on the way to `path` that is a symbolic link; empty if none is.
    std::string link_before(std::string_view path) const;
    void list_into(std::vector<std::string>& paths, const std::string& folder, int depth, Problems& problems) const;
    void read_journal();
    Status stage(const FileChanges& changes) const;
    Status finish_journal();

    std::string root_;
    /// An unfinished save: for each path the name of its staged file, or nothing if it is to be removed.
    std::map<std::string, std::string, std::less<>> journal_;
};

} // namespace pinwheel
